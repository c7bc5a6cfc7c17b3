//! What the `main` of every script's program does.

use crate::base::terminal::tell;
use crate::base::text;
use crate::base::{Checkout, Rejected};
use crate::run;
use anyhow::Result;
use std::process::ExitCode;
use std::sync::OnceLock;

const PASSWORD_VARIABLE: &str = "AOJ_PASSWORD";
static PASSWORD: OnceLock<Option<String>> = OnceLock::new();

/// The caller's password for AOJ. It is taken out of the environment at the start, so that no
/// solution or compiler gets it.
pub fn password() -> Option<&'static str> {
    PASSWORD.get()?.as_deref()
}

/// Runs a command, and turns its result into an exit status. `dispatch` gets the first argument,
/// and tells whether all went well.
pub fn main(dispatch: impl FnOnce(&Checkout, &str) -> Result<bool>) -> ExitCode {
    PASSWORD.get_or_init(|| std::env::var(PASSWORD_VARIABLE).ok());
    std::env::remove_var(PASSWORD_VARIABLE);
    let command = std::env::args_os().nth(1).unwrap_or_default();
    // Past `ulimit -f`, a write then fails instead of killing the judge. Unlike ignoring the
    // signal, a handler is not passed on to solutions.
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(false.into()),
    );
    let outcome = if command == run::LAUNCHER_FLAG {
        run::serve().map(|()| true)
    } else {
        dispatch(&Checkout::find(), &command.to_string_lossy())
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            report(&error);
            ExitCode::from(if error.is::<Rejected>() { 1 } else { 2 })
        }
    }
}

/// Prints an error with its causes.
pub fn report(error: &anyhow::Error) {
    tell!("error: {}", text::visible_lines(format!("{error:#}").trim_end()));
}

/// The command's flags. Each command is parsed as a program of its own, so that its usage names
/// its script.
pub fn options<Options: clap::Parser>() -> Options {
    Options::parse_from(std::env::args_os().skip(1))
}
