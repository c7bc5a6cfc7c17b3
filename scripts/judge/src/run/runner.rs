//! The judge's side: start a launcher, and ask it for runs.

use super::protocol::{send, Request, Usage, LAUNCHER, OUTPUT_LIMIT};
use crate::limits::Limits;
use crate::{files, text};
use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Mutex;

pub struct Run {
    pub usage: Usage,
    /// Normalised.
    pub stdout: Vec<u8>,
    /// The last lines, safe to print.
    pub stderr: String,
}

pub struct Runner {
    socket: BufReader<UnixStream>,
    /// Its place in `LAUNCHERS`.
    number: usize,
    /// The launcher's, which removes it.
    scratch: PathBuf,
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

        let mut runner = Runner { socket: BufReader::new(socket), number, scratch: PathBuf::new() };
        runner.scratch = runner.receive::<OsString>()?.into();
        Ok(runner)
    }

    pub fn run(&mut self, command: Vec<OsString>, input: &Path, limits: Limits) -> Result<Run> {
        let request = Request { command, input: input.into(), limits };
        send(self.socket.get_ref(), &request)?;
        let usage = self.receive::<Result<Usage, String>>()?.map_err(anyhow::Error::msg)?;
        let stdout = match usage.output_bytes {
            0..=OUTPUT_LIMIT => files::read_saved(&self.scratch.join("stdout"))?,
            _ => Vec::new(),
        };
        Ok(Run { usage, stdout, stderr: tail(&self.scratch.join("stderr"))? })
    }

    /// A place for a file that is removed however the judge ends.
    pub fn scratch_file(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    fn receive<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        let mut line = String::new();
        self.socket.read_line(&mut line)?;
        serde_json::from_str(&line).context("the launcher stopped")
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

fn tail(path: &Path) -> Result<String> {
    const LINES: usize = 10;
    let (mut file, mut end) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(2000)))?;
    file.read_to_end(&mut end)?;
    let end = text::visible_lines(String::from_utf8_lossy(&end).trim());
    let start = end.rmatch_indices('\n').nth(LINES - 1).map_or(0, |(at, _)| at + 1);
    Ok(end[start..].into())
}
