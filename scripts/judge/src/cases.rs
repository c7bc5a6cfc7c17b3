//! Finding cases: `NAME.in`, with the expected output in `NAME.out`.

use crate::files;
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// The subfolder that download.sh fills.
pub const DOWNLOADS: &str = "judge";

#[derive(Clone)]
pub struct Case {
    /// The path below the problem's folder, less `.in`.
    pub name: String,
    pub input: PathBuf,
}

impl Case {
    pub fn new(folder: &Path, input: PathBuf) -> Result<Case> {
        ensure!(input.is_file(), "{} is not a file", files::shown(&input));
        let (folder, whole) = (std::path::absolute(folder)?, std::path::absolute(&input)?);
        let name = whole.strip_prefix(folder).unwrap_or(&input).with_extension("");
        Ok(Case { name: name.to_string_lossy().into(), input })
    }

    pub fn expected(&self) -> Result<Option<Vec<u8>>> {
        let path = self.input.with_extension("out");
        path.exists().then(|| files::read_saved(&path)).transpose()
    }
}

/// The cases under `folder` in natural order. A folder that is not there has none.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let inputs = if folder.exists() { files::under(folder)? } else { Vec::new() };
    let inputs = inputs.into_iter().filter(|path| path.extension().is_some_and(|end| end == "in"));
    inputs.map(|input| Case::new(folder, input)).collect()
}

/// What `--case` names: a file, a folder, or cases and subfolders of `folder` by their name.
pub fn choose(folder: &Path, chosen: &Path) -> Result<Vec<Case>> {
    if chosen.is_file() {
        return Ok(vec![Case::new(folder, chosen.into())?]);
    }
    let mut cases = find(if chosen.is_dir() { chosen } else { folder })?;
    if !chosen.is_dir() {
        let wanted = chosen.to_string_lossy();
        let wanted = Path::new(wanted.strip_suffix(".in").unwrap_or(&wanted));
        let is_exact = cases.iter().any(|case| wanted == Path::new(&case.name));
        cases.retain(|case| match Path::new(&case.name) {
            name if is_exact => name == wanted,
            name => name.starts_with(wanted) || name.ends_with(wanted),
        });
    }
    let (chosen, folder) = (files::shown(chosen), files::shown(folder));
    ensure!(!cases.is_empty(), "{chosen} is no file, no folder of cases and no case in {folder}");
    Ok(cases)
}
