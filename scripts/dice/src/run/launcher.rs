//! The launcher's side: start one program at a time, watch it, and leave nothing behind.

use super::dialogue::converse;
use super::group;
use super::messages::{send, Input, Reply, Request};
use super::process::{Process, RunFolder};
use crate::base::files;
use anyhow::{bail, Context, Result};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;

/// How often time, memory and output are looked at. An exit is noticed at once.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };

struct Launcher {
    /// Requests come in here, and it closes when the judge ends.
    socket: UnixStream,
    /// Readable when a child has ended.
    exits: UnixStream,
}

pub fn serve() -> Result<()> {
    let socket = UnixStream::from(std::io::stdin().as_fd().try_clone_to_owned()?);
    let (exits, on_exit) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, on_exit)?;
    group::adopt_orphans();
    let launcher = Launcher { socket, exits };
    let scratch = tempfile::Builder::new().prefix("judge-").tempdir();
    let scratch_path = scratch.as_ref().map(|scratch| scratch.path().as_os_str());
    send(
        &launcher.socket,
        &scratch_path.map_err(|error| format!("cannot make a scratch folder: {error}")),
    )?;

    for line in BufReader::new(&launcher.socket).lines().map_while(Result::ok) {
        let reply = launcher.run(&serde_json::from_str(&line)?);
        if send(&launcher.socket, &reply.map_err(|error| format!("{error:#}"))).is_err() {
            break;
        }
    }
    Ok(())
}

impl Launcher {
    fn run(&self, request: &Request) -> Result<Reply> {
        let folder = RunFolder(request.folder.clone().into());
        let input = match &request.input {
            Input::File(input) => Path::new(input),
            Input::Interactor(interactor) => {
                return converse(&request.job, interactor, &folder, || self.wait_a_tick())
            }
        };
        let stdin = File::open(input).with_context(|| files::cannot("read", input))?;
        let mut process = Process::start(&request.job, &folder, stdin.into(), None)?;
        loop {
            self.wait_a_tick()?;
            if process.is_over()? {
                return Ok(Reply { usage: process.finish()?, interaction: None });
            }
        }
    }

    fn wait_a_tick(&self) -> Result<()> {
        let mut watched =
            [&self.socket, &self.exits].map(|socket| PollFd::new(socket, PollFlags::IN));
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
}
