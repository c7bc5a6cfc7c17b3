//! `dice show`: the board, and how the die crosses it.

use crate::base::terminal::say;
use crate::base::{files, terminal, units};
use crate::generate::Kit;
use crate::problem::Problem;
use crate::report::picture;
use anyhow::{ensure, Context, Result};

use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Draw a board with a shortest route
#[derive(clap::Args)]
#[command(after_help = "Example: dice show traveling-cube start-reentered --svg route.svg")]
pub struct Options {
    /// A name in testcases/
    problem: String,
    /// A case's name, as the other commands print it, or an input file
    case: PathBuf,
    /// Which of the case's datasets to draw, counted from 1 [default: 1]
    #[arg(long, value_name = "N")]
    dataset: Option<NonZeroUsize>,
    /// Also write a picture that plays the roll
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<bool> {
    let problem = Problem::load(&options.problem, None, None)?;
    let no_kit =
        || format!("{} has no kit to trace a route; see testcases/README.md", problem.name);
    let kit = Kit::build(&problem)?.with_context(no_kit)?;
    let input = problem.chosen_case(&options.case)?.input;
    let traces = kit.traces(&input)?;

    let number = options.dataset.map_or(1, usize::from);
    let datasets = units::count(traces.len(), "dataset");
    let too_few = || format!("{} has {datasets}, so no dataset {number}", files::shown(&input));
    let trace = traces.get(number - 1).with_context(too_few)?;
    if let Some(file) = &options.svg {
        ensure!(
            !files::are_same(file, &input),
            "--svg would overwrite the case; give another file"
        );
        files::write(file, picture::svg(trace).as_bytes())?;
    }
    say!("{}", picture::characters(trace));
    if options.dataset.is_none() && traces.len() > 1 {
        terminal::notice(&format!("this is the first of {datasets}; --dataset N shows another"));
    }
    Ok(true)
}
