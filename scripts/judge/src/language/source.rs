//! The files of one program, and their language.

use super::table::{Language, Languages};
use crate::files;
use anyhow::{ensure, Context, Result};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub struct Source {
    /// Whole paths. The first is where the program starts.
    pub files: Vec<PathBuf>,
    /// None for an executable.
    pub language: Option<Language>,
}

impl Source {
    /// It is an error if `path` is no program.
    pub fn open(languages: &Languages, path: &Path) -> Result<Source> {
        let about = path.metadata().with_context(|| files::cannot("read", path))?;
        ensure!(about.is_file(), "{} is not a file", files::shown(path));
        let language = languages.of(path).cloned();
        let is_executable = about.permissions().mode() & 0o111 != 0;
        ensure!(
            language.is_some() || is_executable,
            "{} is not {} or an executable; scripts/languages.toml can add a language",
            files::shown(path),
            languages.extensions()
        );
        Ok(Source { files: vec![std::path::absolute(path)?], language })
    }

    pub fn main(&self) -> &Path {
        &self.files[0]
    }
}
