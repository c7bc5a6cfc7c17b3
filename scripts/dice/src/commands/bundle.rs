//! `dice bundle`: one file to submit.

use crate::base::terminal::tell;
use crate::base::{files, terminal};
use crate::bundle::{bundle, kib, Purpose, Request};
use crate::locate::{self, NoProblem};
use crate::problem::{Overrides, Problem};
use anyhow::Result;
use std::path::PathBuf;

const AFTER_HELP: &str = "\
Examples:
  dice bundle a.cpp --copy
  dice bundle traveling-cube -o main.rs
  dice bundle a.rs --judge atcoder --problem ./abc400/a -o main.rs";

/// Put a solution and its crates or headers into one file, and check it as its online judge builds
/// it
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The solution: a binary or an example of the workspace, or a source file
    #[arg(value_name = "NAME|FILE")]
    solution: PathBuf,
    /// Write the bundle here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put the bundle on the clipboard instead of on standard output
    #[arg(long)]
    copy: bool,
    /// Run the bundle on the cases of this problem: a name in testcases/, or any folder [default:
    /// the one that fits NAME or FILE]
    #[arg(long)]
    problem: Option<String>,
    /// Write the bundle without compiling or running it
    #[arg(long)]
    no_verify: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<bool> {
    let problem = problem_of(options)?;
    let request = Request {
        solution: &options.solution,
        problem: problem.as_ref(),
        overrides: &options.overrides,
        verifies: !options.no_verify,
        output: options.output.as_deref(),
        purpose: Purpose::Write,
    };
    let made = bundle(&request)?;
    match &options.output {
        Some(path) => files::write(path, made.text.as_bytes())?,
        None if options.copy => {}
        None => terminal::print(format_args!("{}", made.text)),
    }
    let bytes = made.text.len();
    tell!("{} ({bytes} bytes); submit it on {}", kib(bytes), made.destination);
    if options.copy {
        made.copy(options.output.as_deref())?;
    }
    Ok(true)
}

/// The problem that the call names, or else the one that fits its file. A file that fits none can
/// still be bundled.
fn problem_of(options: &Options) -> Result<Option<Problem>> {
    let file = &options.solution;
    let found = match &options.problem {
        None if !file.is_file() => return Ok(None),
        given => locate::problem_of(file, given.as_deref(), None),
    };
    match found {
        Err(error) if error.is::<NoProblem>() && options.problem.is_none() => Ok(None),
        found => found?.under(&options.overrides).map(Some),
    }
}
