//! The launcher's side: start one program at a time, watch it, and leave nothing behind.

use super::protocol::{send, Request, Usage, OUTPUT_LIMIT};
use super::system;
use crate::files;
use anyhow::{bail, Context, Result};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// How often time, memory and output are looked at. An exit is noticed at once.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };

struct Launcher {
    judge: UnixStream,
    /// Readable when a child has ended.
    exits: UnixStream,
    scratch: tempfile::TempDir,
}

pub fn serve() -> Result<()> {
    let judge = UnixStream::from(std::io::stdin().as_fd().try_clone_to_owned()?);
    let (exits, on_exit) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, on_exit)?;
    system::adopt_orphans();
    let scratch = tempfile::Builder::new().prefix("judge-").tempdir()?;
    std::fs::create_dir(scratch.path().join("work"))?;
    let launcher = Launcher { judge, exits, scratch };

    send(&launcher.judge, &launcher.scratch.path().as_os_str())?;
    for line in BufReader::new(&launcher.judge).lines().map_while(Result::ok) {
        let usage = launcher.run(&serde_json::from_str(&line)?);
        if send(&launcher.judge, &usage.map_err(|error| format!("{error:#}"))).is_err() {
            break;
        }
    }
    Ok(())
}

impl Launcher {
    fn run(&self, Request { command, input, limits }: &Request) -> Result<Usage> {
        // Files, not pipes: nobody has to drain them, and a child left behind cannot hold them up.
        let outputs = [self.fresh_file("stdout")?, self.fresh_file("stderr")?];
        let sizes = || outputs.iter().map(|file| file.metadata().map_or(0, |about| about.len()));
        let output_bytes = || sizes().max().unwrap_or(0);
        let mut program = Command::new(&command[0]);
        program
            .args(&command[1..])
            .current_dir(self.scratch.path().join("work"))
            // A backtrace would push the panic's message out of the tail that is shown.
            .env_remove("RUST_BACKTRACE")
            .stdin(File::open(input).with_context(|| files::cannot("read", Path::new(input)))?)
            .stdout(outputs[0].try_clone()?)
            .stderr(outputs[1].try_clone()?);

        let started = Instant::now();
        let group = match system::Group::spawn(program, limits.memory_bytes(), OUTPUT_LIMIT + 1) {
            Ok(group) => group,
            Err(error) => {
                let failure =
                    Some(format!("{}: {error}", files::cannot("start", Path::new(&command[0]))));
                return Ok(Usage { seconds: 0.0, memory_bytes: 0, output_bytes: 0, failure });
            }
        };
        let mut resident = 0;
        loop {
            self.wait_a_tick()?;
            if group.has_ended()? {
                break;
            }
            resident = resident.max(group.resident_bytes());
            let late = started.elapsed().as_secs_f64() > limits.time_seconds.0;
            if late || resident > limits.memory_bytes() || output_bytes() > OUTPUT_LIMIT {
                break;
            }
        }
        let elapsed = started.elapsed().as_secs_f64();
        let ending = group.finish()?;
        Ok(Usage {
            seconds: elapsed.max(ending.processor_seconds),
            memory_bytes: resident.max(ending.peak_bytes),
            output_bytes: output_bytes(),
            failure: (!ending.status.success()).then(|| format!("it ended with {}", ending.status)),
        })
    }

    fn wait_a_tick(&self) -> Result<()> {
        let mut watched =
            [&self.judge, &self.exits].map(|socket| PollFd::new(socket, PollFlags::IN));
        rustix::io::retry_on_intr(|| poll(&mut watched, Some(&TICK)))?;
        let [hung_up, exited] = watched.map(|socket| !socket.revents().is_empty());
        if hung_up {
            bail!("interrupted");
        }
        if exited {
            let _drained = (&self.exits).read(&mut [0; 64])?;
        }
        Ok(())
    }

    /// A new file, since something that escaped the last run may still write to the old one.
    fn fresh_file(&self, name: &str) -> Result<File> {
        let path = self.scratch.path().join(name);
        let _ = std::fs::remove_file(&path);
        Ok(File::options().append(true).create_new(true).open(path)?)
    }
}
