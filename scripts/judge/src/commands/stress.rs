//! stress.sh: find an input that a solution gets wrong, and make it small.

use crate::base::terminal::{say, tell};
use crate::base::{files, text, units, Checkout};
use crate::generate::stress::{Counterexample, Search};
use crate::generate::{Maker, MakerFlags, Makers};
use crate::judging::{CaseRunner, Rules};
use crate::language::BuiltSolution;
use crate::output::advice::Replay;
use crate::output::cases::coloured;
use crate::output::{failure, heading, picture};
use crate::problem::cases::Case;
use crate::problem::{Mode, Overrides, Problem};
use anyhow::{ensure, Result};
use std::path::PathBuf;

const INPUT_LINES_SHOWN: usize = 40;

/// Find a small input that a solution gets wrong
#[derive(clap::Parser)]
#[command(bin_name = "scripts/stress.sh")]
#[command(
    after_help = "Example: scripts/stress.sh traveling-cube mine.cpp\nManual: scripts/docs/finding-mistakes.md"
)]
pub struct Options {
    /// A name in testcases/, or any folder if it has a slash
    problem: String,
    /// The solution to test [default: the project's own]
    file: Option<PathBuf>,
    /// The seed of the first input; each later input takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Where to save a failing input, with FILE.out beside it [default: under target/stress/]
    #[arg(short, long, value_name = "FILE.in")]
    output: Option<PathBuf>,
    #[command(flatten)]
    makers: MakerFlags,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<bool> {
    let problem =
        &Problem::load(checkout, &options.problem, None)?.under(checkout, &options.overrides)?;
    let is_input = |path: &PathBuf| files::extension(path) == "in";
    ensure!(options.output.as_ref().is_none_or(is_input), "the file after -o must end in .in");
    let file = options.file.as_deref();
    let rules = &Rules::of(checkout, problem, &options.overrides)?;
    let makers = &Makers::build(checkout, problem, rules, &options.makers, file)?;
    let solution = BuiltSolution::to_problem(checkout, problem, file, Mode::Release)?;
    tell!("{}", heading::lines(problem, rules, &solution.program));
    let Ok(program) = &solution.program else {
        tell!("{}", solution.complaint().unwrap_or_default());
        return Ok(false);
    };

    let mut search = Search {
        case_runner: CaseRunner::start(rules)?,
        problem,
        solution: program,
        makers,
        first_seed: options.seed,
        runs: options.runs,
    };
    let Some(first) = search.first_failure()? else {
        say!("No difference on {}.", units::count(options.runs as usize, "input"));
        return Ok(true);
    };
    let verdict = coloured(first.outcome.verdict);
    let number = first.seed.wrapping_sub(options.seed) + 1;
    say!(
        "{verdict} for {} on input {number} (seed {}).",
        text::visible(&solution.name),
        first.seed
    );

    let smallest = make_small(&mut search, first)?;
    // It is shown before it is saved, so that it is not lost if saving fails.
    show(&search, &smallest)?;
    let saved = save(checkout, problem, options, &smallest)?;
    let replay = Replay { checkout, problem, solution: file, overrides: &options.overrides };
    say!("replay: {}", replay.of_input(&saved));
    Ok(false)
}

fn make_small(search: &mut Search, first: Counterexample) -> Result<Counterexample> {
    let first_seed = first.seed;
    let first_bytes = first.input.len();
    let smallest = search.make_small(first)?;
    let bytes = smallest.input.len();
    if smallest.seed != first_seed {
        say!("Seed {} fails too, with only {bytes} bytes.", smallest.seed);
    } else if bytes < first_bytes {
        say!("Shrunk from {first_bytes} to {bytes} bytes.");
    }
    Ok(smallest)
}

fn show(
    search: &Search,
    Counterexample { input, expected, outcome, .. }: &Counterexample,
) -> Result<()> {
    let case = search.scratch_case(input, expected.as_deref())?;
    let in_full = failure::in_full(&case, outcome, failure::Stderr::End, INPUT_LINES_SHOWN)?;
    say!("\n{}: {in_full}", coloured(outcome.verdict));
    if let Maker::Kit(kit) = &search.makers.generator {
        for trace in kit.traces(&case.input)? {
            say!("\n{}", picture::characters(&trace));
        }
    }
    Ok(())
}

fn save(
    checkout: &Checkout,
    problem: &Problem,
    options: &Options,
    found: &Counterexample,
) -> Result<PathBuf> {
    let usual =
        checkout.output("stress").join(&problem.name).join(format!("seed-{}.in", found.seed));
    let file = options.output.clone().unwrap_or(usual);
    Case::save(&file, &found.input, found.expected.as_deref())?;
    let with_answer = if found.expected.is_some() { ", with its .out" } else { "" };
    say!("\nsaved: {}{with_answer}", files::shown(&file));
    Ok(file)
}
