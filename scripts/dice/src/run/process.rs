//! One program while it runs: its folder, its output files and what it has used.

use super::group::{self, Group};
use super::messages::{Job, Role, Usage};
use super::meter::Meter;
use crate::base::files;
use crate::base::limits::Limits;
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The wait before the first look at a process, since a look takes as long as a tiny run does.
const FIRST_SAMPLE: Duration = Duration::from_millis(4);
/// The wait between two looks at a compiler. Nobody compares compilers, so their measurements may
/// be rough.
const BETWEEN_SAMPLES_OF_A_TOOL: Duration = Duration::from_millis(100);

/// The signals that a person or the system sends to end a program.
const KILLING: [i32; 5] = [libc::SIGKILL, libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT];

/// The folder of one run, which holds its two output streams and its working folder.
pub struct RunFolder(pub PathBuf);

impl RunFolder {
    pub fn working_folder(&self) -> PathBuf {
        self.0.join("work")
    }

    pub fn stdout(&self) -> PathBuf {
        self.0.join("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.0.join("stderr")
    }

    pub fn of_interactor(&self) -> RunFolder {
        RunFolder(self.0.join("interactor"))
    }
}

pub struct Process<'a> {
    job: &'a Job,
    folder: &'a RunFolder,
    /// An error if the program could not be started.
    group: std::io::Result<Group>,
    started: Instant,
    next_sample: Instant,
    pub meter: Meter,
    /// Elapsed time that was spent on the other side of a dialogue.
    pub excused_seconds: f64,
    /// How much it wrote to an interactor.
    pub piped_bytes: u64,
    // The streams are files, not pipes: nobody has to drain them, and a child that is left behind
    // cannot hold them up.
    stdout: File,
    stderr: File,
}

impl<'a> Process<'a> {
    /// Makes `folder` and starts the job. Standard output goes to `pipe`, if there is one.
    pub fn start(
        job: &'a Job,
        folder: &'a RunFolder,
        stdin: Stdio,
        pipe: Option<Stdio>,
    ) -> Result<Process<'a>> {
        let cannot_write = || files::cannot("write in", &folder.0);
        let create = |path| File::options().append(true).create_new(true).open(path);
        std::fs::create_dir_all(folder.working_folder()).with_context(cannot_write)?;
        let stdout = create(folder.stdout()).with_context(cannot_write)?;
        let stderr = create(folder.stderr()).with_context(cannot_write)?;
        copy_given_files(job, &folder.working_folder())?;

        let mut command = command_for(job, folder);
        command.stdin(stdin).stderr(stderr.try_clone()?);
        command.stdout(pipe.unwrap_or(stdout.try_clone()?.into()));
        let started = Instant::now();
        Ok(Process {
            job,
            folder,
            group: Group::spawn(command),
            started,
            next_sample: started + FIRST_SAMPLE,
            meter: Meter::default(),
            excused_seconds: 0.0,
            piped_bytes: 0,
            stdout,
            stderr,
        })
    }

    /// Whether it has ended or passed a limit.
    pub fn is_over(&mut self) -> Result<bool> {
        Ok(self.is_over_but_for_time()? || self.own_seconds() > self.job.limits.time_seconds)
    }

    /// Whether it has ended, or passed its limit of memory or of output.
    pub fn is_over_but_for_time(&mut self) -> Result<bool> {
        let Ok(group) = &self.group else { return Ok(true) };
        let has_ended = group.has_ended()?;
        if Instant::now() >= self.next_sample {
            self.meter.sample(group.leader);
            if let Role::Tool { .. } = self.job.role {
                self.next_sample = Instant::now() + BETWEEN_SAMPLES_OF_A_TOOL;
            }
        }
        Ok(has_ended
            || self.meter.peak_bytes > self.job.limits.memory_bytes()
            || self.passed_output_limit().is_some())
    }

    /// The time that it computed or slept, but not the time that it waited for a processor.
    fn own_seconds(&self) -> f64 {
        let elapsed = self.started.elapsed().as_secs_f64();
        let unhindered = elapsed - self.meter.queued_seconds() - self.excused_seconds;
        unhindered.max(self.meter.processor_seconds())
    }

    fn stdout_bytes(&self) -> u64 {
        let named =
            self.job.output_file.as_ref().map(|name| self.folder.working_folder().join(name));
        let in_named_file = named.and_then(|file| file.metadata().ok()).map_or(0, |it| it.len());
        length(&self.stdout).max(self.piped_bytes).max(in_named_file)
    }

    fn passed_output_limit(&self) -> Option<u64> {
        let limits = self.job.limits;
        let stderr_bytes = length(&self.stderr);
        let counted_stderr = if limits.output_includes_stderr { stderr_bytes } else { 0 };
        if self.stdout_bytes() + counted_stderr > limits.output_bytes() {
            return Some(limits.output_bytes());
        }
        Some(largest_file(limits)).filter(|&limit| stderr_bytes > limit)
    }

    /// Kills what is left of it.
    pub fn finish(self) -> Result<Usage> {
        let elapsed_seconds = self.started.elapsed().as_secs_f64();
        let own_seconds = self.own_seconds();
        let passed_output_limit = self.passed_output_limit();
        let output_bytes = self.stdout_bytes();
        let longest_stream = output_bytes.max(length(&self.stderr));
        let group = match self.group {
            Ok(group) => group,
            Err(error) => {
                let cannot = files::cannot("start", Path::new(&self.job.command[0]));
                let failure = Some(format!("{cannot}: {error}"));
                return Ok(Usage { failure, ..Usage::default() });
            }
        };
        let was_stopped = !group.has_ended()?;
        let ending = group.finish()?;

        let was_cut_short = group::file_size_limit().is_some_and(|most| longest_stream >= most);
        ensure!(
            !was_cut_short || passed_output_limit.is_some(),
            "{}: `ulimit -f` is too low",
            files::cannot("write in", &self.folder.0)
        );
        let processor_seconds = ending.processor_seconds.max(self.meter.processor_seconds());
        Ok(Usage {
            seconds: own_seconds.max(processor_seconds),
            elapsed_seconds,
            processor_seconds,
            memory_bytes: self.meter.peak_bytes.max(ending.peak_bytes),
            output_bytes,
            passed_output_limit,
            was_stopped,
            was_killed: !was_stopped
                && ending.status.signal().is_some_and(|it| KILLING.contains(&it)),
            status: ending.status.code(),
            failure: (!ending.status.success()).then(|| format!("it ended with {}", ending.status)),
        })
    }
}

pub fn command_for(job: &Job, folder: &RunFolder) -> Command {
    let mut command = job.to_command();

    match &job.role {
        Role::Tool { working_folder } => {
            command.current_dir(working_folder);
        }
        Role::Contest => {
            command.current_dir(folder.working_folder());
            // One byte more than the limit shows that the limit was passed.
            let file_bytes = largest_file(job.limits) + 1;
            group::limit_sizes(&mut command, job.most_stack_bytes(), file_bytes);
        }
    }
    command
}

/// The size of the largest file that a program may write. A problem's low output limit does not
/// hold for standard error, or for a scratch file.
fn largest_file(limits: Limits) -> u64 {
    limits.output_bytes().max(Limits::GENEROUS.output_bytes())
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |about| about.len())
}

pub fn copy_given_files(job: &Job, working_folder: &Path) -> Result<()> {
    for given in &job.given_files {
        let copy = working_folder.join(&given.name);
        // An earlier file of the same name may be read-only.
        let _ = std::fs::remove_file(&copy);
        std::fs::create_dir_all(copy.parent().unwrap_or(working_folder))
            .and_then(|()| std::fs::copy(&given.original, &copy))
            .with_context(|| files::cannot("copy", Path::new(&given.original)))?;
    }
    Ok(())
}
