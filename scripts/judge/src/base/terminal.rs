//! Telling the caller what goes on.

use super::text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt::Arguments;
use std::io::Write;
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::Mutex;
use std::time::Duration;

/// Work that takes longer than this is announced.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

static WARNINGS_GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
/// It is taken off the screen while anything else is printed.
static LATEST_BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

thread_local! {
    static IS_HUSHED: Cell<bool> = const { Cell::new(false) };
}

/// `println!`, except that a failure to write is the judge's own error and not a panic.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => {
        $crate::base::terminal::print(format_args!("{}\n", format_args!($($format)*)))
    };
}

/// `eprintln!`, except that a failure to write is the judge's own error and not a panic.
#[macro_export]
macro_rules! tell {
    ($($format:tt)*) => {
        $crate::base::terminal::print_aside(format_args!("{}\n", format_args!($($format)*)))
    };
}

pub use {say, tell};

pub fn print(text: Arguments) {
    if let Err(error) = write_clear_of_the_bar(std::io::stdout(), text) {
        tell!("error: cannot write the output: {error}");
        std::process::exit(2);
    }
}

/// Prints on standard error.
pub fn print_aside(text: Arguments) {
    if write_clear_of_the_bar(std::io::stderr(), text).is_err() {
        std::process::exit(2);
    }
}

fn write_clear_of_the_bar(mut stream: impl Write, text: Arguments) -> std::io::Result<()> {
    let mut write = || stream.write_all(text.to_string().as_bytes()).and_then(|()| stream.flush());
    match current_bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

fn current_bar() -> Option<ProgressBar> {
    LATEST_BAR.lock().unwrap().as_ref()?.upgrade()
}

/// A bar on standard error, which is drawn only if that is a terminal.
pub fn progress(steps: usize, message: &str) -> ProgressBar {
    let look = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").unwrap();
    let bar = ProgressBar::new(steps as u64)
        .with_style(look)
        .with_message(text::visible(message))
        .with_finish(ProgressFinish::AndClear);
    *LATEST_BAR.lock().unwrap() = Some(bar.downgrade());
    bar
}

pub fn notice(message: &str) {
    tell!("note: {}", text::visible_lines(message));
}

/// The same warning is given only once, however often its cause is met.
pub fn warn(message: &str) {
    let is_due = !IS_HUSHED.get() && WARNINGS_GIVEN.lock().unwrap().insert(message.into());
    if is_due {
        tell!("warning: {}", text::visible_lines(message));
    }
}

/// Does `work` and drops its warnings. It is for a look at files that the caller did not ask about.
pub fn without_warnings<T>(work: impl FnOnce() -> T) -> T {
    let was_hushed = IS_HUSHED.replace(true);
    let result = work();
    IS_HUSHED.set(was_hushed);
    result
}

/// Does `work`. If that takes a while and no bar shows progress, a note says what it is `doing`.
pub fn while_waiting<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    if current_bar().is_some_and(|bar| !bar.is_hidden()) {
        return work();
    }
    let (_dropped_when_done, done) = channel::<()>();
    let message = format!("{doing}...");
    std::thread::spawn(move || {
        if done.recv_timeout(LONGEST_SILENCE) == Err(RecvTimeoutError::Timeout) {
            notice(&message);
        }
    });
    work()
}
