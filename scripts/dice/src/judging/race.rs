//! Times solutions against each other. They take turns on each case, so that all meet the same
//! noise, and only one runs at a time. Once through all the cases is a *lap*; `--rounds` counts
//! those.
//!
//! A board's single lap is the exception. It needs one time of each solution, that of its slowest
//! case, so the quick cases run side by side.

pub use super::tally::{Stop, TleCheck, NEAR_MISS};

use super::case::CaseRunner;
use super::disagreement::Disagreement;
use super::entrant::Entrant;
use super::rules::Rules;
use super::scorecard::Scorecard;
use super::tally::Tally;
use crate::base::terminal;
use crate::problem::cases::Case;
use crate::run;
use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;

const MOST_LAPS: usize = 15;
/// The fewest cases for which a board runs them side by side first.
const FEWEST_CASES_SIDE_BY_SIDE: usize = 16;

#[derive(Clone, Copy, Hash)]
pub enum Laps {
    Exactly(usize),
    AsTimeAllows,
}

pub struct Measured {
    /// A scorecard for each entrant, in their order.
    pub scorecards: Vec<Scorecard>,
    pub disagreements: Vec<Disagreement>,
}

/// Runs the entrants on the cases. After Ctrl-C it returns what is known.
pub fn run(
    entrants: &[(&Entrant, Stop)],
    cases: &[Case],
    rules: &Rules,
    laps: Laps,
    tle_check: TleCheck,
) -> Result<Measured> {
    let start = |&(entrant, stop): &(_, Stop)| Tally::new(entrant, stop, cases.len());
    let mut race = Race {
        cases,
        laps,
        tle_check,
        tallies: entrants.iter().map(start).collect(),
        disagreements: Vec::new(),
    };
    let ran = race.run(rules);
    if !run::is_interrupted() {
        ran?;
    }
    let scorecards = race.tallies.into_iter().map(Tally::into_scorecard).collect();
    Ok(Measured { scorecards, disagreements: race.disagreements })
}

struct Race<'a> {
    cases: &'a [Case],
    laps: Laps,
    tle_check: TleCheck,
    tallies: Vec<Tally<'a>>,
    disagreements: Vec<Disagreement>,
}

impl Race<'_> {
    fn run(&mut self, rules: &Rules) -> Result<()> {
        let mut case_runner = CaseRunner::start(rules)?;
        if self.tle_check == TleCheck::Overrun {
            case_runner.overrun = NEAR_MISS;
        }
        let most_laps = match self.laps {
            Laps::Exactly(laps) => laps,
            Laps::AsTimeAllows => MOST_LAPS,
        };
        let bar = terminal::progress(most_laps * self.cases.len(), &rules.problem_name);
        let order = self.order_of_cases();
        for lap in 0..most_laps {
            let running = self.start_lap(lap);
            for (place, &case_index) in order.iter().enumerate() {
                // Those who fail at all mostly fail on the first case, so that one runs alone.
                if place == 1 && self.needs_only_the_slowest_time() {
                    self.tallies
                        .iter_mut()
                        .try_for_each(|it| it.run_ahead(self.cases, &order[1..], rules))?;
                }
                let case = &self.cases[case_index];
                let mut unchecked_outputs = Vec::new();
                for &entrant in &running {
                    let tally = &mut self.tallies[entrant];
                    let output =
                        tally.take_turn(&mut case_runner, case_index, case, self.tle_check)?;
                    unchecked_outputs.extend(output.map(|output| (output, tally.entrant)));
                }
                if lap == 0 {
                    self.disagreements.extend(Disagreement::among(case_index, unchecked_outputs));
                }
                bar.inc(1);
            }
        }
        Ok(())
    }

    /// Whether this is the single lap of a board, which shows only the time of the slowest case.
    fn needs_only_the_slowest_time(&self) -> bool {
        matches!((self.laps, self.tle_check), (Laps::Exactly(1), TleCheck::Overrun))
            && self.cases.len() >= FEWEST_CASES_SIDE_BY_SIDE
    }

    /// The indices of the cases in the order that they run. For solutions that are of interest only
    /// if they beat a time, the largest come first, since those soonest show that they do not.
    fn order_of_cases(&self) -> Vec<usize> {
        let mut order = (0..self.cases.len()).collect_vec();
        if self.tallies.iter().all(|tally| matches!(tally.stop, Stop::AtFailureOrSlowerThan(_))) {
            let bytes = |index: usize| self.cases[index].input.metadata().map_or(0, |it| it.len());
            order.sort_by_cached_key(|&index| Reverse(bytes(index)));
        }
        order
    }

    /// Starts a lap, and returns the indices of those who take part, in the order of their turns.
    fn start_lap(&mut self, lap: usize) -> Vec<usize> {
        let takes_part = |tally: &Tally| {
            let has_time = matches!(self.laps, Laps::Exactly(_)) || tally.is_worth_another_lap();
            tally.running_program().is_some() && has_time
        };
        let mut running = self.tallies.iter().positions(takes_part).collect_vec();
        running.iter().for_each(|&entrant| self.tallies[entrant].start_lap());
        // Nobody is always the first to read a case.
        let first = lap % running.len().max(1);
        running.rotate_left(first);
        running
    }
}
