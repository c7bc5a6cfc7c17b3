//! The file that has `main`, from the name that the user gave.

use crate::base::{files, project};
use crate::language::rust::editions;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};

pub struct Entry {
    pub path: PathBuf,
    /// The edition in its manifest. A file that is in no package has none.
    pub edition: Option<String>,
}

impl Entry {
    /// The entry of `solution`, which is any Rust file, or the name of a binary or an example of
    /// the workspace.
    pub fn find(solution: &Path) -> Result<Entry> {
        let shown = files::shown(solution);
        let path = match files::extension(solution) {
            "rs" => solution.into(),
            _ => project::program(&solution.to_string_lossy())?.with_context(|| {
                format!("the workspace has no binary or example called {shown}. Give a source file")
            })?,
        };
        ensure!(path.is_file(), "there is no file {shown}");
        Ok(Entry { edition: editions::in_manifest(&path), path })
    }
}
