//! test.sh: what the judge would say.

use super::trial::{self, Lines, Trial};
use crate::base::terminal::{say, tell};
use crate::base::verdict::Verdict;
use crate::base::{files, terminal, units, Checkout};
use crate::language::BuiltSolution;
use crate::output::{advice, cases, json};
use crate::problem::cases::{Case, DOWNLOADS};
use crate::problem::{contest, Mode, Overrides, Problem};
use crate::source::Languages;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The most that `--case -` reads. It keeps an endless pipe from filling the machine.
const MOST_TYPED_BYTES: u64 = 256 << 20;

/// Judge a solution on a problem's cases. With no argument, run the Cargo tests and judge all of
/// the project's own solutions
#[derive(clap::Parser, Default, PartialEq)]
#[command(bin_name = "scripts/test.sh")]
#[command(override_usage = "scripts/test.sh [OPTIONS] [PROBLEM]... [FILE]")]
#[command(
    after_help = "Example: scripts/test.sh traveling-cube mine.cpp\nManual: scripts/docs/judging.md"
)]
pub struct Options {
    /// Names in testcases/, or any folders if they have a slash [default: all]. A FILE after them
    /// is the same as --solution FILE
    #[arg(value_name = "PROBLEM")]
    arguments: Vec<String>,
    /// Judge this source file, executable or folder that is one program, instead of the project's own
    #[arg(long, value_name = "FILE", requires = "arguments")]
    solution: Option<PathBuf>,
    /// Judge only this: a case's name, an input file, a folder of cases, or - for standard input
    #[arg(long, value_name = "CASE", requires = "arguments")]
    case: Option<PathBuf>,
    /// Look for each problem's cases in DIR/PROBLEM/ instead of testcases/PROBLEM/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Build with overflow checks, assertions and sanitizers, and relax the limits
    #[arg(long)]
    debug: bool,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Print the results as JSON, and nothing else on standard output
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    overrides: Overrides,
}

/// A problem, and those of its cases that are to be judged.
struct Task {
    problem: Problem,
    cases: Vec<Case>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<bool> {
    let mode = if options.debug { Mode::Debug } else { Mode::Release };
    let overrides = &Overrides { mode, ..options.overrides.clone() };
    let (names, file) = problems_and_solution(checkout, options)?;
    let tasks = tasks(checkout, options, names, file.is_some())?;
    let tests_pass = *options != Options::default() || run_cargo_tests(checkout)?;

    let mut results = Vec::new();
    for Task { problem, cases } in &tasks {
        let solution = &BuiltSolution::to_problem(checkout, problem, file, mode)?;
        let lines = if options.json { Lines::HeadingOnly } else { Lines::Printed };
        let is_a_replay = options.case.is_some() && cases.len() == 1;
        let trial = Trial { checkout, problem, solution, file, overrides, is_a_replay };
        results.extend(trial.run(cases, options.fail_fast, lines)?);
        if options.fail_fast && trial::verdicts(&results).iter().any(|verdict| verdict.is_failure())
        {
            break;
        }
    }

    let verdicts = trial::verdicts(&results);
    match options.json {
        true => json::print_cases(&results),
        false => say!("{}", cases::tally(&verdicts)),
    }
    if options.case.is_none() {
        suggest_downloads(checkout, &tasks);
    }
    if !tests_pass {
        tell!("error: the Cargo tests failed, as shown above");
    }
    Ok(tests_pass && verdicts.iter().all(|&verdict| verdict == Verdict::Ac))
}

/// The last of several arguments is the solution, unless it could be a problem.
fn problems_and_solution<'a>(
    checkout: &Checkout,
    options: &'a Options,
) -> Result<(&'a [String], Option<&'a Path>)> {
    let all = &options.arguments[..];
    let ([before @ .., last], None, 2..) = (all, &options.solution, all.len()) else {
        return Ok((all, options.solution.as_deref()));
    };
    let path = Path::new(last);
    let is_solution = if Problem::names(checkout)?.contains(last) {
        false
    } else if path.is_dir() {
        holds_only_a_program(checkout, path)?
    } else {
        path.exists() || Languages::load(checkout)?.of(path).is_some()
    };
    Ok(if is_solution { (before, Some(path)) } else { (all, None) })
}

fn holds_only_a_program(checkout: &Checkout, folder: &Path) -> Result<bool> {
    let languages = Languages::load(checkout)?;
    let is_source = |file: &PathBuf| languages.of(file).or(languages.of_script(file)).is_some();
    Ok(!contest::could_be_a_problem(folder) && files::under(folder)?.iter().any(is_source))
}

/// What is wrong with a call shows here, before anything runs.
fn tasks(
    checkout: &Checkout,
    options: &Options,
    names: &[String],
    has_file: bool,
) -> Result<Vec<Task>> {
    let problems = Problem::select(checkout, names, options.cases.as_deref())?;
    let is_typed = options.case.as_deref() == Some(Path::new("-"));
    let typed = if is_typed { Some(typed_case(checkout)?) } else { None };
    let mut tasks = Vec::new();
    for problem in problems {
        let problem = problem.under(checkout, &options.overrides)?;
        let cases = match (&typed, &options.case) {
            (Some(typed), _) => vec![problem.adopt(typed.clone())],
            (None, Some(chosen)) => problem.chosen_cases(chosen)?,
            (None, None) if names.is_empty() && !problem.cases_folder().exists() => continue,
            (None, None) => problem.cases()?,
        };
        let obstacle = if cases.is_empty() {
            advice::no_cases(checkout, &problem)
        } else if !has_file && problem.own_solution(checkout)?.is_none() {
            format!(
                "the workspace has no binary or example called {}; use --solution FILE",
                problem.name
            )
        } else {
            tasks.push(Task { problem, cases });
            continue;
        };
        ensure!(names.is_empty(), obstacle);
        terminal::notice(&obstacle);
    }
    let root = options.cases.clone().unwrap_or(checkout.testcases());
    ensure!(!tasks.is_empty(), "no problem has cases in {}/PROBLEM/", files::shown(&root));
    Ok(tasks)
}

/// Standard input as a case. It is saved, so that it can be replayed.
fn typed_case(checkout: &Checkout) -> Result<Case> {
    let mut typed = Vec::new();
    let mut bounded = std::io::stdin().take(MOST_TYPED_BYTES + 1);
    bounded.read_to_end(&mut typed).context("cannot read standard input")?;
    ensure!(
        typed.len() as u64 <= MOST_TYPED_BYTES,
        "--case - takes at most {}. Save a larger input in a file, and name that",
        units::size(MOST_TYPED_BYTES)
    );
    let input = checkout.output("typed").join(format!("{}.in", std::process::id()));
    Ok(Case { name: "-".into(), ..Case::save(&input, &typed, None)? })
}

fn run_cargo_tests(checkout: &Checkout) -> Result<bool> {
    let status = checkout.cargo().args(["test", "--tests", "--", "--quiet"]).status();
    Ok(status.context("cannot run cargo")?.success())
}

fn suggest_downloads(checkout: &Checkout, tasks: &[Task]) {
    let is_downloaded = |case: &Case| Path::new(&case.name).starts_with(DOWNLOADS);
    let lacks_downloads = |Task { problem, cases }: &&Task| {
        problem.is_ours() && problem.online_place.is_on_aoj() && !cases.iter().any(is_downloaded)
    };
    let lacking = tasks.iter().filter(lacks_downloads).map(|task| &task.problem).collect_vec();
    if !lacking.is_empty() {
        let command = advice::download_command(checkout, &lacking);
        terminal::notice(&format!(
            "the judge's own cases are not here; to get them, run {command}"
        ));
    }
}
