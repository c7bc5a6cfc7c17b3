//! bundle.sh: one file to submit.

use crate::bundle::{bundle, kib, Bundle, Request};
use anyhow::Result;
use clap::Parser;
use judge::base::terminal::tell;
use judge::base::Checkout;
use judge::base::{files, terminal};
use judge::problem::{Overrides, Problem};
use std::path::PathBuf;

const AFTER_HELP: &str = "\
Examples:
  scripts/bundle.sh traveling-cube -o main.rs
  scripts/bundle.sh a.rs --judge atcoder --problem ./abc400/a -o main.rs

Manual: scripts/docs/bundling.md";

/// Put a Rust solution and its libraries into one file, and check it as its online judge builds it
#[derive(Parser)]
#[command(bin_name = "scripts/bundle.sh", after_help = AFTER_HELP)]
pub struct Options {
    /// The solution: a binary or an example of the workspace, or any Rust file
    #[arg(value_name = "NAME|FILE.rs")]
    solution: String,
    /// Write the bundle here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Run the bundle on the cases of this problem: a name in testcases/, or any folder [default:
    /// NAME]
    #[arg(long)]
    problem: Option<String>,
    /// Write the bundle without compiling or running it
    #[arg(long)]
    no_verify: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<bool> {
    let problem =
        options.problem.as_ref().map(|name| Problem::load(checkout, name, None)).transpose()?;
    let request = Request {
        solution: &options.solution,
        online_judge: options.overrides.judge.as_deref(),
        problem: problem.as_ref(),
        overrides: &options.overrides,
        verifies: !options.no_verify,
        output: options.output.as_deref(),
    };
    let Bundle { text, destination } = bundle(checkout, &request)?;
    match &options.output {
        Some(path) => files::write(path, text.as_bytes())?,
        None => terminal::print(format_args!("{text}")),
    }
    tell!("{} ({} bytes); submit it on {destination}", kib(text.len()), text.len());
    Ok(true)
}
