//! Puts a bundle on the clipboard, since most judges take it by pasting.
//!
//! On Linux the clipboard holds no text itself, and asks the program that copied it. So the copying
//! is left to a *holder*: this program again, which stays until something else is copied.

use super::request::Bundle;
use crate::base::files;
use crate::base::terminal::{self, say, tell};
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The first argument of a holder.
pub const HOLDER_FLAG: &str = "--hold-clipboard";
/// What a holder prints once the text can be pasted. Any other line says why it cannot.
const READY: &str = "ready";
/// The time between two looks at whether the text is still on the clipboard.
const PAUSE: Duration = Duration::from_secs(5);

impl Bundle {
    /// Copies its text. If that fails, a warning leads to the file that it is `saved_in`, or else
    /// to one in the cache.
    pub fn copy(&self, saved_in: Option<&Path>) -> Result<()> {
        let cached = super::request::save_in_cache(&self.file_name, &self.text)?;
        match start_holder(&cached) {
            Ok(()) => tell!("It is on the clipboard."),
            Err(cause) => terminal::warn(&format!(
                "there is no clipboard, so nothing was copied ({cause:#}). The file is {}",
                files::shown(saved_in.unwrap_or(&cached))
            )),
        }
        Ok(())
    }
}

fn start_holder(file: &Path) -> Result<()> {
    let mut holder = Command::new(std::env::current_exe()?);
    holder.arg(HOLDER_FLAG).stdin(File::open(file)?).stdout(Stdio::piped()).stderr(Stdio::null());
    // It must outlast a Ctrl-C at this terminal, and keep no folder in use.
    let report = holder.process_group(0).current_dir("/").spawn()?.stdout;
    let line = report.and_then(|report| BufReader::new(report).lines().next());
    let line = line.context("the copying ended without a word")??;
    ensure!(line == READY, line);
    Ok(())
}

/// Does a holder's work, for the text on standard input.
pub fn hold() -> Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let copy = |mut clipboard: arboard::Clipboard| clipboard.set_text(&text).map(|()| clipboard);
    let copied = arboard::Clipboard::new().and_then(copy);
    say!("{}", copied.as_ref().map_or_else(ToString::to_string, |_| READY.into()));
    // The library's own way to wait would outlast the display.
    let mut clipboard = copied?;
    while cfg!(target_os = "linux") && clipboard.get_text().is_ok_and(|held| held == text) {
        std::thread::sleep(PAUSE);
    }
    Ok(())
}
