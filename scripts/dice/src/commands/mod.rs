//! One module for each subcommand: its flags, and the order of its steps.

mod bundle;
mod case;
mod compare;
mod contest;
mod download;
mod new;

mod pairs;
mod run;
mod show;
mod stress;
mod submit;
mod test;
pub mod trial;
mod upkeep;
mod watch;

use crate::base::terminal;
use anyhow::Result;
use clap::{CommandFactory, Parser};
use std::path::PathBuf;

/// Judge, compare, stress-test, bundle and submit a team's contest solutions
#[derive(Parser)]
#[command(name = "dice", version)]
pub struct Call {
    /// The checkout whose problems and solutions go by their names. The scripts give this.
    #[arg(long, hide = true)]
    pub project: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a short dice.toml in the working folder, for the settings that a team shares
    Init,
    New(new::Options),
    Download(download::Options),
    Run(run::Options),
    Test(test::Options),
    Case(case::Options),
    Stress(stress::Options),
    Show(show::Options),
    Compare(compare::Options),
    Contest(contest::Options),
    Bundle(bundle::Options),
    Submit(submit::Options),
    /// Empty the cache of builds and kept results
    Clean,
    /// Print the script that completes these commands in a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// Does the job, and tells whether all went well.
    pub fn run(&self) -> Result<bool> {
        // It leaves no file behind, and so is of no use once nobody reads its output.
        if let Command::Test(_) = self {
            terminal::end_with_reader();
        }
        match self {
            Command::Init => upkeep::init(),
            Command::Clean => upkeep::clean(),
            Command::Completions { shell } => upkeep::completions(*shell, Call::command()),
            Command::New(options) => new::run(options),
            Command::Download(options) => download::run(options),
            Command::Run(options) => std::process::exit(run::run(options)?),
            Command::Test(options) if options.watch => watch::run(options),
            Command::Test(options) => test::run(options),
            Command::Stress(options) => stress::run(options),
            Command::Case(options) => case::run(options),
            Command::Show(options) => show::run(options),
            Command::Compare(options) => compare::run(options),
            Command::Contest(options) => contest::run(options),
            Command::Bundle(options) => bundle::run(options),
            Command::Submit(options) => submit::run(options),
        }
    }
}
