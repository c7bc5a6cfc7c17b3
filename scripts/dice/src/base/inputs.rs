//! The one test of whether something has changed.
//!
//! An [`Inputs`] holds the files, variables and tools that went into a build or a run, each in the
//! state that it was in. Kept builds, kept results and the check during a run all ask it.

use super::fingerprint::Fingerprint;
use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::Metadata;
use std::hash::Hash;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// The size up to which a file counts by its content. Reading a contest's large cases on every call
/// would take longer than all the rest.
const LARGEST_FILE_READ: u64 = 64 << 10;

#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub struct Inputs {
    /// All that is neither a file nor a variable, such as a command's words.
    settings: Fingerprint,
    paths: BTreeMap<Aspect, BTreeMap<PathBuf, Fingerprint>>,
    variables: BTreeMap<String, Fingerprint>,
    /// Whether something else may have gone in too, which nobody could name.
    is_incomplete: bool,
}

/// What it is about a path that matters. That nothing is at the path is a state like any other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Aspect {
    /// What the file holds, or what all files in the folder hold. Saving a small file again as it
    /// was is no change. A large one counts by its history.
    Content,
    /// Any write to the file, or to a file in the folder, even one that puts back what was there.
    /// Another file in the same place is a change too, however old it is.
    History,
}

/// A time on the clock that dates files, which may lag behind the system's own.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Moment(i64, i64);

impl Inputs {
    pub fn add_setting(&mut self, setting: impl Hash) {
        self.settings = Fingerprint::of((self.settings, setting));
    }

    /// Notes the present state of `path`. If it was noted before, the earlier state stays.
    pub fn add(&mut self, aspect: Aspect, path: impl AsRef<Path>) {
        let path = std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into());
        let states = self.paths.entry(aspect).or_default();
        states.entry(path).or_insert_with_key(|path| aspect.state_of(path));
    }

    pub fn add_all(&mut self, aspect: Aspect, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        paths.into_iter().for_each(|path| self.add(aspect, path));
    }

    /// Notes the value that a variable has in the caller's environment.
    pub fn add_variable(&mut self, name: &str) {
        self.variables.insert(name.into(), state_of_variable(name));
    }

    /// Notes the program that `name` stands for on the PATH, if it stands for any.
    pub fn add_tool(&mut self, name: impl AsRef<OsStr>) {
        self.add_all(Aspect::Content, which::which(name));
    }

    /// Notes that something went in which cannot be named. What was made is then never kept.
    pub fn add_unknown(&mut self) {
        self.is_incomplete = true;
    }

    pub fn merge(&mut self, other: &Inputs) {
        self.add_setting(other.settings);
        for (&aspect, states) in &other.paths {
            let own_states = self.paths.entry(aspect).or_default();
            for (path, &state) in states {
                own_states.entry(path.clone()).or_insert(state);
            }
        }
        self.variables.extend(other.variables.clone());
        self.is_incomplete |= other.is_incomplete;
    }

    /// The files and folders whose content went in, or would have if they had been there.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.states().map(|(_, path, _)| path)
    }

    pub fn are_all_known(&self) -> bool {
        !self.is_incomplete
    }

    /// The name under which what was made from these inputs is kept.
    pub fn key(&self) -> Fingerprint {
        Fingerprint::of(self)
    }

    /// Whether any input differs from how it was noted, or may do so for all that is known.
    pub fn has_changed(&self) -> bool {
        self.is_incomplete
            || self.variables.iter().any(|(name, &state)| state_of_variable(name) != state)
            || self.states().any(|(aspect, path, state)| aspect.state_of(path) != state)
    }

    /// Whether any of the files was written at `moment` or later.
    ///
    /// A tool names its inputs only after it has read them. If one was saved in between, the state
    /// that was noted may not be the one that the tool saw.
    pub fn was_written_since(&self, moment: Moment) -> bool {
        let mut all_about = self.states().flat_map(|(_, path, _)| path.metadata());
        all_about.any(|about| Moment::of_last_change(&about) >= moment)
    }

    fn states(&self) -> impl Iterator<Item = (Aspect, &Path, Fingerprint)> {
        self.paths.iter().flat_map(|(&aspect, states)| {
            states.iter().map(move |(path, &state)| (aspect, path.as_path(), state))
        })
    }
}

impl Aspect {
    fn state_of(self, path: &Path) -> Fingerprint {
        match path.metadata() {
            Ok(about) if about.is_dir() => {
                let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name();
                let files = walk.into_iter().flatten().filter(|entry| entry.file_type().is_file());
                let states = files.map(|file| (self.state_of(file.path()), file.into_path()));
                Fingerprint::of(states.collect_vec())
            }
            Ok(about) => self.state_of_file(path, &about),
            Err(_) => Fingerprint::default(),
        }
    }

    fn state_of_file(self, file: &Path, about: &Metadata) -> Fingerprint {
        if self == Aspect::Content && about.is_file() && about.len() <= LARGEST_FILE_READ {
            return Fingerprint::of(std::fs::read(file).ok());
        }
        Fingerprint::of((about.ino(), about.len(), about.ctime(), about.ctime_nsec()))
    }
}

fn state_of_variable(name: &str) -> Fingerprint {
    Fingerprint::of(std::env::var_os(name))
}

impl Moment {
    pub fn now() -> Result<Moment> {
        let new_file = tempfile::tempfile().and_then(|file| file.metadata());
        Ok(Moment::of_last_change(&new_file.context("cannot make a temporary file")?))
    }

    /// When a file was last written or moved. Unlike the date of modification, which `cp -p` and
    /// `unzip` carry over, no program can set this back.
    fn of_last_change(about: &Metadata) -> Moment {
        Moment(about.ctime(), about.ctime_nsec())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{self, File};
    use std::time::SystemTime;

    fn noted(aspect: Aspect, path: &Path) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.add(aspect, path);
        assert!(!inputs.has_changed());
        inputs
    }

    #[test]
    fn an_older_file_moved_into_a_folder_is_a_change_at_any_size() {
        for size in [1, LARGEST_FILE_READ as usize + 1] {
            let scratch = tempfile::tempdir().unwrap();
            let folder = scratch.path().join("program");
            let file = folder.join("deep/part");
            let other = scratch.path().join("other");
            fs::create_dir_all(folder.join("deep")).unwrap();
            for (path, letter) in [(&file, "a"), (&other, "b")] {
                fs::write(path, letter.repeat(size)).unwrap();
                File::open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
            }

            let inputs = noted(Aspect::Content, &folder);
            fs::rename(&other, &file).unwrap();
            assert!(inputs.has_changed());
        }
    }

    #[test]
    fn a_file_that_was_looked_for_and_has_come_is_a_change() {
        let scratch = tempfile::tempdir().unwrap();
        let file = scratch.path().join("late");
        let missing = noted(Aspect::Content, &file);

        let before = Moment::now().unwrap();
        fs::write(&file, "").unwrap();
        assert!(missing.has_changed());
        assert!(missing.was_written_since(before));
    }

    #[test]
    fn what_is_not_known_always_counts_as_changed() {
        let mut unknown = Inputs::default();
        unknown.add_unknown();
        let mut inputs = Inputs::default();
        inputs.merge(&unknown);
        assert!(inputs.has_changed());
    }
}
