//! A program that is read anew on every run, and that its author may edit while it is judged.
//!
//! It runs where it lies, so that it finds whatever it keeps around it. Once one of its files is
//! saved, it runs from a copy of them as they were first read.

use super::copy::{CopiedFile, SourceCopy};
use super::kept_build::BuildFolder;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{encoding, files};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Script {
    folder: PathBuf,
    folder_of_copy: BuildFolder,
    command_in_place: Vec<OsString>,
    command_in_copy: Vec<OsString>,
    /// Its files as they were first read, by their paths below its folder.
    snapshot: BTreeMap<PathBuf, CopiedFile>,
    /// The history of those files, which tells whether one has been saved since.
    history: Inputs,
    /// Whether the originals cannot be run as they were saved.
    needs_copy: bool,
    /// Whether the copy has been written. From then on it is always used.
    is_copied: bool,
}

impl Script {
    /// The script whose `copy` was taken from `folder` after its `history` had been noted.
    /// `command_in` gives the command that runs it from a folder.
    pub fn new(
        folder: &Path,
        copy: &SourceCopy,
        history: Inputs,
        command_in: impl Fn(&Path) -> Result<Vec<OsString>>,
    ) -> Result<Script> {
        let folder_of_copy = BuildFolder::temporary()?;
        Ok(Script {
            folder: files::real(folder),
            command_in_place: command_in(folder)?,
            command_in_copy: command_in(&folder_of_copy.path)?,
            folder_of_copy,
            snapshot: copy.files.clone(),
            history,
            needs_copy: copy.is_needed,
            is_copied: false,
        })
    }

    /// Adds a module that it imports to the snapshot, if that lies in or below its folder.
    pub fn add_helper(&mut self, real_path: &Path) -> Result<()> {
        let Ok(name) = real_path.strip_prefix(&self.folder) else { return Ok(()) };
        self.history.add(Aspect::History, real_path);
        let mut file = CopiedFile::read(real_path)?;
        let text = encoding::decode(&file.content);
        self.needs_copy |= !file.content.ends_with(&text);
        file.content = text;
        self.snapshot.entry(name.into()).or_insert(file);
        Ok(())
    }

    /// Whether it runs in place, although one of its files has been saved since it was read.
    pub fn was_edited(&self) -> bool {
        !self.is_copied && self.history.has_changed()
    }

    pub fn command(&mut self) -> Result<&[OsString]> {
        if self.needs_copy && !self.is_copied || self.was_edited() {
            self.write_copy()?;
            self.is_copied = true;
        }
        Ok(if self.is_copied { &self.command_in_copy } else { &self.command_in_place })
    }

    /// Writes the snapshot, with a link to everything else that lies beside one of its files.
    fn write_copy(&self) -> Result<()> {
        for (name, file) in &self.snapshot {
            file.write(&self.folder_of_copy.path.join(name))?;
        }
        let folders: BTreeSet<_> =
            self.snapshot.keys().flat_map(|it| it.ancestors().skip(1)).collect();
        for folder in folders {
            for original in files::entries(&self.folder.join(folder))? {
                let link = self.folder_of_copy.path.join(files::below(&self.folder, &original));
                if !files::is_occupied(&link) {
                    std::os::unix::fs::symlink(&original, &link)
                        .with_context(|| files::cannot("write", &link))?;
                }
            }
        }
        Ok(())
    }
}
