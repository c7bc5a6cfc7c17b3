//! Finding cases: `NAME.in`, with the expected output in `NAME.out`.

use crate::files;
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// The subfolder that download.sh fills.
pub const DOWNLOADS: &str = "judge";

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
