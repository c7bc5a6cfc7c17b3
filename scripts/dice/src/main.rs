//! `dice` judges, compares, bundles and submits a contest team's solutions.
//!
//! Each module is one job, and uses only those that are listed below it.
//!
//! | Module | Its job |
//! | --- | --- |
//! | [`commands`] | One module for each subcommand: its flags, and the order of its steps. |
//! | [`online`] | HTTP, Aizu Online Judge, and the browser's posts. |
//! | [`bundle`] | From a solution to the one file that is submitted. |
//! | [`report`] | What people and programs read: lines, tables, pictures, JSON and a page. |
//! | [`generate`] | Making up inputs and their answers, with a kit or with a team's generator. |
//! | [`judging`] | Verdicts: one case, a suite of cases, checkers, and the jury's expectations. |
//! | [`language`] | From source to program: one toolchain for each language, and its builds. |
//! | [`locate`] | The one rule for which problem a file is for. |
//! | [`problem`] | From a folder to a problem, with one reader for each format. |
//! | [`source`] | The kinds of file, which are told by their names. |
//! | [`run`] | Running a process under limits, and leaving nothing of it behind. |
//! | [`settings`] | `dice.toml`, and the tables of languages and judges that lie under it. |
//! | [`cache`] | The folder that holds builds and kept results, within its size. |
//! | [`base`] | Files, the terminal, text, units, verdicts and limits. |

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

mod base;
mod bundle;
mod cache;
mod commands;
mod generate;
mod judging;
mod language;
mod locate;
mod online;
mod problem;
mod report;
mod run;
mod settings;
mod source;

use anyhow::Result;
use base::{project, terminal, Rejected};
use clap::Parser;
use signal_hook::consts::SIGXFSZ;
use std::process::ExitCode;
use std::sync::Arc;

fn main() -> ExitCode {
    match start() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            terminal::report_error(&error);
            ExitCode::from(if error.is::<Rejected>() { 1 } else { 2 })
        }
    }
}

fn start() -> Result<bool> {
    online::submit::credentials::hide_password();
    // Past `ulimit -f`, a write then fails instead of killing the judge. Unlike ignoring the
    // signal, a handler is not passed on to solutions.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(false.into()));
    // The launcher must stay small, so it is told apart before any flag is parsed.
    if std::env::args_os().nth(1).is_some_and(|first| first == run::LAUNCHER_FLAG) {
        return run::serve().map(|()| true);
    }
    if std::env::args_os().nth(1).is_some_and(|first| first == bundle::clipboard::HOLDER_FLAG) {
        return bundle::clipboard::hold().map(|()| true);
    }
    let call = commands::Call::parse();
    if let Some(root) = call.project {
        project::enter(root);
    }
    call.command.run()
}
