//! What the readers of all parts of a package must agree on.

use crate::base::{files, terminal};
use crate::problem::formats::yaml::Table;
use anyhow::Result;
use std::path::Path;

pub const FILE_NAME: &str = "problem.yaml";

/// The version of the format that a package is written in.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Legacy,
    /// 2025-09, and its drafts since 2023.
    Current,
}

pub fn version(yaml: &Table) -> Result<Version> {
    match yaml.text("problem_format_version")?.as_deref() {
        None | Some("legacy" | "legacy-icpc") => Ok(Version::Legacy),
        Some("2023-07" | "2023-07-draft" | "2025-09" | "2025-09-draft") => Ok(Version::Current),
        Some(other) => {
            let doubt = format!("the format {other} is unknown, and is read as 2025-09");
            terminal::warn(&yaml.error(&doubt).to_string());
            Ok(Version::Current)
        }
    }
}

/// Whether the jury has switched off a file or a folder, which it does by adding to its name.
pub fn is_disabled(path: &Path) -> bool {
    let name = files::name(path);
    name.ends_with("_disabled") || name.ends_with(".disabled")
}
