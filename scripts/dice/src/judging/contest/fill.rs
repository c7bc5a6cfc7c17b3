//! Fills in a contest's board.

use super::board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
use super::field::Field;
use super::surroundings;
use crate::base::{files, terminal};
use crate::judging::check::BuiltChecks;
use crate::judging::kept::KeptScorecards;
use crate::judging::race::{Laps, Stop};
use crate::judging::{jury, time_limit, Entrant, Rules, Skipped};
use crate::locate::attempts::{self, FoundSolution, Team};
use crate::locate::left_out::{LeftOut, Reason};
use crate::locate::Round;
use crate::problem::cases::Case;
use crate::problem::contest::{self, ContestProblem};
use crate::problem::{Overrides, Problem, Submission};
use crate::run;
use crate::settings::Settings;
use anyhow::{ensure, Result};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::path::Path;

pub struct Request<'a> {
    pub contest: &'a Path,
    pub team: Option<&'a Path>,
    pub overrides: &'a Overrides,
    pub laps: usize,
    /// Whether everything runs again, even where a result is kept.
    pub ignores_kept: bool,
}

/// A problem with all that it needs built.
struct Built {
    problem: Problem,
    cases: Vec<Case>,
    checks: BuiltChecks,
    field: Field,
    submissions: Vec<Entrant>,
}

/// Judges the whole contest. After Ctrl-C, the board holds what is known.
pub fn fill_board(request: &Request) -> Result<Board> {
    let settings = Settings::near(request.team.unwrap_or(request.contest))?;
    if let Some(name) = &request.overrides.judge {
        settings.online_judges.named(name)?;
    }
    let round = Round::of(request.contest, contest::problems(request.contest, request.team)?);
    let opened = round.problems.iter().map(|entry| open(request, entry)).collect_vec();
    let mut team = attempts::find(&round, request.team, &settings.languages)?;

    // Nothing is timed until all is built, so the builds can share the machine and the runs need
    // not.
    let bar = terminal::progress(0, "builds");
    let build_one = |(index, opened): (_, Result<_>)| build(request, &team, index, opened?, &bar);
    let mut built: Vec<_> =
        opened.into_par_iter().enumerate().with_max_len(1).map(build_one).collect();
    drop(bar);
    add_surroundings(&round, &team, &mut built);

    let mut rows = Vec::new();
    for (entry, built) in round.problems.into_iter().zip(built) {
        let state = match built.and_then(|built| time_problem(request, built)) {
            Ok(judged) => RowState::Judged(judged.into()),
            Err(_) if run::is_interrupted() => RowState::NotReached,
            Err(reason) => RowState::Refused(format!("{reason:#}")),
        };
        rows.push(Row { name: entry.name, label: entry.label, state });
    }
    leave_out_what_never_ran(&mut team, &rows);
    Ok(Board::of(round.name, rows, team, request.overrides))
}

fn open(request: &Request, entry: &ContestProblem) -> Result<(Problem, Vec<Case>)> {
    let argument = Problem::argument_for(&entry.folder);
    let problem = Problem::load(&argument, request.team, None)?.under(request.overrides)?;
    let cases = problem.cases()?;
    ensure!(!cases.is_empty(), "it has no cases");
    Ok((problem, cases))
}

/// Builds all that the problem with the `index` needs.
fn build(
    request: &Request,
    team: &Team,
    index: usize,
    (problem, cases): (Problem, Vec<Case>),
    bar: &ProgressBar,
) -> Result<Built> {
    run::ensure_not_interrupted()?;
    let checks = BuiltChecks::build(&problem, request.overrides)?;

    let found = team.solutions.iter().filter(|solution| solution.problem == index);
    let mut sources = found.map(|it| (Author::Member(it.member), it.path.clone())).collect_vec();
    sources.extend(problem.own_solution()?.map(|source| (Author::Project, source)));
    sources.retain(|(_, path)| !Entrant::is_unwritten(path));
    let mut field = Field::build(&problem, &sources, bar)?;
    field.link_if_needed(&problem);

    let needs_time_limit = time_limit::is_needed(&problem, request.overrides);
    let is_wanted = |it: &Submission| it.is_accepted() || needs_time_limit && it.sets_time_limit();
    let submissions = jury::build(&problem, is_wanted)?;
    Ok(Built { problem, cases, checks, field, submissions })
}

/// Lets the result of each member's solution depend on what lies beside it and is no attempt.
fn add_surroundings(round: &Round, team: &Team, built: &mut [Result<Built>]) {
    let attempts = team.solutions.iter().map(|solution| &solution.path);
    let problems = round.problems.iter().map(|problem| &problem.folder);
    let apart: HashSet<_> = attempts.chain(problems).map(|path| files::real(path)).collect();
    let mut by_folder = HashMap::new();
    for (author, entrant) in built.iter_mut().flatten().flat_map(|it| &mut it.field.entrants) {
        if let Author::Member(_) = author {
            let known = by_folder.entry(files::folder_of(&entrant.source));
            entrant.may_read(known.or_insert_with_key(|it| surroundings::of_folder(it, &apart)));
        }
    }
}

fn time_problem(request: &Request, built: Built) -> Result<JudgedProblem> {
    let Request { overrides, ignores_kept, .. } = *request;
    let Built { problem, cases, checks, mut field, submissions } = built;
    run::ensure_not_interrupted()?;
    let rules = Rules::from_built(&problem, overrides, checks, &submissions, ignores_kept)?;

    let kept = KeptScorecards::open(&cases, &rules, ignores_kept);
    let laps = Laps::Exactly(request.laps);
    let entrants = field.entrants.iter().map(|(_, entrant)| entrant).collect_vec();
    let scorecards = kept.get_or_run(&entrants, laps, Stop::AtFirstFailure)?;
    let outcomes = scorecards.iter().flat_map(|scorecard| scorecard.outcomes.iter().flatten());
    outcomes.flat_map(|outcome| &outcome.warning).for_each(|warning| terminal::warn(warning));
    let mut attempts = field.take_attempts(scorecards);
    let mut skipped = field.skipped;
    for Attempt { author, entrant, .. } in attempts.extract_if(.., |it| !it.scorecard.is_decided())
    {
        let reason = "had not run on every case when Ctrl-C came".into();
        skipped.push((author, Skipped { path: entrant.source, reason }));
    }

    let has_accepted = submissions.iter().any(Entrant::is_accepted);
    match jury::fastest_accepted(submissions, &kept, laps)? {
        Some((entrant, scorecard)) => {
            attempts.push(Attempt { author: Author::Jury, entrant, scorecard })
        }
        None if has_accepted && !run::is_interrupted() => terminal::warn_about(
            [problem.name.clone()],
            "has no accepted submission of the jury's that passes here; `dice compare` shows why",
        ),
        None => {}
    }
    Ok(JudgedProblem { problem, cases, rules, attempts, skipped, disagreements: Vec::new() })
}

fn leave_out_what_never_ran(team: &mut Team, rows: &[Row]) {
    for FoundSolution { problem, path, .. } in &team.solutions {
        let reason = match rows[*problem].state {
            RowState::Refused(_) => Reason::RefusedProblem,
            _ if Entrant::is_unwritten(path) => Reason::Template,
            _ => continue,
        };
        team.left_out.push(LeftOut { path: path.clone(), reason });
    }
}
