//! Telling the caller what goes on.

use super::notes::{Note, Notebook};
use super::text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use std::cell::Cell;
use std::fmt::Arguments;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::Mutex;
use std::time::Duration;

/// Work that takes longer than this is announced.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

/// The notes that have been printed, so that none is printed twice.
static PRINTED: Mutex<Notebook> = Mutex::new(Notebook::new());
/// The notes that are held back, while [`gather_notes`] is at work.
static GATHERED: Mutex<Option<Notebook>> = Mutex::new(None);
/// The latest bar of progress. It is taken off the screen while anything else is printed.
static LATEST_BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

static ENDS_WITH_READER: AtomicBool = AtomicBool::new(false);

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
    let written = match current_bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        Err(_) if ENDS_WITH_READER.load(Relaxed) => {
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGPIPE)
        }
        _ => Ok(()),
    }
}

/// Lets a closed pipe, as after `| head`, end the program quietly. It suits a command that only
/// prints. Any other goes on unheard, so that it still writes the files that it was asked for.
pub fn end_with_reader() {
    ENDS_WITH_READER.store(true, Relaxed);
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

/// Prints an error with its causes.
pub fn report_error(error: &anyhow::Error) {
    tell!("error: {}", text::visible_lines(format!("{error:#}").trim_end()));
}

/// Says something that changes no verdict.
pub fn notice(message: &str) {
    if GATHERED.lock().unwrap().is_some() {
        return give(false, message, Vec::new());
    }
    tell!("note: {}", text::visible_lines(message));
}

/// Says why a verdict could differ from the judge's. It does so once, however often it is called.
pub fn warn(message: &str) {
    give(true, message, Vec::new());
}

/// A [`notice`] that `cause`, which follows a name in a sentence, holds for each of the `subjects`.
pub fn notice_about(subjects: impl IntoIterator<Item = String>, cause: &str) {
    give_if_any(false, cause, subjects.into_iter().collect());
}

/// A warning that `cause`, which follows a name in a sentence, holds for each of the `subjects`.
pub fn warn_about(subjects: impl IntoIterator<Item = String>, cause: &str) {
    give_if_any(true, cause, subjects.into_iter().collect());
}

/// Does `work`, and returns the notes and warnings that it would have printed, one for each cause.
pub fn gather_notes<T>(work: impl FnOnce() -> T) -> (T, Vec<Note>) {
    *GATHERED.lock().unwrap() = Some(Notebook::new());
    let result = work();
    (result, GATHERED.lock().unwrap().take().unwrap_or_default().into_notes())
}

fn give_if_any(is_warning: bool, cause: &str, subjects: Vec<String>) {
    if !subjects.is_empty() {
        give(is_warning, cause, subjects);
    }
}

fn give(is_warning: bool, cause: &str, subjects: Vec<String>) {
    let note = Note { is_warning, cause: cause.into(), subjects };
    if IS_HUSHED.get() {
        return;
    }
    if let Some(gathered) = GATHERED.lock().unwrap().as_mut() {
        gathered.add(note);
    } else if let Some(new) = PRINTED.lock().unwrap().add(note) {
        tell!("{}", new.line());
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
    let is_gathering = GATHERED.lock().unwrap().is_some();
    if is_gathering || current_bar().is_some_and(|bar| !bar.is_hidden()) {
        return work();
    }
    let (_dropped_when_done, done) = channel::<()>();
    let message = format!("{doing}...");
    std::thread::spawn(move || {
        if done.recv_timeout(LONGEST_SILENCE) == Err(RecvTimeoutError::Timeout) {
            tell!("note: {}", text::visible(&message));
        }
    });
    work()
}
