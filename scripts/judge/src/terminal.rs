//! Telling the caller what goes on.

use crate::text;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::time::Duration;

/// Drawn on standard error, and only if that is a terminal.
pub fn progress(steps: usize, message: &str) -> ProgressBar {
    let look = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").unwrap();
    let bar = ProgressBar::new(steps as u64).with_style(look).with_message(text::visible(message));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

pub fn notice(message: &str) {
    eprintln!("note: {}", text::visible_lines(message));
}

/// Does `work`, and says what it is if it takes a while.
pub fn while_waiting<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    const PATIENCE: Duration = Duration::from_secs(2);
    let (_working, done) = channel::<()>();
    let message = format!("{doing}...");
    std::thread::spawn(move || {
        if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            notice(&message);
        }
    });
    work()
}
