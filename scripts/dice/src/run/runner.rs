//! The judge's side: start a launcher, and ask it for runs.

use super::messages::{send, Input, Interactor, Job, Reply, Request, Role, Usage, LAUNCHER_FLAG};
use super::process::RunFolder;
use super::signals::Watched;
use crate::base::files;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::os::fd::OwnedFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::Command;

/// How much is read of an output that has passed its limit.
const START_OF_LONG_OUTPUT_BYTES: u64 = 64 << 10;

/// A program that has ended.
pub struct Run {
    pub usage: Usage,
    /// What it wrote to standard output, or to the job's output file if there is one. Past the
    /// output limit, this is only the start.
    pub output: Vec<u8>,
    /// Whether it was to write an output file, and made none.
    pub lacks_output_file: bool,
    /// Its standard error, or only the end of that unless its job keeps all.
    pub stderr: String,
}

/// A solution and an interactor that have both ended.
pub struct Conversation {
    pub solution: Run,
    pub interactor: Run,
    /// Whether the interactor ended before it could know that the solution had.
    pub interactor_ended_first: bool,
    pub transcript: String,
}

pub struct Runner {
    socket: BufReader<UnixStream>,
    /// Dropping this ends the launcher.
    _launcher: Watched,
    /// A folder that the launcher makes, and removes when it ends.
    scratch: PathBuf,
    /// The number of the folder that the next run gets.
    folder_number: usize,
}

impl Runner {
    pub fn start() -> Result<Runner> {
        let (socket, far_end) = UnixStream::pair()?;
        // Not `current_exe`: on Linux that leads nowhere once `cargo test` has relinked the judge.
        let this_program = std::env::args_os().next().context("the judge has no path")?;
        let mut launcher = Command::new(this_program);
        launcher.arg(LAUNCHER_FLAG).stdin(OwnedFd::from(far_end));
        // Out of Ctrl-C's reach, so that it lives to clean up.
        launcher.process_group(0);
        let launcher = Watched::spawn(launcher, &socket)?;

        let mut socket = BufReader::new(socket);
        let scratch = receive::<OsString>(&mut socket)?.into();
        Ok(Runner { socket, _launcher: launcher, scratch, folder_number: 0 })
    }

    pub fn run(&mut self, job: Job, input: &Path) -> Result<Run> {
        self.request(job, Input::File(input.into()), |job, reply, folder| {
            collect(job, reply.usage, folder)
        })
    }

    pub fn converse(&mut self, job: Job, interactor: Interactor) -> Result<Conversation> {
        let interactors_job = Job::new(Vec::new(), interactor.job.limits);
        self.request(job, Input::Interactor(interactor.into()), |job, reply, folder| {
            let interaction = reply.interaction.context("the interactor did not run")?;
            Ok(Conversation {
                solution: collect(job, reply.usage, folder)?,
                interactor: collect(&interactors_job, interaction.usage, &folder.of_interactor())?,
                interactor_ended_first: interaction.interactor_ended_first,
                transcript: interaction.transcript,
            })
        })
    }

    /// Fails if the disk is full. A program's writes fail there, and few programs say so. The test
    /// costs as much as a tiny run, so an output that is accepted does without it.
    pub fn ensure_room(&self) -> Result<()> {
        files::ensure_room(&self.scratch)
    }

    /// A place for a file that is removed however the judge ends.
    pub fn scratch_file(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// Has the launcher make one run. Each run starts in an empty folder, so that none finds what
    /// another left. `read_results` is called before that folder is emptied again.
    fn request<T>(
        &mut self,
        job: Job,
        input: Input,
        read_results: impl FnOnce(&Job, Reply, &RunFolder) -> Result<T>,
    ) -> Result<T> {
        super::ensure_not_interrupted()?;
        let folder = RunFolder(self.scratch.join(format!("run-{}", self.folder_number)));
        let request = Request { job, input, folder: folder.0.clone().into() };
        send(self.socket.get_ref(), &request)?;
        let results = read_results(&request.job, receive(&mut self.socket)?, &folder);
        // To make a new folder for each run would add a twentieth to the time of a tiny case.
        if empty(&folder.0).is_err() {
            self.folder_number += 1;
        }
        results
    }
}

fn empty(folder: &Path) -> std::io::Result<()> {
    // A program can leave a link in the folder's place, and what that leads to is not ours.
    if folder.is_symlink() {
        return std::fs::remove_file(folder);
    }
    folder.read_dir()?.try_for_each(|entry| {
        let entry = entry?;
        match entry.file_type()?.is_dir() {
            true => std::fs::remove_dir_all(entry.path()),
            false => std::fs::remove_file(entry.path()),
        }
    })
}

fn receive<T: serde::de::DeserializeOwned>(socket: &mut BufReader<UnixStream>) -> Result<T> {
    let mut line = String::new();
    socket.read_line(&mut line)?;
    let reply: Result<T, String> = serde_json::from_str(&line).context("the launcher stopped")?;
    reply.map_err(anyhow::Error::msg)
}

fn collect(job: &Job, usage: Usage, folder: &RunFolder) -> Result<Run> {
    if let Role::Tool { .. } = job.role {
        files::ensure_room(&folder.0)?;
    }
    let output_file = match &job.output_file {
        Some(name) => folder.working_folder().join(name),
        None => folder.stdout(),
    };
    let lacks_output_file = !output_file.is_file();
    let output = match usage.passed_output_limit {
        _ if lacks_output_file => Vec::new(),
        Some(_) => files::read_first(&output_file, START_OF_LONG_OUTPUT_BYTES)?,
        None => files::read(&output_file)?,
    };
    let stderr = match job.keeps_all_stderr {
        true => files::read_text(&folder.stderr())?,
        false => files::read_end(&folder.stderr())?,
    };

    Ok(Run { usage, output, lacks_output_file, stderr })
}
