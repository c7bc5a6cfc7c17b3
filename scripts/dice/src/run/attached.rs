//! A program that runs on the caller's own streams, as if the shell had started it.
//!
//! It needs no launcher, since nothing limits it. It stays in the caller's process group, because
//! only that group may read from the terminal.

use super::group::{Ending, Group};
use super::messages::Job;
use super::process::{command_for, copy_given_files, RunFolder};
use super::signals;
use crate::base::{files, terminal};
use anyhow::{Context, Result};
use rustix::process::{waitid, WaitId, WaitIdOptions};
use std::fs::File;
use std::io::ErrorKind::BrokenPipe;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

/// Runs `job` to its end, and gives that with the seconds that have elapsed.
///
/// It works in the current folder. A job that comes with files, or that must write one, works in
/// `scratch` instead, so that it overwrites none of the caller's.
pub fn attached(job: &Job, stdin: Stdio, scratch: &Path) -> Result<(Ending, f64)> {
    let folder = RunFolder(scratch.into());
    let working_folder = folder.working_folder();
    let mut command = command_for(job, &folder);
    command.stdin(stdin);
    if job.given_files.is_empty() && job.output_file.is_none() {
        command.current_dir(".");
    } else {
        std::fs::create_dir(&working_folder).with_context(|| files::cannot("write in", scratch))?;
        copy_given_files(job, &working_folder)?;
    }

    let started = Instant::now();
    let start = || command.spawn().with_context(|| files::cannot("start", job.command[0].as_ref()));
    let child = signals::pass_on_to(start)?;
    let program = Group::of(&child);
    // It is not reaped yet, so a signal that is still passed on cannot reach a stranger.
    let until_ended = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    rustix::io::retry_on_intr(|| waitid(WaitId::Pid(program.leader), until_ended))?;
    let elapsed_seconds = started.elapsed().as_secs_f64();
    signals::stop_passing_on();

    if let Some(name) = &job.output_file {
        print_output_file(&working_folder, name)?;
    }
    Ok((program.finish()?, elapsed_seconds))
}

fn print_output_file(working_folder: &Path, name: &str) -> Result<()> {
    let Ok(mut file) = File::open(working_folder.join(name)) else {
        terminal::warn(&format!("it did not write {name}, which this problem has for its output"));
        return Ok(());
    };
    match std::io::copy(&mut file, &mut std::io::stdout()) {
        Err(error) if error.kind() != BrokenPipe => Err(error).context("cannot write the output"),
        _ => Ok(()),
    }
}
