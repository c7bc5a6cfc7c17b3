//! Builds, kept in the cache for as long as their inputs stay the same.

use crate::base::inputs::{Inputs, Moment};
use crate::cache::{Receipt, Store, RECEIPT_FILE};
use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::Serialize;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const STORE: &str = "solutions";

/// A folder that holds a build.
pub struct BuildFolder {
    pub path: PathBuf,
    /// The handle of a folder that is not kept, which removes it when it is dropped.
    temporary: Option<TempDir>,
}

pub struct Build<Report> {
    pub folder: BuildFolder,
    /// All that went into it.
    pub inputs: Inputs,
    /// What its maker said of it.
    pub report: Report,
}

impl BuildFolder {
    /// An empty folder that is not kept.
    pub fn temporary() -> Result<BuildFolder> {
        let folder = Store::open(STORE).new_folder(Default::default())?;
        Ok(BuildFolder { path: folder.path().into(), temporary: Some(folder) })
    }

    pub fn is_kept(&self) -> bool {
        self.temporary.is_none()
    }
}

/// The kept build from the inputs that are `known` beforehand, or else a new one.
///
/// `make` writes the build in a folder, and says which further inputs it used.
pub fn kept_or_new<Report: Serialize + DeserializeOwned>(
    known: &Inputs,
    mut make: impl FnMut(&Path) -> Result<Receipt<Report>>,
) -> Result<Build<Report>> {
    let store = Store::open(STORE);
    let build_in = |folder, Receipt { used, value }| {
        let mut inputs = known.clone();
        inputs.merge(&used);
        Build { folder, inputs, report: value }
    };
    if let Some((path, receipt)) = store.current_folder(known) {
        return Ok(build_in(BuildFolder { path, temporary: None }, receipt));
    }
    let mut may_try_again = true;
    loop {
        let folder = store.new_folder(known.key())?;
        let started = Moment::now()?;
        let mut receipt = make(folder.path())?;
        let was_disturbed =
            receipt.used.was_written_since(started) || known.was_written_since(started);
        if was_disturbed && std::mem::take(&mut may_try_again) {
            continue;
        }
        if was_disturbed || known.has_changed() {
            receipt.used.add_unknown();
        }
        let folder = match receipt.write(&folder.path().join(RECEIPT_FILE))? {
            true => BuildFolder { path: folder.keep(), temporary: None },
            false => BuildFolder { path: folder.path().into(), temporary: Some(folder) },
        };
        return Ok(build_in(folder, receipt));
    }
}
