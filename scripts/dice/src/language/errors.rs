//! The two ways in which a build can fail without any fault of the machine.

use crate::base::files;
use std::path::{Path, PathBuf};

/// A failed build that the source is to blame for. Any other error of a build is not its verdict.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct CompileError {
    /// What the compiler printed.
    pub message: String,
    /// Whether it passed a limit, which it would do under any other standard too.
    pub was_stopped: bool,
}

impl CompileError {
    pub fn new(message: impl Into<String>) -> CompileError {
        CompileError { message: message.into(), was_stopped: false }
    }

    /// Whether the compiler refused `flag` itself, and not the source.
    pub fn refuses(&self, flag: &str) -> bool {
        !flag.is_empty() && self.message.lines().next().is_some_and(|line| line.contains(flag))
    }

    /// The one line of the message that says most, without the path that it may start with.
    pub fn gist(&self) -> String {
        let mut lines = self.message.lines();
        let first_error = lines.find(|line| line.to_lowercase().contains("error"));
        let line = first_error.or(self.message.lines().next()).unwrap_or("it does not compile");
        let path = line.split(':').next().unwrap_or_default();
        line[path.rfind('/').map_or(0, |slash| slash + 1)..].trim().into()
    }
}

/// The error that a file or a folder is no program that this machine can run. That says nothing of
/// whether it is right, so it gets no verdict.
#[derive(Debug, thiserror::Error)]
#[error("{} {reason}", files::shown(path))]
pub struct CannotRun {
    pub path: PathBuf,
    /// What follows its name in a sentence, such as "needs javac".
    pub reason: String,
}

impl CannotRun {
    pub fn new(path: &Path, reason: impl Into<String>) -> CannotRun {
        CannotRun { path: path.into(), reason: reason.into() }
    }
}
