//! The time limit of an ICPC package that states none, derived from the jury's submissions.

use super::entrant::Entrant;
use super::kept::KeptScorecards;
use super::race::{Laps, Stop};
use super::rules::Rules;
use crate::base::{terminal, units};
use crate::problem::{Overrides, Problem, Submission, TimeMargin};
use anyhow::Result;
use std::time::Duration;

/// The time limit while the submissions are being timed.
pub const LONGEST_SECONDS: f64 = 60.0;
/// The time that an accepted submission may spend on cases that it fails. One that cannot run here,
/// as when it fills the memory on every case, would otherwise take minutes and tell nothing.
const MOST_TIME_LOST: Duration = Duration::from_secs(3);

pub struct Derived {
    pub seconds: f64,
    /// The reason in words, which name the submission that set the limit.
    pub reason: String,
}

pub fn is_needed(problem: &Problem, overrides: &Overrides) -> bool {
    let is_stated = problem.time_seconds.is_some() || overrides.time_limit.is_some();
    problem.time_margin.is_some() && !is_stated
}

/// The time limit that follows from the times of the `jury`. Only the package's own cases count.
/// There is no limit if no run does.
pub fn derive(
    problem: &Problem,
    rules: &Rules,
    jury: &[Entrant],
    ignores_kept: bool,
) -> Result<Option<Derived>> {
    let Some(margin) = problem.time_margin else { return Ok(None) };
    let cases = &problem.own_cases;
    let sets_time_limit = |it: &&Entrant| it.submission.iter().any(Submission::sets_time_limit);
    let (accepted, others): (Vec<_>, Vec<_>) =
        jury.iter().filter(sets_time_limit).partition(|entrant| entrant.is_accepted());
    let kept = KeptScorecards::open(cases, rules, ignores_kept);
    let time = |entrants: &[&Entrant], stop| kept.get_or_run(entrants, Laps::Exactly(1), stop);
    let doing =
        format!("{} states no time limit; timing the jury's submissions, this once", problem.name);
    let scorecards = terminal::while_waiting(&doing, || {
        let mut scorecards = time(&accepted, Stop::AfterFailingFor(MOST_TIME_LOST))?;
        scorecards.extend(time(&others, Stop::AfterSlowCases(1))?);
        anyhow::Ok(scorecards)
    })?;
    crate::run::ensure_not_interrupted()?;

    let mut slowest: Option<(f64, &Entrant)> = None;
    for (entrant, scorecard) in accepted.into_iter().chain(others).zip(scorecards) {
        if let Some((index, failure)) = scorecard.first_failure().filter(|_| entrant.is_accepted())
        {
            terminal::warn(&format!(
                "{}: the jury's {} gets {} on {} here, and only its runs that were AC count \
                 towards the time limit",
                problem.name,
                entrant.name_in_package(),
                failure.verdict.name(),
                cases[index].name,
            ));
        }
        for (index, outcome) in scorecard.numbered_outcomes() {
            let is_wanted =
                |it: &Submission| it.sets_time_limit_on(&cases[index].name, outcome.verdict);
            let counts = entrant.submission.iter().any(is_wanted);
            if counts && slowest.is_none_or(|(seconds, _)| outcome.seconds > seconds) {
                slowest = Some((outcome.seconds, entrant));
            }
        }
    }

    let Some((seconds, entrant)) = slowest else { return Ok(None) };
    let name = entrant.name_in_package();
    let limit = limit_for(seconds, margin);
    let interpreter = entrant.program().and_then(|program| program.interpreter.as_ref());
    let handicap = interpreter.and_then(|interpreter| interpreter.handicap);
    if let Some(handicap) = handicap.filter(|_| limit > margin.resolution_seconds) {
        terminal::warn(&format!(
            "{}: the time limit of {limit} s is too lax. It comes from {name}, {handicap}, or give \
             --time-limit",
            problem.name
        ));
    }
    let kind = if entrant.is_accepted() { "accepted" } else { "timed" };
    let reason = format!("its slowest {kind} submission, {name}, takes {}", units::time(seconds));
    Ok(Some(Derived { seconds: limit, reason }))
}

fn limit_for(slowest_seconds: f64, margin: TimeMargin) -> f64 {
    let steps = (slowest_seconds * margin.multiplier / margin.resolution_seconds).ceil().max(1.0);
    // Three steps of 0.1 would otherwise be printed as 0.30000000000000004.
    (steps * margin.resolution_seconds * 1e6).round() / 1e6
}
