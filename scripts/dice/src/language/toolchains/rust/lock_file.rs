//! The packages that a `Cargo.lock` lists.

use crate::base::files;
use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use serde::Deserialize;
use std::path::Path;

#[derive(Deserialize)]
pub struct LockedPackage {
    pub name: String,
    pub version: Version,
    /// The registry that it comes from, unless it is local.
    pub source: Option<String>,
}

pub fn packages(file: &Path) -> Result<Vec<LockedPackage>> {
    #[derive(Deserialize)]
    struct LockFile {
        package: Vec<LockedPackage>,
    }
    let lock: LockFile =
        toml::from_str(&files::read_text(file)?).with_context(|| files::shown(file))?;
    Ok(lock.package)
}
