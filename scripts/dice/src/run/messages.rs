//! What the judge and its launcher say to each other: a line of JSON each way.
//!
//! Paths travel as `OsString`, since JSON cannot hold a `PathBuf` that is not UTF-8.

use crate::base::files;
use crate::base::limits::Limits;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The first argument that makes the judge a launcher.
pub const LAUNCHER_FLAG: &str = "--launcher";

/// A program to run.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    /// The variables that it gets. One with no value is removed from the caller's.
    pub environment: Vec<(String, Option<String>)>,
    /// Whether it gets the caller's variables too, as a compiler or a generator does.
    pub has_callers_variables: bool,
    /// The size of its stack, if that is less than its memory limit.
    pub stack_bytes: Option<u64>,
    pub limits: Limits,
    pub role: Role,
    /// What its working folder holds when it starts.
    pub given_files: Vec<GivenFile>,
    /// The file in its working folder that takes the place of standard output.
    pub output_file: Option<String>,
    /// Whether the judge reads all of its standard error, and not only the end.
    pub keeps_all_stderr: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Role {
    /// A solution, a checker or a generator. It gets a folder of its own, and is watched closely.
    Contest,
    /// A compiler or Cargo. It works in this folder, and may write files of any size.
    Tool { working_folder: OsString },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GivenFile {
    pub original: OsString,
    /// Its path below the working folder.
    pub name: OsString,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub job: Job,
    pub input: Input,
    /// A new folder for this run alone.
    pub folder: OsString,
}

/// Where a program's standard input comes from.
#[derive(Serialize, Deserialize)]
pub enum Input {
    File(OsString),
    Interactor(Box<Interactor>),
}

#[derive(Serialize, Deserialize)]
pub struct Interactor {
    /// Its run, whose time limit counts from the end of the solution.
    pub job: Job,
    /// The status with which it accepts. After any other, the solution need not finish.
    pub accepting_status: i32,
    /// Whether its input stays open until the solution has ended, even if the solution closes its
    /// output earlier. ICPC's systems do that, so a crash after the close is still a crash.
    pub waits_for_exit: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub usage: Usage,
    pub interaction: Option<Interaction>,
}

/// The interactor's side of a run.
#[derive(Serialize, Deserialize)]
pub struct Interaction {
    pub usage: Usage,
    /// Whether the interactor ended before it could know that the solution had.
    pub interactor_ended_first: bool,
    pub transcript: String,
}

/// What a program used, and how it ended.
#[derive(Default, Serialize, Deserialize)]
pub struct Usage {
    /// What the time limit applies to: the elapsed time less any wait for a processor, or the
    /// processor time if that is more.
    pub seconds: f64,
    pub elapsed_seconds: f64,
    pub processor_seconds: f64,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// The limit that its output passed, in bytes, if it passed one.
    pub passed_output_limit: Option<u64>,
    /// Whether the launcher had to kill it.
    pub was_stopped: bool,
    /// Whether something other than the launcher ended it, with a signal that no crash sends.
    pub was_killed: bool,
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// How it ended, unless with status 0.
    pub failure: Option<String>,
}

impl GivenFile {
    /// The files at any depth in `folder`, each under its path below that.
    pub fn all_in(folder: &Path) -> Result<Vec<GivenFile>> {
        let given = |file: PathBuf| {
            let name = files::below(folder, &file).into();
            Ok(GivenFile { original: std::path::absolute(&file)?.into(), name })
        };
        files::under(folder)?.into_iter().map(given).collect()
    }
}

impl Usage {
    /// Whether it spent most of its time asleep or blocked, and not at work.
    pub fn was_mostly_waiting(&self) -> bool {
        self.processor_seconds < self.seconds / 2.0
    }
}

impl Job {
    pub fn new(command: Vec<OsString>, limits: Limits) -> Job {
        Job {
            command,
            environment: Vec::new(),
            has_callers_variables: true,
            stack_bytes: None,
            limits,
            role: Role::Contest,
            given_files: Vec::new(),
            output_file: None,
            keeps_all_stderr: false,
        }
    }

    /// Its command with its variables, and nothing else set.
    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if !self.has_callers_variables {
            command.env_clear();
        }
        // A backtrace would push the panic's message out of the tail that is shown.
        command.env_remove("RUST_BACKTRACE");
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    /// The size that its stack may grow to.
    pub fn most_stack_bytes(&self) -> u64 {
        self.stack_bytes.unwrap_or(u64::MAX).min(self.limits.memory_bytes())
    }
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize) -> Result<()> {
    Ok(socket.write_all((serde_json::to_string(message)? + "\n").as_bytes())?)
}
