//! The checkout of this project, when `dice` was started by one of its scripts.
//!
//! Only then do the problems in `testcases/` and the workspace's solutions go by their names.

use super::shell;
use anyhow::Result;
use cargo_metadata::{Metadata, MetadataCommand};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static ROOT: OnceLock<PathBuf> = OnceLock::new();
static WORKSPACE: OnceLock<Metadata> = OnceLock::new();

pub fn enter(root: PathBuf) {
    ROOT.get_or_init(|| root);
}

pub fn root() -> Option<&'static Path> {
    ROOT.get().map(PathBuf::as_path)
}

pub fn testcases() -> Option<PathBuf> {
    Some(root()?.join("testcases"))
}

/// The package that a new crate is copied from, and whose dependencies a loose Rust file may use.
pub fn template() -> Option<PathBuf> {
    Some(root()?.join("scripts/solution-template"))
}

/// A subcommand, as the caller would type it.
pub fn command(name: &str) -> String {
    match root() {
        Some(root) => shell::path(&root.join(format!("scripts/{name}.sh"))),
        None => format!("dice {name}"),
    }
}

/// The main file of the workspace's binary or example called `name`.
pub fn program(name: &str) -> Result<Option<PathBuf>> {
    let Some(root) = root() else { return Ok(None) };
    let workspace = match WORKSPACE.get() {
        Some(workspace) => workspace,
        None => {
            let read = MetadataCommand::new().current_dir(root).no_deps().exec()?;
            WORKSPACE.get_or_init(|| read)
        }
    };
    let mut targets = workspace.packages.iter().flat_map(|package| &package.targets);
    let found = targets.find(|it| it.name == name && (it.is_bin() || it.is_example()));
    Ok(found.map(|target| target.src_path.clone().into()))
}
