//! Fills in a contest's board.

use super::board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
use super::surroundings;
use crate::base::{files, terminal};
use crate::judging::check::BuiltChecks;
use crate::judging::kept::KeptScorecards;
use crate::judging::race::{Laps, Stop};
use crate::judging::{jury, time_limit, Entrant, Rules, Skipped};
use crate::language;
use crate::locate::attempts::{self, FoundSolution, Team};
use crate::locate::left_out::{LeftOut, Reason};
use crate::locate::Round;
use crate::problem::cases::Case;
use crate::problem::contest::{self, ContestProblem};
use std::collections::{HashMap, HashSet};

use crate::problem::{Overrides, Problem, Submission};
use crate::run;

use crate::settings::Settings;
use anyhow::{ensure, Result};
use itertools::Itertools;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct Request<'a> {
    pub contest: &'a Path,
    pub team: Option<&'a Path>,
    pub overrides: &'a Overrides,
    pub laps: usize,
    /// Whether everything runs again, even where a result is kept.
    pub ignores_kept: bool,
}

/// A problem that has been read, with the cases to run.
struct Opened {
    problem: Problem,
    cases: Vec<Case>,
}

/// Something that a problem needs built.
enum Order<'a> {
    Checks,
    Solution(Author, PathBuf),
    Submission(&'a Submission),
}

enum Delivery {
    Checks(BuiltChecks),
    Solution(Author, Entrant),
    Submission(Entrant),
    Skipped(Author, Skipped),
    Nothing,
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

    let mut deliveries = build_all(request, &team, &opened)?;
    add_surroundings(&round, &team, &mut deliveries);
    let mut deliveries = deliveries.into_iter().into_group_map();
    let mut rows = Vec::new();
    for (index, (entry, opened)) in round.problems.into_iter().zip(opened).enumerate() {
        let built = deliveries.remove(&index).unwrap_or_default();
        let state = match opened.and_then(|opened| time_problem(request, opened, built)) {
            Ok(judged) => RowState::Judged(judged.into()),
            Err(_) if run::is_interrupted() => RowState::NotReached,
            Err(reason) => RowState::Refused(format!("{reason:#}")),
        };
        rows.push(Row { name: entry.name, label: entry.label, state });
    }
    leave_out_what_never_ran(&mut team, &rows);
    let Team { folder: team_folder, members, unmatched, left_out, .. } = team;
    let mut board = Board { name: round.name, team_folder, members, rows, unmatched, left_out };
    leave_out_parts(&mut board);
    Ok(board)
}

/// Lets the result of each member's solution depend on what lies beside it and is no attempt.
fn add_surroundings(round: &Round, team: &Team, deliveries: &mut [(usize, Result<Delivery>)]) {
    let attempts = team.solutions.iter().map(|solution| &solution.path);
    let problems = round.problems.iter().map(|problem| &problem.folder);
    let apart: HashSet<_> = attempts.chain(problems).map(|path| files::real(path)).collect();
    let mut by_folder = HashMap::new();
    for (_, delivery) in deliveries {
        if let Ok(Delivery::Solution(Author::Member(_), entrant)) = delivery {
            let known = by_folder.entry(files::folder_of(&entrant.source));
            entrant.may_read(known.or_insert_with_key(|it| surroundings::of_folder(it, &apart)));
        }
    }
}

/// Takes the files that a solution uses off the board, unless they are solutions too.
fn leave_out_parts(board: &mut Board) {
    let attempts = board.judged().flat_map(|(_, judged)| &judged.attempts).collect_vec();
    let entrants = || attempts.iter().map(|attempt| &attempt.entrant);
    let used: HashSet<_> = entrants().flat_map(Entrant::helpers).collect();
    let judged =
        attempts.iter().filter(|it| it.entrant.user_among(entrants(), &it.scorecard).is_some());
    let unmatched = board.unmatched.iter().filter(|path| used.contains(&files::real(path)));
    let parts =
        judged.map(|attempt| &attempt.entrant.source).chain(unmatched).cloned().collect_vec();

    board.unmatched.retain(|path| !parts.contains(path));
    for row in &mut board.rows {
        if let RowState::Judged(judged) = &mut row.state {
            judged.attempts.retain(|attempt| !parts.contains(&attempt.entrant.source));
        }
    }
    board.left_out.extend(parts.into_iter().map(|path| LeftOut { path, reason: Reason::Part }));
}

/// Builds the folder of a problem as one program, if it has several sources that a compiler takes
/// together and none of them builds alone.
fn link_if_needed(problem: &Problem, solutions: &mut Vec<(Author, Entrant)>) {
    let by_folder =
        solutions.iter().into_group_map_by(|(author, it)| (*author, files::folder_of(&it.source)));
    let is_a_part = |(_, entrant): &&(Author, Entrant)| {
        let language = problem.settings.languages.of(&entrant.source);
        entrant.program().is_none() && language.is_some_and(language::compiles_files_together)
    };
    let of_parts =
        by_folder.into_iter().filter(|(_, all)| all.len() > 1 && all.iter().all(is_a_part));
    let folders = of_parts
        .map(|(key, _)| key)
        .filter(|(_, folder)| crate::locate::is_named_as(folder, &problem.folder));
    for (author, folder) in folders.sorted().collect_vec() {
        if let Some(whole) =
            Entrant::of_file(problem, &folder).ok().filter(|it| it.program().is_some())
        {
            solutions.retain(|(_, part)| part.source.parent() != Some(&folder));
            solutions.push((author, whole));
        }
    }
    solutions.sort_by_key(|(author, _)| *author);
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

fn open(request: &Request, entry: &ContestProblem) -> Result<Opened> {
    let argument = Problem::argument_for(&entry.folder);
    let problem = Problem::load(&argument, request.team, None)?.under(request.overrides)?;
    let cases = problem.cases()?;
    ensure!(!cases.is_empty(), "it has no cases");
    Ok(Opened { problem, cases })
}

/// Builds all that any problem needs, and gives each delivery with the index of its problem.
/// Nothing is timed before then, so the builds can share the machine and the runs need not.
fn build_all(
    request: &Request,
    team: &Team,
    opened: &[Result<Opened>],
) -> Result<Vec<(usize, Result<Delivery>)>> {
    let mut orders = Vec::new();
    for (index, opened) in opened.iter().enumerate() {
        let Ok(Opened { problem, .. }) = opened else { continue };
        let own = orders_for(request, team, index, problem)?;
        orders.extend(own.into_iter().map(|order| (index, problem, order)));
    }
    let bar = terminal::progress(orders.len(), "builds");
    Ok(orders
        .par_iter()
        .with_max_len(1)
        .map(|(index, problem, order)| {
            let delivery = build(request, problem, order);
            bar.inc(1);
            (*index, delivery)
        })
        .collect::<Vec<_>>())
}

fn orders_for<'a>(
    request: &Request,
    team: &Team,
    index: usize,
    problem: &'a Problem,
) -> Result<Vec<Order<'a>>> {
    let mut orders = vec![Order::Checks];
    for solution in team.solutions.iter().filter(|solution| solution.problem == index) {
        orders.push(Order::Solution(Author::Member(solution.member), solution.path.clone()));
    }
    let own = problem.own_solution()?;
    orders.extend(own.map(|source| Order::Solution(Author::Project, source)));

    let needs_time_limit = time_limit::is_needed(problem, request.overrides);
    let is_wanted = |it: &&Submission| it.is_accepted() || needs_time_limit && it.sets_time_limit();
    orders.extend(problem.submissions.iter().filter(is_wanted).map(Order::Submission));
    Ok(orders)
}

fn build(request: &Request, problem: &Problem, order: &Order) -> Result<Delivery> {
    run::ensure_not_interrupted()?;
    match order {
        Order::Checks => BuiltChecks::build(problem, request.overrides).map(Delivery::Checks),
        Order::Submission(submission) => {
            let entrant = jury::build_one(problem, submission)?;
            Ok(entrant.map_or(Delivery::Nothing, Delivery::Submission))
        }
        Order::Solution(_, path) if Entrant::is_unwritten(path) => Ok(Delivery::Nothing),
        &Order::Solution(author, ref path) => {
            let built = match author {
                Author::Project => Entrant::of_workspace(problem, path),
                _ => Entrant::of_file(problem, path),
            };
            Ok(match built {
                Ok(entrant) => Delivery::Solution(author, entrant),
                Err(error) => Delivery::Skipped(author, Skipped::after(error, path)?),
            })
        }
    }
}

fn time_problem(
    request: &Request,
    Opened { problem, cases }: Opened,
    deliveries: Vec<Result<Delivery>>,
) -> Result<JudgedProblem> {
    let Request { overrides, ignores_kept, .. } = *request;
    let mut checks = None;
    let mut solutions = Vec::new();
    let mut submissions = Vec::new();
    let mut skipped = Vec::new();
    for delivery in deliveries {
        match delivery? {
            Delivery::Checks(built) => checks = Some(built),
            Delivery::Solution(author, entrant) => solutions.push((author, entrant)),
            Delivery::Submission(entrant) => submissions.push(entrant),
            Delivery::Skipped(author, one) => skipped.push((author, one)),
            Delivery::Nothing => {}
        }
    }
    run::ensure_not_interrupted()?;
    link_if_needed(&problem, &mut solutions);
    let checks = checks.expect("every problem orders its checks");
    let rules = Rules::from_built(&problem, overrides, checks, &submissions, ignores_kept)?;
    let entrants = solutions.iter().map(|(_, entrant)| entrant).collect_vec();

    let kept = KeptScorecards::open(&cases, &rules, ignores_kept);
    let laps = Laps::Exactly(request.laps);
    let scorecards = kept.get_or_run(&entrants, laps, Stop::AtFirstFailure)?;
    let attempt = |((author, entrant), scorecard)| Attempt { author, entrant, scorecard };
    let mut attempts = solutions.into_iter().zip(scorecards).map(attempt).collect_vec();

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
    attempts.retain(|attempt| attempt.scorecard.is_decided());
    Ok(JudgedProblem { problem, cases, rules, attempts, skipped })
}
