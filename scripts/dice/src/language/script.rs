//! A program that is read anew on every run, and that its author may edit while it is judged.
//!
//! It runs where it lies, so that it finds whatever it keeps around it. Once one of its files is
//! saved, it runs in a [`Mirror`] instead, in which its own files are
//! as they were when they were first read.

use super::copy::{CopiedFile, SourceCopy};
use crate::base::files;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::mirror::Mirror;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The name of the mirror's root inside the folder of a build.
const MIRROR: &str = ".mirror";
/// The size of the largest helper that is held in memory. A larger file is data, and not edited.
const LARGEST_HELPER: u64 = 1 << 20;

pub struct Script {
    /// The command that runs it where it lies.
    command_in_place: Vec<OsString>,
    command_in_mirror: Vec<OsString>,
    mirror: Mirror,
    /// Its files as they were first read, by their real paths.
    snapshot: BTreeMap<PathBuf, CopiedFile>,
    /// The real paths of the files that it consists of, as opposed to those that it uses.
    own_files: BTreeSet<PathBuf>,
    /// The history of the files in the snapshot, which tells whether one has been saved since.
    history: Inputs,
    /// Whether the mirror has been written. From then on it is always used.
    is_mirrored: bool,
}

impl Script {
    /// The script whose `copy` was taken from `folder` after its `history` had been noted.
    /// `command_in` gives the command that runs it from a folder.
    pub fn new(
        folder: &Path,
        copy: &SourceCopy,
        history: Inputs,
        build: &Path,
        command_in: impl Fn(&Path) -> Result<Vec<OsString>>,
    ) -> Result<Script> {
        let real_folder = files::real(folder);
        let mirror = Mirror { root: build.join(MIRROR) };
        let whole = |(name, file): (&PathBuf, &CopiedFile)| (real_folder.join(name), file.clone());
        let mut script = Script {
            command_in_place: command_in(folder)?,
            command_in_mirror: command_in(&mirror.place_of(&real_folder))?,
            mirror,
            snapshot: copy.files.iter().map(whole).collect(),
            own_files: copy.files.keys().map(|name| files::real(&folder.join(name))).collect(),
            history,
            is_mirrored: false,
        };
        if copy.is_needed {
            script.write_mirror()?;
        }
        Ok(script)
    }

    /// Whether it runs in place, although one of its files has been saved since it was read.
    pub fn was_edited(&self) -> bool {
        !self.is_mirrored && self.history.has_changed()
    }

    pub fn command(&mut self) -> Result<&[OsString]> {
        if self.was_edited() {
            self.write_mirror()?;
        }
        Ok(if self.is_mirrored { &self.command_in_mirror } else { &self.command_in_place })
    }

    pub fn is_own_file(&self, real_path: &Path) -> bool {
        self.own_files.contains(real_path)
    }

    /// Adds a file that a run has used to the snapshot.
    pub fn add_helper(&mut self, real_path: &Path) {
        let is_small = real_path.metadata().is_ok_and(|about| about.len() <= LARGEST_HELPER);
        if is_small && !self.snapshot.contains_key(real_path) {
            self.history.add(Aspect::History, real_path);
            self.snapshot.extend(CopiedFile::read(real_path).map(|file| (real_path.into(), file)));
        }
    }

    /// The path outside the mirror that `path` stands for.
    pub fn original_of(&self, path: &Path) -> PathBuf {
        self.mirror.original_of(path)
    }

    fn write_mirror(&mut self) -> Result<()> {
        for (path, file) in &self.snapshot {
            file.write(&self.mirror.place_of(path))?;
        }
        self.mirror.link_around(self.snapshot.keys())?;
        self.is_mirrored = true;
        Ok(())
    }
}
