//! A tree of links that stands for the whole disk, except that a few files in it are replaced.
//!
//! A program in it finds all that lies around its original, and what it writes there stays there.

use super::files;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Mirror {
    pub root: PathBuf,
}

impl Mirror {
    /// The place of a whole path in the mirror.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        self.root.join(files::below(Path::new("/"), path))
    }

    /// The path outside the mirror that `path` stands for.
    pub fn original_of(&self, path: &Path) -> PathBuf {
        Path::new("/").join(files::below(&self.root, path))
    }

    /// Links to everything beside and above the `replaced` files, whose places have been written.
    pub fn link_around<'a>(&self, replaced: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let folders: BTreeSet<_> =
            replaced.into_iter().flat_map(|file| file.ancestors().skip(1)).collect();
        for entry in folders.into_iter().flat_map(Path::read_dir).flatten().flatten() {
            let link = self.place_of(&entry.path());
            if link.symlink_metadata().is_err() {
                std::os::unix::fs::symlink(entry.path(), &link)
                    .with_context(|| files::cannot("write", &link))?;
            }
        }
        Ok(())
    }
}
