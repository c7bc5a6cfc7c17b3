//! Waiting until a file that matters is saved.

use super::interest::{Depth, Interest};
use crate::base::inputs::{Aspect, Inputs, Moment};
use crate::base::{files, terminal};
use anyhow::{Context, Result};
use notify::{ErrorKind, Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{channel, Receiver};
use std::time::{Duration, Instant};

/// The pause after which a save counts as complete. An editor takes several steps for one.
const CALM: Duration = Duration::from_millis(5);
/// The longest wait for such a pause, or for a file that an editor has moved aside to come back.
const LONGEST_SAVE: Duration = Duration::from_millis(200);

/// The system's reports of changes, sifted by what is of interest.
pub struct Saves {
    pub interest: Interest,
    watcher: RecommendedWatcher,
    /// The folders that are watched, each with its inode, since a watch ends with its folder.
    watched: HashMap<PathBuf, (Depth, u64)>,
    changes: Receiver<PathBuf>,
    /// A save that has been seen, and not yet judged.
    pending: Option<PathBuf>,
}

impl Saves {
    pub fn start() -> Result<Saves> {
        let (sender, changes) = channel();
        let watcher =
            notify::recommended_watcher(move |event: notify::Result<Event>| match event {
                // The judge itself opens the files all the time.
                Ok(event) if event.kind.is_access() => {}
                Ok(event) => event.paths.into_iter().for_each(|path| _ = sender.send(path)),
                Err(error) => terminal::warn(&format!("a save may go unseen: {error}")),
            });
        Ok(Saves {
            interest: Interest::default(),
            watcher: watcher.context("cannot watch for changes")?,
            watched: HashMap::new(),
            changes,
            pending: None,
        })
    }

    /// Starts to watch the folders of interest that are not watched yet.
    pub fn follow_interest(&mut self) {
        for (folder, depth) in self.interest.folders() {
            let Ok(about) = folder.metadata() else { continue };
            let state = (depth, about.ino());
            if self.watched.insert(folder.into(), state) == Some(state) {
                continue;
            }
            let is_in_a_whole = |(other, (depth, _)): (&PathBuf, &(Depth, u64))| {
                *depth == Depth::Whole && folder.starts_with(other)
            };
            // A flat watch would take the place of the one that a folder above has set here.
            let mode = match self.watched.iter().any(is_in_a_whole) {
                true => RecursiveMode::Recursive,
                false => RecursiveMode::NonRecursive,
            };
            match self.watcher.watch(folder, mode) {
                Err(error) if !matches!(error.kind, ErrorKind::PathNotFound) => {
                    terminal::warn(&format!("{}: {error}", files::cannot("watch", folder)));
                }
                _ => {}
            }
        }
    }

    /// Notes a save of any of `files` since `moment`, which came before they were watched.
    pub fn catch_up(&mut self, files: Vec<PathBuf>, moment: Moment) {
        let was_saved = |file: &PathBuf| {
            let mut inputs = Inputs::default();
            inputs.add(Aspect::History, file);
            inputs.was_written_since(moment)
        };
        self.pending = self.pending.take().or_else(|| files.into_iter().find(was_saved));
    }

    /// Whether a save waits to be judged. The solution is running, so its data does not count.
    pub fn has_come_in_a_pass(&mut self) -> bool {
        let mut changes = self.changes.try_iter();
        self.pending = self.pending.take().or_else(|| changes.find(|it| self.interest.covers(it)));
        self.pending.is_some()
    }

    /// Whether a save waits to be judged.
    pub fn has_come(&mut self) -> bool {
        let pending = self.pending.take();
        self.pending = pending.or_else(|| self.changes.try_iter().find(|it| self.matters(it)));
        self.pending.is_some()
    }

    /// Waits for a save and for its end, and gives the file.
    pub fn next(&mut self) -> Result<PathBuf> {
        let pending = self.pending.take();
        let saved = pending.or_else(|| self.changes.iter().find(|it| self.matters(it)));
        let saved = saved.context("the watching has stopped")?;
        let started = Instant::now();
        while started.elapsed() < LONGEST_SAVE {
            let is_calm = self.changes.recv_timeout(CALM).is_err();
            if is_calm && saved.exists() {
                break;
            }
        }
        Ok(saved)
    }

    fn matters(&self, path: &Path) -> bool {
        self.interest.covers(path) || self.interest.is_changed_data(path)
    }
}
