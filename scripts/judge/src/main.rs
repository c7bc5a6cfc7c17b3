//! The local judge behind the scripts. `scripts/README.md` is its manual.

mod cases;
mod commands;
mod compile;
mod download;
mod draw;
mod kit;
mod problem;
mod project;
mod report;
mod run;
mod solution;
mod sprint;
mod text;
mod verdict;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
enum Command {
    /// Judge solutions on their cases. With no argument, run the Cargo tests first
    #[command(bin_name = "scripts/test.sh")]
    Test(commands::test::Options),
    /// Fetch the samples and the judge data from Aizu Online Judge
    #[command(bin_name = "scripts/download.sh")]
    Download(download::Options),
    /// Rank solutions by cases passed and by time, and show where they differ
    #[command(bin_name = "scripts/compare.sh")]
    Compare(commands::compare::Options),
    /// Find a small input that a solution gets wrong
    #[command(bin_name = "scripts/stress.sh")]
    Stress(commands::stress::Options),
    /// Draw a board with a shortest route
    #[command(bin_name = "scripts/show.sh")]
    Show(commands::show::Options),
    /// Add the crate and the folder of a new problem
    #[command(bin_name = "scripts/new.sh")]
    New(commands::new::Options),
}

fn main() -> ExitCode {
    let outcome = if std::env::args_os().nth(1).is_some_and(|word| word == run::LAUNCHER) {
        run::serve().map(|()| true)
    } else {
        // SAFETY: no other thread runs yet, and the default action needs no handler.
        // It makes `| head` end the judge quietly.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        dispatch(Command::parse())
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
fn dispatch(command: Command) -> anyhow::Result<bool> {
    let project = project::Project::find();
    match command {
        Command::Test(options) => commands::test::run(&project, &options),
        Command::Download(options) => download::run(&project, &options),
        Command::Compare(options) => commands::compare::run(&project, &options),
        Command::Stress(options) => commands::stress::run(&project, &options),
        Command::Show(options) => commands::show::run(&project, &options),
        Command::New(options) => commands::new::run(&project, &options),
    }
}
