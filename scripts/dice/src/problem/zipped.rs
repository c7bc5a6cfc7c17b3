//! A problem in a zip file. It is unpacked in the cache.

use super::formats;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, unzip};
use crate::cache::{Receipt, Store, RECEIPT_FILE};
use crate::source::kinds;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub fn is_at(path: &Path) -> bool {
    files::extension(path).eq_ignore_ascii_case("zip") && path.is_file()
}

/// The folder of the problem that is in `zip`.
pub fn unpacked(zip: &Path) -> Result<PathBuf> {
    let mut known = Inputs::default();
    known.add(Aspect::History, zip);
    let store = Store::open("unpacked");
    let entry = match store.current_folder::<()>(&known) {
        Some((entry, _)) => entry,
        None => {
            let entry = store.new_folder(known.key())?;
            unzip::unpack(zip, &entry.path().join(files::stem(zip)))
                .with_context(|| files::cannot("unpack", zip))?;
            Receipt { used: known, value: () }.write(&entry.path().join(RECEIPT_FILE))?;
            entry.keep()
        }
    };
    without_wrapping(entry.join(files::stem(zip)))
}

/// The one folder in `folder`, if a whole folder was zipped and not just what it holds.
fn without_wrapping(folder: PathBuf) -> Result<PathBuf> {
    let mut inside = files::entries(&folder)?;
    inside.retain(|entry| !kinds::is_foreign_folder(entry));
    Ok(match &inside[..] {
        [only] if only.is_dir() && !formats::has_settings(&folder) => only.clone(),
        _ => folder,
    })
}
