//! The local judge behind the scripts. `scripts/README.md` is its manual.

mod cases;
mod check;
mod commands;
mod download;
mod draw;
mod encoding;
mod files;
mod judging;
mod kit;
mod language;
mod limits;
mod parallel;
mod problem;
mod project;
mod report;
mod run;
mod shell;
mod solution;
mod text;
mod units;
mod verdict;

use std::process::ExitCode;

fn main() -> ExitCode {
    let command = std::env::args_os().nth(1).unwrap_or_default();
    let outcome = if command == run::LAUNCHER {
        run::serve().map(|()| true)
    } else {
        // SAFETY: no other thread runs yet, and the default action needs no handler.
        // It makes `| head` end the judge quietly.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        dispatch(&command.to_string_lossy())
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {}", text::visible_lines(format!("{error:#}").trim_end()));
            ExitCode::from(2)
        }
    }
}

/// Whether all went well. An error is a wrong call or a broken project, never a verdict.
fn dispatch(command: &str) -> anyhow::Result<bool> {
    let project = project::Project::find();
    match command {
        "test" => commands::test::run(&project, &options()),
        "download" => download::run(&project, &options()),
        "compare" => commands::compare::run(&project, &options()),
        "stress" => commands::stress::run(&project, &options()),
        "show" => commands::show::run(&project, &options()),
        "new" => commands::new::run(&project, &options()),
        _ => anyhow::bail!("run the judge through the scripts in scripts/"),
    }
}

/// Each command is parsed as a program of its own, so that its usage names its script.
fn options<Options: clap::Parser>() -> Options {
    Options::parse_from(std::env::args_os().skip(1))
}
