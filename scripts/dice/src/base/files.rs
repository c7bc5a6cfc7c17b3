//! Reading, writing and listing files, with errors that name them.

use super::{encoding, terminal, text};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs::{File, Permissions};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// How much of a long stream of messages is worth reading.
const END_BYTES: u64 = 16 << 10;

pub fn read(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| cannot("read", file))
}

/// A file that somebody saved, as UTF-8 with LF and no final newline.
pub fn read_saved(file: &Path) -> Result<Vec<u8>> {
    Ok(encoding::normalise(encoding::decode(read(file)?)))
}

/// A settings file or a source, as a string. A byte that is not UTF-8 becomes U+FFFD.
pub fn read_text(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read_saved(file)?).into_owned())
}

/// Whether `file` has a byte order mark or a CR, as no judge's data has.
pub fn may_need_cleaning(file: &Path) -> Result<bool> {
    let look = || -> std::io::Result<bool> {
        let open = File::open(file)?;
        let length = open.metadata()?.len();
        let mut reader = BufReader::new(open);
        let has_mark = encoding::starts_with_mark(reader.fill_buf()?);
        Ok(has_mark || (reader.skip_until(b'\r')? as u64) < length)
    };
    look().with_context(|| cannot("read", file))
}

/// The first few bytes, which tell what kind of file it is.
pub fn read_start(file: &Path) -> Result<Vec<u8>> {
    read_first(file, 16)
}

pub fn read_first(file: &Path, bytes: u64) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    let read = File::open(file).and_then(|open| open.take(bytes).read_to_end(&mut start));
    read.with_context(|| cannot("read", file))?;
    Ok(start)
}

/// The end of a file of messages, as a string.
pub fn read_end(file: &Path) -> Result<String> {
    let mut open = File::open(file).with_context(|| cannot("read", file))?;
    open.seek(SeekFrom::Start(open.metadata()?.len().saturating_sub(END_BYTES)))?;
    let mut end = Vec::new();
    open.read_to_end(&mut end)?;
    Ok(String::from_utf8_lossy(&end).into())
}

/// Writes the whole file or nothing, and makes its folder.
pub fn write(file: &Path, content: &[u8]) -> Result<()> {
    write_together(&[(file, content)])
}

/// Replaces none of the files until all are written out, and then each in turn.
pub fn write_together(files: &[(&Path, &[u8])]) -> Result<()> {
    let mut replacements = Vec::new();
    for &(file, content) in files {
        let replacement = Replacement::prepare(file, content);
        replacements.extend(replacement.with_context(|| cannot("write", file))?);
    }
    for Replacement { draft, destination } in replacements {
        let moved = draft.persist(&destination).map_err(|failure| failure.error);
        moved.with_context(|| cannot("write", &destination))?;
    }
    Ok(())
}

/// New content that waits beside the file that it will replace.
struct Replacement {
    draft: NamedTempFile,
    destination: PathBuf,
}

impl Replacement {
    /// Writes the draft of `file`. A device or a pipe cannot be replaced, so it is written to at
    /// once and needs no draft.
    fn prepare(file: &Path, content: &[u8]) -> Result<Option<Replacement>> {
        let old = file.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            std::fs::write(file, content)?;
            return Ok(None);
        }
        let destination = file.canonicalize().or_else(|_| std::path::absolute(file))?;
        let folder = destination.parent().context("it has no folder")?;
        std::fs::create_dir_all(folder)?;
        let mode = old.map_or(Permissions::from_mode(0o666), |old| old.permissions());
        let mut draft = tempfile::Builder::new().permissions(mode).tempfile_in(folder)?;
        draft.as_file_mut().write_all(content)?;
        Ok(Some(Replacement { draft, destination }))
    }
}

/// Fails if nothing can be written in `folder`, as on a full disk.
pub fn ensure_room(folder: &Path) -> Result<()> {
    let probe = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[1; 4096]));
    probe.with_context(|| cannot("write in", folder))
}

/// The files and folders directly in `folder` in natural order, less hidden ones. A folder that is
/// not there has none.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let listed: std::io::Result<Vec<_>> =
        folder.read_dir().and_then(|entries| entries.map_ok(|entry| entry.path()).collect());
    let mut paths = listed.with_context(|| cannot("read", folder))?;
    paths.retain(|path| !is_hidden(path));
    Ok(in_natural_order(paths))
}

/// The files at any depth in `folder` in natural order, less hidden ones such as macOS's `._NAME`.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    under_except(folder, |_| false)
}

/// The files that [`under`] gives, less those in a subfolder that `is_left_out`.
pub fn under_except(folder: &Path, is_left_out: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let mut files = Vec::new();
    let is_wanted = |entry: &walkdir::DirEntry| {
        !(is_hidden(entry.path()) || entry.file_type().is_dir() && is_left_out(entry.path()))
    };
    for entry in walk.filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => match error.path().filter(|path| path.is_symlink()) {
                Some(link) if is_hidden(link) => {}
                Some(link) => terminal::warn(&format!("skipped the broken link {}", shown(link))),
                None => return Err(error).with_context(|| cannot("read", folder)),
            },
        }
    }
    Ok(in_natural_order(files))
}

/// Sorts `paths` as people would. `case-2` comes before `case-10`, and `a.in` before `a-b.in`.
fn in_natural_order(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let without_extension = |path: &Path| path.with_extension("").to_string_lossy().into_owned();
    let keyed = paths.into_iter().map(|path| (without_extension(&path), path));
    let sorted = keyed.sorted_by(|(key, path), (other_key, other_path)| {
        natord::compare(key, other_key).then_with(|| path.cmp(other_path))
    });
    sorted.map(|(_, path)| path).collect()
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The last part of a path, less its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The extension of a path with no dot, which is empty if it has none.
pub fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

/// The folder that `path` lies in, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> PathBuf {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")).into()
}

/// The part of `path` below `folder`, or all of it if it is elsewhere.
pub fn below<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(folder).unwrap_or(path)
}

/// Whether anything is at `path`. Even a broken link counts, since writing there would replace it,
/// and reading it should fail by name.
pub fn is_occupied(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether `path` lies in a folder that a build has left in `folder`.
pub fn is_build_output(folder: &Path, path: &Path) -> bool {
    below(folder, path).iter().any(|part| part == "target" || part == "__pycache__")
}

pub fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|about| about.is_file() && about.permissions().mode() & 0o111 != 0)
}

/// The path with links and `..` followed. One that leads nowhere stays as it is.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Whether both lead to the same file or folder, however they are spelt.
pub fn are_same(path: &Path, other: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| other.canonicalize().is_ok_and(|other| other == real))
}

/// A path as the caller would type it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = below(&here, path);
    let short = if short == Path::new("") { path } else { short };
    text::visible(&short.to_string_lossy())
}

pub fn cannot(verb: &str, file: &Path) -> String {
    format!("cannot {verb} {}", shown(file))
}
