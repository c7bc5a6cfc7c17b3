//! Finding cases: `NAME.in`, with the expected output in `NAME.out`.

use crate::problem::Limits;
use crate::run::Runner;
use crate::solution::Program;
use crate::text;
use crate::verdict::Judged;
use anyhow::{ensure, Context, Result};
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
        ensure!(input.is_file(), "{} is not a file", text::path(&input));
        let (folder, whole) = (std::path::absolute(folder)?, std::path::absolute(&input)?);
        let name = whole.strip_prefix(folder).unwrap_or(&input).with_extension("");
        Ok(Case { name: name.to_string_lossy().into(), input })
    }

    pub fn judge(&self, runner: &mut Runner, program: &Program, limits: Limits) -> Result<Judged> {
        let run = runner.run(program.command(limits), &self.input, limits)?;
        Ok(Judged::new(&run, limits, self.expected()?.as_deref()))
    }

    pub fn expected(&self) -> Result<Option<Vec<u8>>> {
        let path = self.input.with_extension("out");
        path.exists().then(|| text::read(&path).map(text::normalise)).transpose()
    }
}

/// The cases under `folder` in natural order. A folder that is not there has none.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let inputs = if folder.exists() { files(folder)? } else { Vec::new() };
    let inputs = inputs.into_iter().filter(|path| path.extension().is_some_and(|end| end == "in"));
    inputs.map(|input| Case::new(folder, input)).collect()
}

/// The files under `folder` in natural order, less hidden ones such as macOS's `._NAME`.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let shown = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files = Vec::new();
    for entry in shown {
        let entry = entry.with_context(|| text::cannot("read", folder))?;
        files.extend(entry.file_type().is_file().then(|| entry.into_path()));
    }
    let stem = |path: &PathBuf| path.with_extension("").to_string_lossy().into_owned();
    let mut named: Vec<_> = files.into_iter().map(|path| (stem(&path), path)).collect();
    named.sort_by(|a, b| natord::compare(&a.0, &b.0).then_with(|| a.1.cmp(&b.1)));
    Ok(named.into_iter().map(|(_, path)| path).collect())
}
