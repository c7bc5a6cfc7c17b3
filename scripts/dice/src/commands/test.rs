//! `dice test`: what the judge would say.

use super::pairs::{Pair, Pairs};
use super::trial::{self, Detail, Lines, Trial};
use crate::base::terminal::{say, tell};
use crate::base::verdict::Verdict;
use crate::base::{files, project, terminal, units};
use crate::cache::Store;
use crate::language::{BuiltSolution, CannotRun};
use crate::locate;
use crate::problem::cases::{Case, DOWNLOADS};
use crate::problem::{Format, Mode, Overrides, Problem};
use crate::report::json::CaseResult;
use crate::report::{advice, cases, json};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use rayon::prelude::*;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The most that is read from standard input. It keeps an endless pipe from filling the machine.
const MOST_TYPED_BYTES: u64 = 256 << 20;

/// Judge solutions on their problems' cases
#[derive(clap::Args, Default, PartialEq)]
#[command(override_usage = "dice test [OPTIONS] [PROBLEM]... [FILE]...")]
#[command(
    after_help = "With no argument, it judges the solutions in the working folder. scripts/test.sh \
    instead runs the Cargo tests and judges the project's own.\n\n\
    Examples:\n  dice test a.cpp --watch\n  dice test a.cpp b.cpp\n  dice test past/buslines mine.cpp"
)]
pub struct Options {
    /// The folders of problems or of a round, and then solutions. A FILE alone is judged on the
    /// problem that its name or place tells
    #[arg(value_name = "PROBLEM|FILE")]
    arguments: Vec<String>,
    /// Judge this source file, executable or folder that is one program, whatever it is called
    #[arg(long, value_name = "FILE", requires = "arguments")]
    solution: Option<PathBuf>,
    /// Judge only this: a case's name, an input file, a folder of cases, or - for standard input
    #[arg(long, value_name = "CASE")]
    pub case: Option<PathBuf>,
    /// Look for each problem's cases in DIR/PROBLEM/ instead of its own folder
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
    /// Print a line for every case, and not only for those that fail
    #[arg(short, long)]
    verbose: bool,
    /// Judge again whenever the solution, a file that it used or a case is saved
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    overrides: Overrides,
}

/// All that a call is to judge.
pub struct Plan<'a> {
    options: &'a Options,
    pub overrides: Overrides,
    /// The folders whose solutions were looked for, so that a new one there would count.
    pub searched_folders: Vec<PathBuf>,
    pub tasks: Vec<Task>,
}

/// A solution, its problem, and those of the cases that are to be judged.
pub struct Task {
    pub problem: Problem,
    /// The solution, unless it is the workspace's own.
    pub file: Option<PathBuf>,
    pub cases: Vec<Case>,
    was_named: bool,
}

/// What came of a plan.
#[derive(Default)]
pub struct Judged {
    pub solutions: Vec<BuiltSolution>,
    pub results: Vec<CaseResult>,
    /// The input of the first case that failed.
    pub first_failure: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<bool> {
    let plan = Plan::of(options)?;
    let is_bare_call = *options == Options { verbose: options.verbose, ..Options::default() };
    let tests_pass = !is_bare_call || run_cargo_tests(options.verbose)?;

    let Judged { results, .. } = plan.judge(&mut || true)?;
    plan.conclude(&results);
    if options.case.is_none() {
        suggest_downloads(&plan.tasks);
    }
    if !tests_pass {
        tell!("error: the Cargo tests failed, as shown above");
    }
    Ok(tests_pass && trial::verdicts(&results).iter().all(|&verdict| verdict == Verdict::Ac))
}

impl<'a> Plan<'a> {
    pub fn of(options: &'a Options) -> Result<Plan<'a>> {
        let mode = if options.debug { Mode::Debug } else { Mode::Release };
        let Pairs { pairs, searched_folders, .. } = Pairs::of_call(
            &options.arguments,
            options.solution.as_deref(),
            options.cases.as_deref(),
        )?;
        let overrides = Overrides { mode, ..options.overrides.clone() };
        Ok(Plan { options, overrides, searched_folders, tasks: tasks(options, pairs)? })
    }

    /// Builds and judges, and prints as it goes. After each case, `is_wanted` says whether to go
    /// on.
    pub fn judge(&self, is_wanted: &mut dyn FnMut() -> bool) -> Result<Judged> {
        let Plan { options, overrides, tasks, .. } = self;

        let build = |task: &Task| {
            BuiltSolution::to_problem(&task.problem, task.file.as_deref(), overrides.mode)
        };
        let built: Vec<_> = tasks.par_iter().with_max_len(1).map(build).collect();
        let programs = built.iter().flatten().flat_map(|solution| &solution.program);
        let helpers = programs.flat_map(|program| program.helpers.clone()).collect_vec();

        let mut judged = Judged::default();
        for (task @ Task { problem, file, cases, .. }, solution) in tasks.iter().zip(built) {
            let Some(solution) = task.if_it_is_a_solution(solution, &helpers)? else { continue };
            let file = file.as_deref();
            let is_a_replay = options.case.is_some() && cases.len() == 1;
            let trial = Trial { problem, solution: &solution, file, overrides, is_a_replay };
            let results = trial.run(cases, options.fail_fast, self.lines(), is_wanted)?;
            let failed = cases.iter().zip(&results).find(|(_, it)| it.outcome.verdict.is_failure());
            judged.first_failure =
                judged.first_failure.or(failed.map(|(case, _)| case.input.clone()));
            judged.results.extend(results);
            judged.solutions.push(solution);
            if options.fail_fast && judged.first_failure.is_some() || !is_wanted() {
                break;
            }
        }
        ensure!(!judged.solutions.is_empty(), "none of the solutions can be run here");
        Ok(judged)
    }

    /// Prints the count of the verdicts, or the JSON.
    pub fn conclude(&self, results: &[CaseResult]) {
        match self.options.json {
            true => json::print_cases(results),
            false => say!("{}", cases::tally(&trial::verdicts(results))),
        }
    }

    fn lines(&self) -> Lines<'static> {
        match self.options {
            Options { json: true, .. } => Lines::HeadingOnly,
            Options { verbose: true, .. } => Lines::Printed(Detail::Full),
            _ if self.tasks.len() > 1 => Lines::Printed(Detail::Least),
            _ => Lines::Printed(Detail::Usual),
        }
    }
}

impl Task {
    /// Its `solution`, unless that was only found in a folder, and turns out to be one of the
    /// `helpers` of another or to need a compiler that is not here.
    fn if_it_is_a_solution(
        &self,
        solution: Result<BuiltSolution>,
        helpers: &[PathBuf],
    ) -> Result<Option<BuiltSolution>> {
        let Some(file) = self.file.as_ref().filter(|_| !self.was_named) else {
            return solution.map(Some);
        };
        let is_a_part = helpers.contains(&files::real(file))
            && !locate::is_named_as(file, &self.problem.folder);
        let reason = match solution {
            _ if is_a_part => "is a part of another solution".into(),
            Ok(solution) => return Ok(Some(solution)),
            Err(error) => error.downcast::<CannotRun>()?.reason,
        };
        terminal::notice_about([files::shown(file)], &format!("is skipped: it {reason}"));
        Ok(None)
    }
}

/// Each pair with its cases. What is wrong with a call shows here, before anything runs.
fn tasks(options: &Options, pairs: Vec<Pair>) -> Result<Vec<Task>> {
    let is_typed = options.case.as_deref() == Some(Path::new("-"));
    let typed = if is_typed { Some(typed_case()?) } else { None };
    let mut tasks = Vec::new();
    for Pair { problem, file, was_named } in pairs {
        let problem = problem.under(&options.overrides)?;
        let cases = match (&typed, &options.case) {
            (Some(typed), _) => vec![problem.adopt(typed.clone())],
            (None, Some(chosen)) => problem.chosen_cases(chosen)?,
            (None, None) if !was_named && !problem.cases_folder().exists() => continue,
            (None, None) => problem.cases()?,
        };
        if cases.is_empty() {
            ensure!(!was_named, advice::no_cases(&problem));
            terminal::notice(&advice::no_cases(&problem));
        } else {
            tasks.push(Task { problem, file, cases, was_named });
        }
    }
    match &options.cases {
        Some(root) => {
            ensure!(!tasks.is_empty(), "no problem has cases in {}/PROBLEM/", files::shown(root))
        }
        None => ensure!(!tasks.is_empty(), "no solution here has any cases"),
    }
    Ok(tasks)
}

/// Standard input as a case. It is saved, so that it can be replayed.
fn typed_case() -> Result<Case> {
    let input = Store::open("typed").entry(format!("{}.in", std::process::id()));
    Ok(Case { name: "-".into(), ..Case::save(&input, &typed_input()?, None)? })
}

pub fn typed_input() -> Result<Vec<u8>> {
    let mut typed = Vec::new();
    let mut bounded = std::io::stdin().take(MOST_TYPED_BYTES + 1);
    bounded.read_to_end(&mut typed).context("cannot read standard input")?;
    ensure!(
        typed.len() as u64 <= MOST_TYPED_BYTES,
        "standard input may have at most {}. Save a larger input in a file, and name that",
        units::size(MOST_TYPED_BYTES)
    );
    Ok(typed)
}

/// Tells whether the workspace's tests pass. Unless `is_verbose`, only a failure is shown in full.
fn run_cargo_tests(is_verbose: bool) -> Result<bool> {
    let Some(root) = project::root() else { return Ok(true) };
    let mut cargo = std::process::Command::new("cargo");
    cargo.current_dir(root);
    cargo.args(["test", "--tests", "--", "--quiet"]);
    if is_verbose {
        return Ok(cargo.status().context("cannot run cargo")?.success());
    }
    let ended = terminal::while_waiting("building and running the Cargo tests", || cargo.output());
    let ended = ended.context("cannot run cargo")?;
    if ended.status.success() {
        say!("The Cargo tests pass.");
    } else {
        tell!("{}", String::from_utf8_lossy(&ended.stderr).trim_end());
        say!("{}", String::from_utf8_lossy(&ended.stdout).trim_end());
    }
    Ok(ended.status.success())
}

fn suggest_downloads(tasks: &[Task]) {
    let is_downloaded = |case: &Case| Path::new(&case.name).starts_with(DOWNLOADS);
    let lacks_downloads = |Task { problem, cases, .. }: &&Task| {
        problem.format == Format::Ours
            && problem.edited_source.is_none()
            && problem.online_place.is_on_aoj()
            && !cases.iter().any(is_downloaded)
    };
    let lacking = tasks
        .iter()
        .filter(lacks_downloads)
        .map(|task| &task.problem)
        .unique_by(|it| &it.argument)
        .collect_vec();
    if !lacking.is_empty() {
        let command = advice::download_command(&lacking);
        terminal::notice(&format!(
            "the judge's own cases are not here; to get them, run {command}"
        ));
    }
}
