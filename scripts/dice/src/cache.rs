//! The folder that holds builds and kept results. All of it can be made again.
//!
//! It has a [`Store`] for each kind of thing. An entry goes after a week without use. If the cache
//! outgrows its bound before that, the entries that were used longest ago go first.

use crate::base::files;
use crate::base::fingerprint::Fingerprint;
use crate::base::inputs::Inputs;
use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

/// The name of a folder's receipt. That is written last, so a folder that has one is whole.
pub const RECEIPT_FILE: &str = ".inputs.json";
const KEPT_UNUSED: Duration = Duration::from_secs(7 * 24 * 3600);

/// How long an entry is safe from the bound, since another judge may still be running it.
const MAY_BE_IN_USE: Duration = Duration::from_secs(600);
const MOST_BYTES: u64 = 2 << 30;
/// The file whose date tells when the cache was last swept.
const LAST_SWEEP: &str = ".swept";

/// `$XDG_CACHE_HOME/dice`, or else `~/.cache/dice`.
pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let of_user = etcetera::choose_base_strategy().map(|folders| folders.cache_dir());
    of_user.unwrap_or_else(|_| std::env::temp_dir()).join("dice")
});

pub struct Store {
    folder: PathBuf,
}

/// Something that is kept, with the inputs that a tool said it had used in making it.
#[derive(Serialize, Deserialize)]
pub struct Receipt<T> {
    pub used: Inputs,
    pub value: T,
}

impl<T: DeserializeOwned> Receipt<T> {
    /// The receipt in `file`, unless an input has changed. One that cannot be read is as good as
    /// none, since its value can be made again.
    pub fn read_if_current(file: &Path) -> Option<Receipt<T>> {
        let receipt: Receipt<T> = serde_json::from_slice(&std::fs::read(file).ok()?).ok()?;
        (!receipt.used.has_changed()).then_some(receipt)
    }
}

impl<T: Serialize> Receipt<T> {
    /// Writes it if all of its inputs are known, and tells whether it did.
    pub fn write(&self, file: &Path) -> Result<bool> {
        // JSON cannot hold a path that is not UTF-8, so such an input cannot be remembered.
        match serde_json::to_vec(self) {
            Ok(json) if self.used.are_all_known() => files::write(file, &json).map(|()| true),
            _ => Ok(false),
        }
    }
}

impl Store {
    pub fn open(name: &str) -> Store {
        Store { folder: FOLDER.join(name) }
    }

    /// The value that was made from the inputs that are `known` beforehand, unless one of those
    /// that it went on to use has changed.
    pub fn get<T: DeserializeOwned>(&self, known: &Inputs) -> Option<T> {
        let file = self.file_for(known);
        let receipt = Receipt::read_if_current(&file)?;
        self.mark_used(&file);
        Some(receipt.value)
    }

    /// The place of the entry called `name`, for a caller that needs no receipt for it.
    pub fn entry(&self, name: impl std::fmt::Display) -> PathBuf {
        let entry = self.folder.join(name.to_string());
        self.mark_used(&entry);
        entry
    }

    /// Notes that `entry` is in use now.
    fn mark_used(&self, entry: &Path) {
        let _ = File::open(entry).and_then(|open| open.set_modified(SystemTime::now()));
    }

    /// Keeps `value` if all of its inputs are known. Any earlier one goes in either case.
    pub fn put(&self, known: &Inputs, used: Inputs, value: impl Serialize) -> Result<()> {
        self.remove(known);
        make_room();
        if known.are_all_known() {
            Receipt { used, value }.write(&self.file_for(known))?;
        }
        Ok(())
    }

    pub fn remove(&self, known: &Inputs) {
        let _ = std::fs::remove_file(self.file_for(known));
    }

    /// An empty folder that is never handed out again, so that judges side by side do not meet.
    /// It is removed when it is dropped, unless it is kept.
    pub fn new_folder(&self, key: Fingerprint) -> Result<TempDir> {
        make_room();
        let prefix = format!("{key}-");
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::Builder::new().prefix(&prefix).tempdir_in(&self.folder))
            .with_context(|| files::cannot("write in", &self.folder))
    }

    /// A folder that was made from the `known` inputs and is still current, with its receipt.
    pub fn current_folder<T: DeserializeOwned>(
        &self,
        known: &Inputs,
    ) -> Option<(PathBuf, Receipt<T>)> {
        self.folders(known.key()).find_map(|path| {
            let receipt = Receipt::read_if_current(&path.join(RECEIPT_FILE))?;
            self.mark_used(&path);
            Some((path, receipt))
        })
    }

    /// The folders that were made for `key`, and are still there.
    pub fn folders(&self, key: Fingerprint) -> impl Iterator<Item = PathBuf> {
        let prefix = format!("{key}-");
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(move |path| files::name(path).starts_with(&prefix))
    }

    fn file_for(&self, known: &Inputs) -> PathBuf {
        self.folder.join(format!("{}.json", known.key()))
    }
}

/// Removes all of the cache, and gives the number of bytes that it took.
pub fn empty() -> Result<u64> {
    let bytes = bytes_in(&FOLDER);
    if FOLDER.exists() {
        std::fs::remove_dir_all(&*FOLDER).with_context(|| files::cannot("remove", &FOLDER))?;
    }
    Ok(bytes)
}

/// Clears away old entries before one is added. That takes a look at every file, so it is not done
/// again while all that is new would be spared anyway.
fn make_room() {
    let stamp = FOLDER.join(LAST_SWEEP);
    if time_since_use(&stamp).is_none_or(|time| time > MAY_BE_IN_USE) {
        let _ = files::write(&stamp, b"");
        sweep(&FOLDER, MOST_BYTES);
    }
}

fn time_since_use(entry: &Path) -> Option<Duration> {
    Some(entry.symlink_metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

fn sweep(cache: &Path, most_bytes: u64) {
    let entries = walkdir::WalkDir::new(cache).min_depth(2).max_depth(2).into_iter().flatten();
    let latest_first =
        entries.filter_map(|it| Some((time_since_use(it.path())?, it.into_path()))).sorted();
    let mut bytes_so_far = 0;
    for (unused_for, entry) in latest_first {
        bytes_so_far += bytes_in(&entry);
        if unused_for > KEPT_UNUSED || unused_for > MAY_BE_IN_USE && bytes_so_far > most_bytes {
            let _ = std::fs::remove_file(&entry).or_else(|_| std::fs::remove_dir_all(&entry));
        }
    }
}

fn bytes_in(entry: &Path) -> u64 {
    let inside = walkdir::WalkDir::new(entry).into_iter().flatten();
    inside
        .flat_map(|file| file.metadata())
        .filter(|about| about.is_file())
        .map(|about| about.len())
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_bound_the_entries_go_that_were_used_longest_ago() {
        let folder = tempfile::tempdir().unwrap();
        let names_after = |most_bytes| {
            sweep(folder.path(), most_bytes);
            files::under(folder.path()).unwrap().iter().map(|file| files::name(file)).join(" ")
        };
        for hours in [0, 1, 2, 200] {
            // Each is in a store of its own, since the bound is on all together.
            let path = folder.path().join(format!("store-{hours}/{hours}"));
            files::write(&path, b"").unwrap();
            let file = File::create(path).unwrap();
            file.set_len(100).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600)).unwrap();
        }
        assert_eq!(names_after(1000), "0 1 2");
        assert_eq!(names_after(250), "0 1");
        assert_eq!(names_after(0), "0");
    }
}
