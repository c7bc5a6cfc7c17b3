//! What lies around a solution. A run might read any of it, so a kept result depends on it.

use crate::base::files;
use crate::base::inputs::{Aspect, Inputs};
use crate::source::kinds;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The most files that are worth a look on every call. Beyond that nothing is kept.
const MOST_FILES: usize = 2000;

/// All the files in and below `folder`, less hidden ones and what is among the real paths `apart`.
pub fn of_folder(folder: &Path, apart: &HashSet<PathBuf>) -> Inputs {
    let is_apart = |path: &Path| {
        files::is_hidden(path)
            || apart.contains(path)
            || path.is_dir() && kinds::is_foreign_folder(path)
    };
    let walk = walkdir::WalkDir::new(files::real(folder)).follow_links(true).into_iter();
    let entries = walk.filter_entry(|it| it.depth() == 0 || !is_apart(it.path())).flatten();
    let found = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    let found: Vec<_> = found.take(MOST_FILES + 1).collect();
    let mut inputs = Inputs::default();
    match found.len() > MOST_FILES {
        true => inputs.add_unknown(),
        false => inputs.add_all(Aspect::Content, found),
    }
    inputs
}
