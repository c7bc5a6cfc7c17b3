//! Ending on a signal, once the launchers have cleaned up.

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::low_level::emulate_default_handler;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Mutex;

/// Every launcher started, so that a signal can wait for them all to clean up.
pub static LAUNCHERS: Mutex<Vec<(UnixStream, Child)>> = Mutex::new(Vec::new());

static OUTLIVES_CTRL_C: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn clean_up_on_signal() -> Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            // Holding the lock keeps the main thread from reporting the closed socket.
            let mut launchers = LAUNCHERS.lock().unwrap();
            IS_INTERRUPTED.store(true, SeqCst);
            // A launcher that ends between two requests must not take the judge with it.
            let _ = signal_hook::flag::register(libc::SIGPIPE, std::sync::Arc::new(false.into()));
            launchers.iter_mut().for_each(hang_up);
            if signal != SIGINT || !OUTLIVES_CTRL_C.swap(false, SeqCst) {
                let _ = emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// Returns once the launcher has cleaned up. It may be gone already.
pub fn hang_up((socket, launcher): &mut (UnixStream, Child)) {
    let _ = socket.shutdown(Shutdown::Write);
    let _ = launcher.wait();
}

/// From now on, the first Ctrl-C only makes all runs fail.
pub fn outlive_ctrl_c() {
    OUTLIVES_CTRL_C.store(true, SeqCst);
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
