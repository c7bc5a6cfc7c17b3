//! Fills in a contest's board.

use super::board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
use super::left_out::{LeftOut, Reason};
use super::parts;
use super::team::{FoundSolution, Search, Team};
use crate::base::{files, terminal};
use crate::judging::check::BuiltChecks;
use crate::judging::kept::KeptScorecards;
use crate::judging::race::{Laps, Stop};
use crate::judging::{jury, time_limit, Entrant, Rules, Skipped};
use crate::problem::cases::Case;
use crate::problem::contest::{self, ContestProblem};
use crate::problem::names::ProblemNames;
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
    let name = contest::name_of(request.contest);
    let listed = contest::problems(request.contest, request.team)?;
    let opened = listed.iter().map(|entry| open(request, entry)).collect_vec();
    let languages = &settings.languages;
    let names = &names_of(&name, &listed, &opened);
    let not_the_teams = listed.iter().map(|entry| entry.folder.as_path()).chain([request.contest]);
    let search = Search::new(languages, names, &name, not_the_teams);
    let mut team =
        request.team.map(|folder| search.team_in(folder)).transpose()?.unwrap_or_default();
    let problem_at = |index: usize| opened[index].as_ref().ok().map(|opened| &opened.problem);
    parts::open_folders(languages, names, &mut team, problem_at)?;
    let mut deliveries = build_all(request, &team, &opened)?.into_iter().into_group_map();

    let mut rows = Vec::new();
    for (index, (entry, opened)) in listed.into_iter().zip(opened).enumerate() {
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
    let mut board = Board { name, team_folder, members, rows, unmatched, left_out };
    parts::drop_helpers(languages, names, &mut board);
    Ok(board)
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
    let is_ours = crate::base::project::testcases()
        .is_some_and(|it| files::are_same(&entry.folder, &it.join(&entry.name)))
        && Problem::names()?.contains(&entry.name);
    let argument = if is_ours { entry.name.clone() } else { entry.folder.to_string_lossy().into() };
    let problem = Problem::load(&argument, request.team, None)?.under(request.overrides)?;
    let cases = problem.cases()?;
    ensure!(!cases.is_empty(), "it has no cases");
    Ok(Opened { problem, cases })
}

fn names_of(
    contest_name: &str,
    listed: &[ContestProblem],
    opened: &[Result<Opened>],
) -> ProblemNames {
    let mut names = ProblemNames::default();
    for (index, (entry, opened)) in listed.iter().zip(opened).enumerate() {
        let own_title = opened.as_ref().ok().map(|opened| opened.problem.title.as_str());
        for title in [own_title, entry.title.as_deref()] {
            names.add(index, &entry.name, entry.label.as_deref(), title);
        }
    }
    names.allow_after(contest_name);
    names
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
            "has no accepted submission of the jury's that passes here; compare.sh shows why",
        ),
        None => {}
    }
    attempts.retain(|attempt| attempt.scorecard.is_decided());
    Ok(JudgedProblem { problem, cases, rules, attempts, skipped })
}
