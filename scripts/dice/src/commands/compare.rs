//! `dice compare`: whose solution is right, and whose is fastest.

use crate::base::{files, terminal};
use crate::generate::{large, MakerFlags, Makers};
use crate::judging::contest::{Author, Board, Field, JudgedProblem, Row, RowState};
use crate::judging::race::{self, Laps, Measured, Stop, TleCheck};
use crate::judging::{jury, Entrant, Rules};
use crate::language::{self, Recipe, Source};
use crate::locate::attempts::Team;
use crate::problem::cases::Case;
use crate::problem::{Overrides, Problem, Submission};
use crate::report::{advice, Formats, Report};
use crate::source::{self, Sorted};
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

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
    #[command(flatten)]
    formats: Formats,
    #[command(flatten)]
    makers: MakerFlags,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<bool> {
    let has_makers = options.makers.generator.is_some() || options.makers.reference.is_some();
    ensure!(
        options.large || !has_makers,
        "--generator and --reference are for --large, so give that too"
    );
    options.formats.judge_and_report(|| compare(options), Report::of_comparison)?;
    Ok(true)
}

/// A board with one problem, on which each of the caller's solutions is a member of its own.
fn compare(options: &Options) -> Result<Board> {
    let overrides = &options.overrides;
    let problem =
        Problem::load(&options.problem, None, options.cases.as_deref())?.under(overrides)?;
    let mut cases = if options.large { Vec::new() } else { stored_cases(&problem, options)? };
    let named = options.files.iter().map(|path| solutions_in(&problem, path));
    let named: Vec<_> = named.flatten_ok().try_collect()?;
    let mut field = build(&problem, &named, options.jury)?;
    let rules = Rules::of(&problem, overrides)?;
    if options.large {
        let makers = Makers::build(&problem, &rules, &options.makers, None)?;
        cases = large::cases(&problem, &rules, &makers)?;
    }

    // A program that reads the JSON is promised a verdict for every case.
    let stop = |entrant: &Entrant| match options.formats.json || entrant.must_run_every_case() {
        true => Stop::Never,
        false => Stop::AfterSlowCases(MOST_SLOW_CASES),
    };
    let starters = field.entrants.iter().map(|(_, it)| (it, stop(it))).collect_vec();
    let laps = options.rounds.map_or(Laps::AsTimeAllows, |count| Laps::Exactly(count.into()));
    let Measured { scorecards, disagreements } =
        race::run(&starters, &cases, &rules, laps, TleCheck::SecondTry)?;

    let name = problem.name.clone();
    let attempts = field.take_attempts(scorecards);
    let judged =
        JudgedProblem { problem, cases, rules, attempts, skipped: field.skipped, disagreements };
    let row = Row { name: name.clone(), label: None, state: RowState::Judged(judged.into()) };
    let members = named.iter().map(|path| files::shown(path)).collect();
    let board = Board::of(name, vec![row], Team { members, ..Team::default() }, overrides);
    board
        .team
        .left_out
        .iter()
        .for_each(|it| note_skipped(&it.path, "is a part of another solution"));
    Ok(board)
}

/// Builds the project's own solution, the `named` ones, and the jury's. If any is named, the jury's
/// are only its accepted ones, and only if it `keeps_jury`.
fn build(problem: &Problem, named: &[PathBuf], keeps_jury: bool) -> Result<Field> {
    let mut sources = Vec::from_iter(problem.own_solution()?.map(|own| (Author::Project, own)));
    sources.extend((0..).map(Author::Member).zip(named.iter().unique().cloned()));
    for (_, path) in sources.extract_if(.., |(_, path)| Entrant::is_unwritten(path)) {
        note_skipped(&path, "is empty, or still the template");
    }
    let bar = terminal::progress(0, "builds");
    let mut field = Field::build(problem, &sources, &bar)?;

    let is_named = |it: &Submission| named.iter().any(|file| files::are_same(file, &it.path));
    let is_wanted =
        |it: &Submission| named.is_empty() || keeps_jury && it.is_accepted() && !is_named(it);
    let submissions = jury::build(problem, is_wanted)?;
    field.entrants.extend(submissions.into_iter().map(|entrant| (Author::Jury, entrant)));

    let name = &problem.name;
    if keeps_jury && !problem.submissions.iter().any(Submission::is_accepted) {
        terminal::notice(&format!("{name} has no accepted submissions for --jury to keep"));
    }
    if field.entrants.is_empty() {
        field.skipped.iter().for_each(|(_, it)| note_skipped(&it.path, &it.reason));
        bail!("there is no solution to {name} to compare; give a FILE");
    }
    Ok(field)
}

/// The file `path`, or the programs in that folder. A note names each of its other files.
fn solutions_in(problem: &Problem, path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        language::open(path, &Recipe::default())?;
        return Ok(vec![path.into()]);
    }
    let Sorted { programs, leftovers } =
        source::sort(&problem.settings.languages, &Source::files_in(path)?);
    leftovers.iter().for_each(|(file, leftover)| note_skipped(file, leftover.reason()));
    ensure!(!programs.is_empty(), "there is no solution in {}", files::shown(path));
    Ok(programs)
}

/// Says that `file` is skipped. `reason` is what follows the file's name in a sentence.
fn note_skipped(file: &Path, reason: &str) {
    terminal::notice(&format!("skipped {}: it {reason}", files::shown(file)));
}

fn stored_cases(problem: &Problem, options: &Options) -> Result<Vec<Case>> {
    let cases = match &options.case {
        Some(chosen) => problem.chosen_cases(chosen)?,
        None => problem.cases()?,
    };
    ensure!(!cases.is_empty(), advice::no_cases(problem));
    Ok(cases)
}
