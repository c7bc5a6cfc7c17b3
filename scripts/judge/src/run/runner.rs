//! The judge's side: start a launcher, and ask it for runs.

use super::protocol::{send, Job, Request, Usage, LAUNCHER, OUTPUT_LIMIT};
use crate::files;
use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Mutex;

pub struct Run {
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// Its end only.
    pub stderr: String,
}

pub struct Runner {
    socket: BufReader<UnixStream>,
    /// Its place in `LAUNCHERS`.
    number: usize,
    /// The launcher's, which removes it.
    scratch: PathBuf,
    runs: usize,
}

/// Every launcher started, so that a signal can wait for them all to clean up.
static LAUNCHERS: Mutex<Vec<(UnixStream, Child)>> = Mutex::new(Vec::new());

impl Runner {
    pub fn start() -> Result<Runner> {
        let mut launchers = LAUNCHERS.lock().unwrap();
        let number = launchers.len();
        if number == 0 {
            clean_up_on_signal()?;
        }
        let (socket, far_end) = UnixStream::pair()?;
        // Not `current_exe`: on Linux that leads nowhere once `cargo test` has relinked the judge.
        let judge = std::env::args_os().next().context("the judge has no path")?;
        let launcher = Command::new(judge)
            .arg(LAUNCHER)
            .stdin(OwnedFd::from(far_end))
            // Out of Ctrl-C's reach, so that it lives to clean up.
            .process_group(0)
            .spawn()
            .context("cannot start the launcher")?;
        launchers.push((socket.try_clone()?, launcher));
        drop(launchers);

        let mut runner =
            Runner { socket: BufReader::new(socket), number, scratch: PathBuf::new(), runs: 0 };
        runner.scratch = runner.receive::<OsString>()?.into();
        Ok(runner)
    }

    pub fn run(&mut self, job: Job, input: &Path) -> Result<Run> {
        // Each run has a folder of its own, so that none finds what another left.
        self.runs += 1;
        let folder = self.scratch.join(format!("run-{}", self.runs));
        send(
            self.socket.get_ref(),
            &Request { job, input: input.into(), folder: folder.clone().into() },
        )?;
        let run = collect(self.receive()?, &folder);
        let _ = std::fs::remove_dir_all(folder);
        run
    }

    /// A place for a file that is removed however the judge ends.
    pub fn scratch_file(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    fn receive<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        let mut line = String::new();
        self.socket.read_line(&mut line)?;
        let reply: Result<T, String> =
            serde_json::from_str(&line).context("the launcher stopped")?;
        reply.map_err(anyhow::Error::msg)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        hang_up(&mut LAUNCHERS.lock().unwrap()[self.number]);
    }
}

fn clean_up_on_signal() -> Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Holding the lock keeps the main thread from reporting the closed socket.
            let mut launchers = LAUNCHERS.lock().unwrap();
            launchers.iter_mut().for_each(hang_up);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Returns once the launcher has cleaned up. It may be gone already.
fn hang_up((socket, launcher): &mut (UnixStream, Child)) {
    let _ = socket.shutdown(Shutdown::Write);
    let _ = launcher.wait();
}

fn collect(usage: Usage, folder: &Path) -> Result<Run> {
    // On a full disk a program's writes fail, and few programs say so.
    files::ensure_room(folder)?;
    let stdout = match usage.output_bytes {
        0..=OUTPUT_LIMIT => files::read(&folder.join("stdout"))?,
        _ => Vec::new(),
    };
    Ok(Run { usage, stdout, stderr: files::read_end(&folder.join("stderr"))? })
}
