//! `dice run`: build a program, run it once, and show all that it prints.

use crate::base::limits::Limits;
use crate::base::terminal::tell;
use crate::base::{files, terminal, text, units};
use crate::judging::check::CheckerFiles;
use crate::language::{BuiltSolution, Program, Recipe};
use crate::locate::{self, NoProblem};
use crate::problem::cases::Case;
use crate::problem::{Mode, Overrides, Problem, Stated};
use crate::run::{self, Ending, GivenFile, Job};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

/// The status of a call whose program does not compile, as in `dice test`.
const COMPILE_ERROR: i32 = 1;
/// A shell adds this to the number of the signal that ended a program.
const SIGNAL_BASE: i32 = 128;
/// An output limit that no run reaches.
const ANY_OUTPUT_MIB: f64 = 1e9;

/// Build a program with your local flags and run it, with no limits and no verdict
#[derive(clap::Args)]
#[command(override_usage = "dice run [OPTIONS] [PROBLEM] FILE [-- ARGUMENT...]")]
#[command(after_help = "Its exit status is the program's.\n\n\
    Example: dice run a.cpp --case sample-1")]
pub struct Options {
    /// The program. The folder of its problem may come first [default: the one that its name or
    /// place tells, if any]
    #[arg(value_name = "FILE")]
    first: String,
    #[arg(value_name = "FILE", hide = true)]
    second: Option<PathBuf>,
    /// Run it on this input file, or on the problem's case of this name [default: standard input]
    #[arg(long, value_name = "CASE")]
    case: Option<PathBuf>,
    /// Build with overflow checks, assertions and sanitizers
    #[arg(long)]
    debug: bool,
    /// Build and run as this judge does. Without it, ONLINE_JUDGE is not defined
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// What the program gets as its own arguments, such as a generator's seed
    #[arg(value_name = "ARGUMENT", last = true)]
    arguments: Vec<OsString>,
}

/// Gives the status that the script ends with.
pub fn run(options: &Options) -> Result<i32> {
    let mode = if options.debug { Mode::Debug } else { Mode::Release };
    let (known_problem, file) = problem_and_file(options)?;
    let case = chosen_case(known_problem.as_ref(), options.case.as_deref())?;
    let overrides = Overrides { judge: options.judge.clone(), ..Overrides::default() };
    let problem = match known_problem {
        Some(problem) => problem,
        None => Problem::unnamed(Path::new(&options.first))?,
    };
    let problem = &problem.under(&overrides)?;
    let recipe = Recipe {
        is_run_by_hand: true,
        hides_judge: options.judge.is_none(),
        ..Recipe::for_file(problem, file, mode)
    };
    let solution = BuiltSolution::by_recipe(problem, file, &recipe)?;
    let Ok(program) = &solution.program else {
        tell!("{}", solution.complaint().unwrap_or_default());
        return Ok(COMPILE_ERROR);
    };

    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let mut job = job_of(program, problem, case.as_ref(), &options.arguments, mode)?;
    let stdin = provide_input(&mut job, problem, case.as_ref(), scratch.path())?;
    let (ending, elapsed_seconds) = run::attached(&job, stdin, scratch.path())?;
    let status = ending.status;
    tell!("{}: {}", text::visible(&solution.name), summary(problem, &ending, elapsed_seconds));
    Ok(status.code().unwrap_or_else(|| SIGNAL_BASE + status.signal().unwrap_or_default()))
}

/// The problem, if one is given or fits, and the program, unless it is the workspace's own.
fn problem_and_file(
    Options { first, second, .. }: &Options,
) -> Result<(Option<Problem>, Option<&Path>)> {
    let file = Path::new(first);
    if second.is_some()
        || Problem::names()?.contains(first)
        || !locate::is_solution(first)? && file.exists()
    {
        let (problem, file) = locate::operands(first, second.as_deref())?;
        return Ok((Some(problem), file));
    }
    file.metadata().with_context(|| files::cannot("read", file))?;
    // No fault of a problem that the caller did not name may keep the program from running.
    let found = terminal::without_warnings(|| locate::problem_of(file, None, None));
    if let Some(error) = found.as_ref().err().filter(|error| !error.is::<NoProblem>()) {
        terminal::notice(&format!("it runs without a problem: {error:#}"));
    }
    Ok((found.ok(), Some(file)))
}

/// The one case that `--case` names. There is none if the input is standard input.
fn chosen_case(problem: Option<&Problem>, chosen: Option<&Path>) -> Result<Option<Case>> {
    let Some(chosen) = chosen.filter(|chosen| *chosen != Path::new("-")) else { return Ok(None) };
    match problem {
        Some(problem) => problem.chosen_case(chosen).map(Some),
        None if chosen.exists() && !chosen.is_dir() => {
            Case::new(Path::new("."), chosen.into()).map(Some)
        }
        None => bail!(
            "{} is no file, and there is no problem to have a case of that name",
            files::shown(chosen)
        ),
    }
}

/// The job that `dice test` would run. Its memory limit only sets the sizes of the stack and the
/// heap.
fn job_of(
    program: &Program,
    problem: &Problem,
    case: Option<&Case>,
    own_arguments: &[OsString],
    mode: Mode,
) -> Result<Job> {
    let memory_mib = problem.memory_mib.map_or(problem.assumed.memory_mib, |stated| stated.value);
    let limits = Limits { memory_mib, output_mib: ANY_OUTPUT_MIB, ..Limits::GENEROUS };
    let limits = if mode == Mode::Debug { limits.relaxed() } else { limits };
    let settings = case.map_or(&problem.other_cases_settings, |case| &case.settings);
    let cases_arguments = settings.arguments.iter().map(OsString::from);
    let arguments = cases_arguments.chain(own_arguments.iter().cloned()).collect_vec();

    let mut job = program.job(&arguments, limits)?;
    job.output_file = problem.named_files.output.clone();
    if let Some(folder) = &settings.files {
        job.given_files.extend(GivenFile::all_in(folder)?);
    }
    Ok(job)
}

/// Puts the input where the program will read it, in the form that `dice test` gives it, and gives
/// the standard input.
fn provide_input(
    job: &mut Job,
    problem: &Problem,
    case: Option<&Case>,
    scratch: &Path,
) -> Result<Stdio> {
    let named_file = problem.named_files.input.as_ref();
    let mut input = match case {
        Some(case) => case.input.clone(),
        None if named_file.is_some() => "/dev/stdin".into(),
        None => return Ok(Stdio::inherit()),
    };
    // A pipe can be read only once, and a named file is made by copying.
    if named_file.is_some() && !input.is_file() {
        let copy = scratch.join("piped");
        files::write(&copy, &files::read(&input)?)?;
        input = copy;
    }
    if input.is_file() {
        let case = Case { answer: None, ..Case::new(scratch, input)? };
        input = CheckerFiles::prepare(&case, scratch)?.input;
    }
    let stdin = File::open(&input).with_context(|| files::cannot("read", &input))?;
    let given = named_file.map(|name| GivenFile { original: input.into(), name: name.into() });
    job.given_files.extend(given);
    Ok(stdin.into())
}

/// How a run ended and what it used, as in "status 0, 12.0 ms (1.9 s elapsed), 3.4 MiB".
fn summary(problem: &Problem, ending: &Ending, elapsed_seconds: f64) -> String {
    let end = match ending.status.code() {
        Some(code) => format!("status {code}"),
        None => format!("ended with {}", ending.status),
    };
    let remark = |used: f64, limit: Option<Stated>, unit: &str| match limit {
        Some(Stated { value, .. }) if used > value => format!(", over the limit of {value} {unit}"),
        _ => String::new(),
    };
    format!(
        "{end}, {} ({} elapsed){}, {}{}",
        units::time(ending.processor_seconds),
        units::time(elapsed_seconds),
        remark(ending.processor_seconds, problem.time_seconds, "s"),
        units::size(ending.peak_bytes),
        remark(ending.peak_bytes as f64 / units::MIB, problem.memory_mib, "MiB"),
    )
}
