//! The files of one program, and their language.

use super::errors::CannotRun;
use crate::base::{encoding, files};
use crate::settings::Language;
use crate::source::kinds;
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    /// The folder that is the program, or the one that its only file is in. All paths are whole.
    pub folder: PathBuf,
    pub is_folder: bool,
    /// The files in its language. It starts from the first.
    pub files: Vec<PathBuf>,
    /// The rest of a program that is a folder, such as its headers.
    pub other_files: Vec<PathBuf>,
    /// Its language. That of an executable is an empty table.
    pub language: Language,
}

impl Source {
    pub fn of_file(file: &Path, language: Language) -> Result<Source> {
        let file = std::path::absolute(file)?;
        Ok(Source {
            folder: file.parent().unwrap_or(&file).into(),
            is_folder: false,
            files: vec![file],
            other_files: Vec::new(),
            language,
        })
    }

    /// The files at any depth in a folder of sources, less what a tool left there.
    pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
        let mut found = files::under_except(folder, kinds::is_foreign_folder)?;
        found.retain(|file| !files::is_build_output(folder, file));
        Ok(found)
    }

    pub fn main(&self) -> &Path {
        &self.files[0]
    }

    pub fn all_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().chain(&self.other_files)
    }

    pub fn bytes(&self) -> u64 {
        self.all_files().flat_map(|file| file.metadata()).map(|about| about.len()).sum()
    }
}

/// Refuses a text with no `#!` line. The system would hand it to a shell, which runs whatever lines
/// it can make sense of.
pub fn ensure_system_can_run(file: &Path) -> Result<()> {
    if kinds::system_can_run(file) {
        return Ok(());
    }
    let reason = match encoding::decode(files::read_start(file)?).starts_with(b"#!") {
        true => "has a byte order mark before its `#!` line; save it as plain UTF-8",
        false => "is text with no `#!` line, so nothing says what should run it",
    };
    bail!(CannotRun::new(file, reason))
}
