//! One solution in a race: its runs so far, when it stops, and the scorecard that they add up to.

use super::case::CaseRunner;
use super::entrant::Entrant;
use super::rules::Rules;
use super::scorecard::{quantile, Scorecard};
use super::side_by_side::{self, Plan};
use crate::base::evidence::Evidence;
use crate::base::verdict::{Outcome, Verdict};
use crate::language::Program;
use crate::problem::cases::Case;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use std::time::Duration;

/// The most time that a solution's laps may take in all, unless the caller counts the laps.
const SECONDS_A_SOLUTION: f64 = 5.0;
/// A TLE within this factor of the limit might be AC on another run.
pub const NEAR_MISS: f64 = 1.5;
/// How many of the slowest cases that ran side by side then run again alone, since
/// their time is the one that is shown.
const CASES_TIMED_AGAIN: usize = 2;

/// When a solution runs on no further case.
#[derive(Clone, Copy, Hash)]
pub enum Stop {
    Never,
    AfterSlowCases(usize),
    /// It stops once its failed runs have taken this long in all, since only the others are of use.
    AfterFailingFor(Duration),
    /// It stops at its first failure, as at a contest.
    AtFirstFailure,
    /// It stops once it fails or is slower than this, since it is of interest only if it beats
    /// another.
    AtFailureOrSlowerThan(Duration),
}

/// How a real TLE is told from a mishap. A TLE may be the fault of a busy machine.
#[derive(Clone, Copy, PartialEq)]
pub enum TleCheck {
    /// Until a solution is known to be slow, a case that gets TLE runs once more.
    SecondTry,
    /// A run may go on to [`NEAR_MISS`] times the limit, so that its time shows how clear the TLE
    /// is.
    Overrun,
}

/// What one solution has done so far.
pub struct Tally<'a> {
    pub entrant: &'a Entrant,
    pub stop: Stop,
    runs_by_case: Vec<Vec<Outcome>>,
    /// The outcomes that were reached side by side, by the index of their case.
    run_ahead: HashMap<usize, Outcome>,
    /// How many cases have had TLE in most of their runs.
    slow_cases: usize,
    /// Its scorecard so far, which gets its outcomes only at the end.
    scorecard: Scorecard,
}

impl<'a> Tally<'a> {
    pub fn new(entrant: &'a Entrant, stop: Stop, cases: usize) -> Tally<'a> {
        Tally {
            entrant,
            stop,
            runs_by_case: vec![Vec::new(); cases],
            run_ahead: HashMap::new(),
            slow_cases: 0,
            scorecard: Scorecard::default(),
        }
    }

    /// Its program, if it has one that is to run on further cases.
    pub fn running_program(&self) -> Option<&'a Program> {
        self.entrant.program().filter(|_| !self.scorecard.was_given_up)
    }

    pub fn start_lap(&mut self) {
        self.scorecard.lap_seconds.push(0.0);
    }

    /// Whether its time allows one more lap, and says anything. That of a program which only fails
    /// and prints nothing does not, and such a file is most often another's helper.
    pub fn is_worth_another_lap(&self) -> bool {
        let mut runs = self.runs_by_case.iter().flatten().peekable();
        let only_fails = runs.peek().is_some() && runs.all(|run| run.verdict == Verdict::Wa);
        let Scorecard { lap_seconds, has_printed, .. } = &self.scorecard;
        let spent: f64 = lap_seconds.iter().sum();
        (*has_printed || !only_fails)
            && spent + lap_seconds.last().unwrap_or(&0.0) <= SECONDS_A_SOLUTION
    }

    /// Runs the cases in `order` side by side, so that only the slow ones are left to run alone.
    pub fn run_ahead(&mut self, cases: &[Case], order: &[usize], rules: &Rules) -> Result<()> {
        let Some(program) = self.running_program() else { return Ok(()) };
        let most_seconds = match self.stop {
            Stop::AtFailureOrSlowerThan(time) => time.as_secs_f64(),
            _ => rules.limits.time_seconds,
        };
        let plan = Plan {
            quick_seconds: rules.limits.time_seconds / 2.0,
            most_seconds,
            stops_at_failure: true,
        };
        let outcomes = side_by_side::run(program, cases, order, rules, &plan)?;
        let has_slower_cases = outcomes.len() < order.len();
        let slowest_first =
            outcomes.into_iter().sorted_by(|(_, a), (_, b)| b.seconds.total_cmp(&a.seconds));
        self.run_ahead =
            slowest_first.skip(if has_slower_cases { 0 } else { CASES_TIMED_AGAIN }).collect();
        Ok(())
    }

    /// Runs one case in this lap, and returns the output if nothing could check it.
    pub fn take_turn(
        &mut self,
        case_runner: &mut CaseRunner,
        case_index: usize,
        case: &Case,
        tle_check: TleCheck,
    ) -> Result<Option<Vec<u8>>> {
        let Some(program) = self.running_program() else { return Ok(None) };
        let runs = &mut self.runs_by_case[case_index];
        let lap_seconds = self.scorecard.lap_seconds.last_mut().expect("a lap has started");
        if let Some(earlier) = runs.last().filter(|_| is_mostly_slow(runs)) {
            *lap_seconds += earlier.seconds;
            return Ok(None);
        }

        let mut outcome = match self.run_ahead.remove(&case_index) {
            Some(outcome) => outcome,
            None => case_runner.run_case(program, case)?,
        };
        if outcome.verdict == Verdict::Tle
            && tle_check == TleCheck::SecondTry
            && self.slow_cases == 0
        {
            runs.push(in_brief(&outcome));
            outcome = case_runner.run_case(program, case)?;
        }
        runs.push(in_brief(&outcome));
        *lap_seconds += outcome.seconds;
        self.scorecard.has_printed |= outcome.evidence.has_printed;
        self.slow_cases += usize::from(is_mostly_slow(runs));

        self.scorecard.was_given_up = self.must_stop_after(case_index);
        let fails = |runs: &Vec<_>| summarise(runs).is_some_and(|it| it.verdict.is_failure());
        if outcome.verdict.is_failure()
            && self.runs_by_case.iter().position(fails) == Some(case_index)
        {
            self.scorecard.evidence = Some(outcome.evidence.abridged());
        }
        Ok((outcome.verdict == Verdict::Unchecked).then_some(outcome.evidence.output))
    }

    fn must_stop_after(&self, case_index: usize) -> bool {
        let Some(outcome) = summarise(&self.runs_by_case[case_index]) else { return false };
        match self.stop {
            Stop::Never => false,
            Stop::AfterSlowCases(most) => self.slow_cases >= most,
            Stop::AfterFailingFor(time) => {
                let failed =
                    self.runs_by_case.iter().flatten().filter(|it| it.verdict.is_failure());
                failed.map(|run| run.seconds).sum::<f64>() >= time.as_secs_f64()
            }
            Stop::AtFirstFailure => outcome.verdict.is_failure(),
            Stop::AtFailureOrSlowerThan(time) => {
                outcome.verdict.is_failure() || outcome.seconds > time.as_secs_f64()
            }
        }
    }

    pub fn into_scorecard(self) -> Scorecard {
        if self.entrant.program().is_none() {
            return Scorecard::of_compile_error(self.runs_by_case.len());
        }
        Scorecard {
            outcomes: self.runs_by_case.iter().map(|runs| summarise(runs)).collect(),
            ..self.scorecard
        }
    }
}

/// `outcome` without its output, which may be large. What the checker said stays, since an
/// expectation may ask for it.
fn in_brief(outcome: &Outcome) -> Outcome {
    let checker_message = outcome.evidence.checker_message.clone();
    Outcome {
        detail: outcome.detail.clone(),
        warning: outcome.warning.clone(),
        evidence: Evidence { checker_message, ..Evidence::default() },
        ..*outcome
    }
}

fn is_mostly_slow(runs: &[Outcome]) -> bool {
    2 * runs.iter().filter(|run| run.verdict == Verdict::Tle).count() > runs.len()
}

/// One outcome for all the runs of a case. A TLE counts only if most runs had it. Any other failure
/// counts even if it happened once.
fn summarise(runs: &[Outcome]) -> Option<Outcome> {
    let counts_tle = is_mostly_slow(runs);
    let counted = runs.iter().filter(|run| run.verdict != Verdict::Tle || counts_tle);
    let shown = counted.find_or_first(|run| run.verdict.is_failure())?;
    let alike = runs.iter().filter(|run| run.verdict == shown.verdict);
    Some(Outcome {
        seconds: quantile(alike.clone().map(|run| run.seconds), 0.5),
        was_cut_off: alike.clone().any(|run| run.was_cut_off),
        memory_bytes: runs.iter().map(|run| run.memory_bytes).max()?,
        ..shown.clone()
    })
}
