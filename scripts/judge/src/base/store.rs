//! A folder under `target/` whose entries are named by fingerprints, and go once they are unused.

use super::fingerprint::Fingerprint;
use super::inputs::Inputs;
use super::{files, Checkout};
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

const KEPT_UNUSED: Duration = Duration::from_secs(7 * 24 * 3600);

/// The stores that this process has already cleared of old entries.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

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
    pub fn open(checkout: &Checkout, name: &str) -> Store {
        let folder = checkout.output(name);
        if SWEPT.lock().unwrap().insert(folder.clone()) {
            remove_unused_entries(&folder);
        }
        Store { folder }
    }

    /// The value that was made from the inputs that are `known` beforehand, unless one of those
    /// that it went on to use has changed.
    pub fn get<T: DeserializeOwned>(&self, known: &Inputs) -> Option<T> {
        let file = self.file_for(known);
        let Receipt { value, .. } = Receipt::read_if_current(&file)?;
        mark_used(&file);
        Some(value)
    }

    /// Keeps `value` if all of its inputs are known. Any earlier one goes in either case.
    pub fn put(&self, known: &Inputs, used: Inputs, value: impl Serialize) -> Result<()> {
        self.remove(known);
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
        let prefix = format!("{key}-");
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::Builder::new().prefix(&prefix).tempdir_in(&self.folder))
            .with_context(|| files::cannot("write in", &self.folder))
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

/// Gives an entry of a store another week.
pub fn mark_used(entry: &Path) {
    let _ = File::open(entry).and_then(|open| open.set_modified(SystemTime::now()));
}

fn remove_unused_entries(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let Ok(about) = entry.metadata() else { continue };
        let unused_for = about.modified().ok().and_then(|date| date.elapsed().ok());
        if unused_for > Some(KEPT_UNUSED) {
            let _ = match about.is_dir() {
                true => std::fs::remove_dir_all(entry.path()),
                false => std::fs::remove_file(entry.path()),
            };
        }
    }
}
