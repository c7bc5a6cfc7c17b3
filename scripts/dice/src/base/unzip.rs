//! Unpacking a zip file that anybody may have made.

use anyhow::{ensure, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;

const MOST_GIB: u64 = 4;
const MOST_FILES: usize = 100_000;

pub fn unpack(zip: &Path, folder: &Path) -> Result<()> {
    unpack_at_most(File::open(zip)?, folder, MOST_GIB << 30)
}

/// The paths of the files in `zip`. One that cannot be read has none.
pub fn names(zip: &Path) -> Vec<PathBuf> {
    let Some(mut archive) = File::open(zip).ok().and_then(|it| ZipArchive::new(it).ok()) else {
        return Vec::new();
    };
    (0..archive.len())
        .filter_map(|index| archive.by_index_raw(index).ok()?.mangled_name().ok())
        .collect()
}

fn unpack_at_most(zip: impl Read + Seek, folder: &Path, most_bytes: u64) -> Result<()> {
    let mut archive = ZipArchive::new(zip)?;
    check_before_writing(&mut archive, most_bytes)?;
    fs::create_dir_all(folder)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let path = folder.join(entry.mangled_name()?);
        if entry.is_dir() {
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let mode = 0o644 | entry.unix_mode().unwrap_or(0) & 0o111;
        let mut file = File::options().write(true).create_new(true).mode(mode).open(&path)?;
        // The sizes that were checked are only what the archive says of itself.
        let stated_bytes = entry.size();
        let bytes = io::copy(&mut entry.by_ref().take(stated_bytes + 1), &mut file)?;
        ensure!(
            bytes == stated_bytes,
            "{:?} has not the size that the archive states",
            entry.name()?
        );
    }
    Ok(())
}

fn check_before_writing(archive: &mut ZipArchive<impl Read + Seek>, most_bytes: u64) -> Result<()> {
    ensure!(archive.len() <= MOST_FILES, "it holds more than {MOST_FILES} files");
    let mut bytes = 0_u64;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = entry.name()?.replace('\\', "/");
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(
            Path::new(&name).components().all(stays_inside),
            "the path {name:?} leaves its folder"
        );
        ensure!(!entry.is_symlink(), "{name:?} is a link, which could lead anywhere");
        bytes = bytes.saturating_add(entry.size());
    }
    ensure!(bytes <= most_bytes, "it holds more than {} GiB", most_bytes >> 30);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Cursor, Write};
    use zip::write::SimpleFileOptions;

    /// Unpacks an archive whose files each hold five bytes, under a limit of ten.
    fn unpack_files(names: &[&str], folder: &Path) -> Result<()> {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for &name in names {
            let options = SimpleFileOptions::default();
            if name == "link" {
                writer.add_symlink(name, "..", options)?;
            } else {
                writer.start_file(name, options)?;
                writer.write_all(b"hello")?;
            }
        }
        unpack_at_most(writer.finish()?, folder, 10)
    }

    #[test]
    fn files_are_unpacked_whichever_slash_their_paths_have() {
        let folder = tempfile::tempdir().unwrap();
        unpack_files(&["data/1.in", "data\\2.in"], folder.path()).unwrap();
        for name in ["data/1.in", "data/2.in"] {
            assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"hello");
        }
    }

    #[test]
    fn an_archive_that_is_refused_writes_nothing() {
        let refused: [(&[&str], _); 4] = [
            (&["a", "../b"], "leaves its folder"),
            (&["a", "..\\b"], "leaves its folder"),
            (&["a", "link"], "is a link"),
            (&["a", "b", "c"], "holds more than"),
        ];
        for (names, cause) in refused {
            let folder = tempfile::tempdir().unwrap();
            let error = unpack_files(names, &folder.path().join("inner")).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
            assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        }
    }
}
