//! Ending on a signal, once the launchers have cleaned up.

use anyhow::{ensure, Context, Result};
use rustix::process::{kill_process, Pid, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

/// The launchers that are running, by their process id.
static LAUNCHERS: Mutex<BTreeMap<u32, RunningLauncher>> = Mutex::new(BTreeMap::new());

/// The program that gets the signals in place of the judge, while `dice run` runs one.
static RECIPIENT: Mutex<Option<Pid>> = Mutex::new(None);

static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static OUTLIVES_CTRL_C: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

struct RunningLauncher {
    socket: UnixStream,
    process: Child,
}

impl RunningLauncher {
    /// Returns once the launcher has cleaned up. It may be gone already.
    fn hang_up(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.process.wait();
    }
}

/// A launcher that a signal to the judge will wait for. Dropping this ends it too.
pub struct Watched {
    process_id: u32,
}

impl Watched {
    /// Starts a launcher. `socket` is the judge's end of the one that the launcher listens on.
    pub fn spawn(mut launcher: Command, socket: &UnixStream) -> Result<Watched> {
        let mut launchers = LAUNCHERS.lock().unwrap();
        ensure_not_interrupted()?;
        watch_for_signals()?;
        let socket = socket.try_clone()?;
        let process = launcher.spawn().context("cannot start the launcher")?;
        let process_id = process.id();
        launchers.insert(process_id, RunningLauncher { socket, process });
        Ok(Watched { process_id })
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        if let Some(mut launcher) = LAUNCHERS.lock().unwrap().remove(&self.process_id) {
            launcher.hang_up();
        }
    }
}

fn watch_for_signals() -> Result<()> {
    if IS_WATCHING.swap(true, SeqCst) {
        return Ok(());
    }
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    std::thread::spawn(move || signals.forever().for_each(clean_up_and_end));
    Ok(())
}

/// Starts a program, and leaves it to that program what a signal to the judge does.
pub fn pass_on_to(start: impl FnOnce() -> Result<Child>) -> Result<Child> {
    let mut recipient = RECIPIENT.lock().unwrap();
    watch_for_signals()?;
    let child = start()?;
    *recipient = Some(Pid::from_child(&child));
    Ok(child)
}

pub fn stop_passing_on() {
    *RECIPIENT.lock().unwrap() = None;
}

fn pass_on(signal: i32, program: Pid) {
    // A terminal has sent these to the program already.
    let is_from_a_key = [SIGINT, SIGQUIT].contains(&signal) && std::io::stderr().is_terminal();
    if let Some(signal) = Signal::from_named_raw(signal).filter(|_| !is_from_a_key) {
        let _ = kill_process(program, signal);
    }
}

fn clean_up_and_end(signal: i32) {
    if let Some(program) = *RECIPIENT.lock().unwrap() {
        return pass_on(signal, program);
    }
    // Holding the lock keeps the other threads from reporting their closed sockets as errors.
    let mut launchers = LAUNCHERS.lock().unwrap();
    IS_INTERRUPTED.store(true, SeqCst);
    // A write to a launcher that has just ended must not kill the judge.
    let _ = signal_hook::flag::register(SIGPIPE, Arc::new(false.into()));
    launchers.values_mut().for_each(RunningLauncher::hang_up);
    if signal != SIGINT || !OUTLIVES_CTRL_C.swap(false, SeqCst) {
        let _ = emulate_default_handler(signal);
    }
}

/// Makes the first Ctrl-C fail all runs and not end the judge, so that what is known can be
/// printed.
pub fn outlive_ctrl_c() -> Result<()> {
    OUTLIVES_CTRL_C.store(true, SeqCst);
    watch_for_signals()
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

/// Ends as Ctrl-C would have, so that a calling script stops too.
pub fn end_if_interrupted() {
    if is_interrupted() {
        let _ = emulate_default_handler(SIGINT);
    }
}

/// Keeps new work from starting after Ctrl-C.
pub fn ensure_not_interrupted() -> Result<()> {
    ensure!(!is_interrupted(), "interrupted");
    Ok(())
}
