//! compare.sh: whose solution is right, and whose is fastest.

mod entrants;

use crate::base::terminal::{self, tell};
use crate::generate::{large, MakerFlags, Makers};
use crate::judging::race::{self, Laps, Stop, TleCheck};
use crate::judging::{Entrant, Rules};
use crate::problem::cases::Case;
use crate::problem::{Overrides, Problem};
use crate::report::{advice, heading, json, ranking, Markup};
use crate::run;
use anyhow::{ensure, Result};
use entrants::Field;
use itertools::Itertools;
use std::path::PathBuf;

/// A solution that is too slow on this many cases runs on no more.
const MOST_SLOW_CASES: usize = 3;

/// Rank solutions to one problem by cases passed and by time, and show where they differ
#[derive(clap::Args)]
#[command(after_help = "Example: dice compare traveling-cube ann.cpp bob.py")]
pub struct Options {
    /// A name in testcases/, or any folder if it has a slash
    problem: String,
    /// Solutions to run beside the project's own; a folder stands for each solution in it
    /// [default: a package's submissions]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Keep a package's accepted submissions beside the FILEs
    #[arg(long)]
    jury: bool,
    /// Run each case this many times [default: up to 15, as 5 s a solution allow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    rounds: Option<u16>,
    /// Rank only on this: a case's name, an input file, or a folder of cases
    #[arg(long, value_name = "CASE")]
    case: Option<PathBuf>,
    /// Look for the problem's cases in DIR/PROBLEM/ instead of testcases/PROBLEM/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Rank on a few of the heaviest legal inputs instead of the cases
    #[arg(long, conflicts_with_all = ["case", "cases"])]
    large: bool,
    /// Print the results as JSON, in the form that test.sh gives
    #[arg(long)]
    json: bool,
    /// Print the comparison as Markdown, for pasting into notes
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    makers: MakerFlags,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<bool> {
    let problem = &Problem::load(&options.problem, None, options.cases.as_deref())?
        .under(&options.overrides)?;
    let has_makers = options.makers.generator.is_some() || options.makers.reference.is_some();
    ensure!(
        options.large || !has_makers,
        "--generator and --reference are for --large, so give that too"
    );
    let mut cases = if options.large { Vec::new() } else { stored_cases(problem, options)? };
    let mut field = Field::build(problem, &options.files, options.jury)?;
    let rules = &Rules::of(problem, &options.overrides)?;
    tell!("{}", heading::lines(problem, rules, field.entrants.iter().filter_map(Entrant::program)));
    if options.large {
        let makers = Makers::build(problem, rules, &options.makers, None)?;
        cases = large::cases(problem, rules, &makers)?;
    }

    // A program that reads the JSON is promised a verdict for every case.
    let stop = |entrant: &Entrant| match options.json || entrant.must_run_every_case() {
        true => Stop::Never,
        false => Stop::AfterSlowCases(MOST_SLOW_CASES),
    };
    let starters = field.entrants.iter().map(|entrant| (entrant, stop(entrant))).collect_vec();
    let laps = options.rounds.map_or(Laps::AsTimeAllows, |count| Laps::Exactly(count.into()));
    run::outlive_ctrl_c()?;
    let mut measured = race::run(&starters, &cases, rules, laps, TleCheck::SecondTry)?;
    field.drop_helpers(&mut measured);
    if run::is_interrupted() {
        terminal::notice("interrupted; this is what is known so far");
    }
    match options.json {
        true => json::print_comparison(
            problem,
            &cases,
            &field.entrants,
            &measured.scorecards,
            &field.skipped,
        ),
        false => ranking::print(
            Markup::markdown_if(options.markdown),
            rules,
            &cases,
            &field.entrants,
            &measured,
        ),
    }
    run::end_if_interrupted();
    Ok(true)
}

fn stored_cases(problem: &Problem, options: &Options) -> Result<Vec<Case>> {
    let cases = match &options.case {
        Some(chosen) => problem.chosen_cases(chosen)?,
        None => problem.cases()?,
    };
    ensure!(!cases.is_empty(), advice::no_cases(problem));
    Ok(cases)
}
