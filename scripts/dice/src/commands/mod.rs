//! One module for each subcommand: its flags, and the order of its steps.

mod bundle;
mod compare;
mod contest;
mod download;
mod new;
mod operands;
mod run;
mod show;
mod stress;
mod submit;
mod test;
pub mod trial;
mod watch;

use crate::base::{terminal, Checkout};
use anyhow::Result;
use clap::Parser;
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
    New(new::Options),
    Download(download::Options),
    Run(run::Options),
    Test(test::Options),
    Stress(stress::Options),
    Show(show::Options),
    Compare(compare::Options),
    Contest(contest::Options),
    Bundle(bundle::Options),
    Submit(submit::Options),
}

impl Command {
    /// Does the job, and tells whether all went well.
    pub fn run(&self, checkout: &Checkout) -> Result<bool> {
        // These leave no file behind, and so are of no use once nobody reads their output.
        if matches!(
            self,
            Command::Test(_)
                | Command::Compare(_)
                | Command::Contest(contest::Options { html: None, .. })
        ) {
            terminal::end_with_reader();
        }
        match self {
            Command::New(options) => new::run(checkout, options),
            Command::Download(options) => download::run(checkout, options),
            Command::Run(options) => std::process::exit(run::run(checkout, options)?),
            Command::Test(options) if options.watch => watch::run(checkout, options),
            Command::Test(options) => test::run(checkout, options),
            Command::Stress(options) => stress::run(checkout, options),
            Command::Show(options) => show::run(checkout, options),
            Command::Compare(options) => compare::run(checkout, options),
            Command::Contest(options) => contest::run(checkout, options),
            Command::Bundle(options) => bundle::run(checkout, options),
            Command::Submit(options) => submit::run(checkout, options),
        }
    }
}
