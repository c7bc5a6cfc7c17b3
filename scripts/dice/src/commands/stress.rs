//! `dice stress`: find an input that a solution gets wrong, and make it small.

use crate::base::terminal::{self, say, tell};
use crate::base::{files, shell, text, units};
use crate::cache::Store;
use crate::generate::stress::{Counterexample, Finding, Search};
use crate::generate::{Maker, MakerFlags, Makers, Variety};
use crate::judging::{CaseRunner, Rules};
use crate::language::BuiltSolution;
use crate::locate;
use crate::problem::cases::Case;
use crate::problem::new_cases;
use crate::problem::{Mode, Overrides, Problem};
use crate::report::advice::Replay;
use crate::report::cases::coloured;
use crate::report::{failure, heading, picture};
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

const INPUT_LINES_SHOWN: usize = 40;

/// Find a small input that a solution gets wrong
#[derive(clap::Args)]
#[command(override_usage = "dice stress [OPTIONS] [PROBLEM] [FILE]")]
#[command(after_help = "Example: dice stress a.cpp, with a_gen.py and a_brute.py beside it")]
pub struct Options {
    /// The problem's folder. It can be left out before a FILE whose name or place tells it
    problem: String,
    /// The solution to test [default: the project's own]
    file: Option<PathBuf>,
    /// The seed of the first input; each later input takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Where to save a failing input, with FILE.out beside it. If the name is taken, a number is
    /// added [default: among the problem's cases; for a package, in counterexamples/ beside FILE]
    #[arg(short, long, value_name = "FILE.in")]
    output: Option<PathBuf>,
    #[command(flatten)]
    makers: MakerFlags,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<bool> {
    let (problem, file) = locate::operands(&options.problem, options.file.as_deref())?;
    let problem = &problem.under(&options.overrides)?;
    let is_input = |path: &PathBuf| files::extension(path) == "in";
    ensure!(options.output.as_ref().is_none_or(is_input), "the file after -o must end in .in");
    let rules = &Rules::of(problem, &options.overrides)?;
    let makers = &Makers::build(problem, rules, &options.makers, file)?;
    let solution = BuiltSolution::to_problem(problem, file, Mode::Release)?;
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
    let first = match search.first_failure()? {
        Finding::Mistake(first) => *first,
        Finding::Nothing(variety) => {
            report_no_difference(&variety, makers);
            return Ok(true);
        }
        Finding::NoAnswer { seed, input, cause } => {
            let start = text::head(&input, INPUT_LINES_SHOWN);
            say!("{}", failure::section("The reference has no answer to this input", &start));
            // It is no case, since nobody knows its answer.
            let usual =
                Store::open("unanswered").entry(&problem.name).join(format!("seed-{seed}.in"));
            let saved =
                new_cases::save_as(options.output.as_ref().unwrap_or(&usual), &input, None)?.input;
            say!("\nsaved: {}", files::shown(&saved));
            if let Some(Maker::Other(reference)) = &makers.reference {
                suggest_run(problem, &reference.main_file, &saved);
            }
            return Err(cause);
        }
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
    let saved = save(problem, options, &smallest)?;
    let replay = Replay { problem, solution: file, overrides: &options.overrides };
    say!("replay: {}", replay.of_input(&saved));
    Ok(false)
}

fn report_no_difference(variety: &Variety, makers: &Makers) {
    let inputs = units::count(variety.made, "input");
    match variety.distinct() {
        all if all == variety.made => say!("No difference on {inputs}."),
        distinct => say!("No difference on {inputs}, {distinct} of them distinct."),
    }
    // A kit starts with the smallest inputs on purpose, and there are few of those.
    if let (Maker::Other(_), Some(complaint)) = (&makers.generator, variety.complaint()) {
        terminal::warn(complaint);
    }
}

/// Prints the command that runs the reference on `input`, unless that is a build of Cargo's.
fn suggest_run(problem: &Problem, reference: &Path, input: &Path) {
    if !reference.starts_with(&*crate::cache::FOLDER) {
        let script = crate::base::project::command("run");
        let problem = shell::word(&problem.argument);
        say!("replay: {script} {problem} {} --case {}", shell::path(reference), shell::path(input));
    }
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

/// Saves a counterexample where `-o` says, or else as a case of its problem, and gives its input.
fn save(problem: &Problem, options: &Options, found: &Counterexample) -> Result<PathBuf> {
    let (input, expected) = (&found.input, found.expected.as_deref());
    let Case { input: file, answer, .. } = match &options.output {
        Some(wanted) => new_cases::save_as(wanted, input, expected)?,
        None => problem.add_case(&format!("stress-{}", found.seed), input, expected)?,
    };
    let with_answer = answer.map(|answer| format!(", with its .{}", files::extension(&answer)));
    say!("\nsaved: {}{}", files::shown(&file), with_answer.unwrap_or_default());
    if let Some(taken) = options.output.as_ref().filter(|&wanted| *wanted != file) {
        terminal::notice(&format!("{} is another case, and stays as it is", files::shown(taken)));
    }
    Ok(file)
}
