//! Reading, writing and listing files, with errors that name them.

use crate::{encoding, text};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// A file that somebody saved, as UTF-8 with LF and no final newline.
pub fn read_saved(file: &Path) -> Result<Vec<u8>> {
    Ok(encoding::normalise(encoding::decode(read(file)?)))
}

/// The same as text, for settings and sources. A byte that is not UTF-8 becomes U+FFFD.
pub fn read_text(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read_saved(file)?).into_owned())
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| cannot("read", file))
}

/// Writes the whole file or nothing, and makes its folder.
pub fn write(file: &Path, content: &[u8]) -> Result<()> {
    let attempt = || -> Result<()> {
        let file = std::path::absolute(file)?;
        let folder = file.parent().context("it has no folder")?;
        std::fs::create_dir_all(folder)?;
        let usual_mode = std::os::unix::fs::PermissionsExt::from_mode(0o666);
        let mut staged = tempfile::Builder::new().permissions(usual_mode).tempfile_in(folder)?;
        std::io::Write::write_all(&mut staged, content)?;
        staged.persist(file).map_err(|failure| failure.error)?;
        Ok(())
    };
    attempt().with_context(|| cannot("write", file))
}

/// The files under `folder` in natural order, less hidden ones such as macOS's `._NAME`.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let shown = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files = Vec::new();
    for entry in shown {
        let entry = entry.with_context(|| cannot("read", folder))?;
        files.extend(entry.file_type().is_file().then(|| entry.into_path()));
    }
    let stem = |path: &PathBuf| path.with_extension("").to_string_lossy().into_owned();
    let mut named: Vec<_> = files.into_iter().map(|path| (stem(&path), path)).collect();
    named.sort_by(|a, b| natord::compare(&a.0, &b.0).then_with(|| a.1.cmp(&b.1)));
    Ok(named.into_iter().map(|(_, path)| path).collect())
}

/// A path as the caller would type it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path);
    text::visible(&short.to_string_lossy())
}

pub fn cannot(verb: &str, file: &Path) -> String {
    format!("cannot {verb} {}", shown(file))
}
