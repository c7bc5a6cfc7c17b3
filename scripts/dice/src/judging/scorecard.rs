//! How one solution did on all of a problem's cases, over one or more laps.

use super::check::FailureExcerpt;
use crate::base::verdict::{Outcome, Verdict};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scorecard {
    /// The verdict, the median time and the peak memory of each case that was run.
    pub outcomes: Vec<Option<Outcome>>,
    /// The total time of each lap.
    pub lap_seconds: Vec<f64>,
    /// Whether it failed so that the remaining cases were not worth running.
    pub was_given_up: bool,
    /// The output and messages of the failed run that ended this solution's judging.
    pub last_words: Option<FailureExcerpt>,
    /// Whether any of its runs wrote any output.
    pub has_printed: bool,
}

impl Scorecard {
    pub fn of_compile_error(cases: usize) -> Scorecard {
        Scorecard { outcomes: vec![Some(Outcome::compile_error()); cases], ..Scorecard::default() }
    }

    /// This scorecard of the later cases, with the first `cases` of an `earlier` one before it.
    pub fn after_start_of(mut self, mut earlier: Scorecard, cases: usize) -> Scorecard {
        earlier.outcomes.truncate(cases);
        let seconds_before = earlier.total_seconds();
        self.lap_seconds.iter_mut().for_each(|seconds| *seconds += seconds_before);
        Scorecard {
            outcomes: [earlier.outcomes, self.outcomes].concat(),
            has_printed: earlier.has_printed || self.has_printed,

            ..self
        }
    }

    pub fn verdicts(&self) -> Vec<Verdict> {
        self.outcomes.iter().flatten().map(|outcome| outcome.verdict).collect()
    }

    /// Whether it ran as far as it was meant to. Only Ctrl-C prevents that.
    pub fn is_decided(&self) -> bool {
        self.was_given_up || self.outcomes.iter().all(Option::is_some)
    }

    pub fn has_run(&self) -> bool {
        !self.lap_seconds.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        self.accepted_cases() == self.outcomes.len()
    }

    pub fn accepted_cases(&self) -> usize {
        self.outcomes.iter().flatten().filter(|outcome| outcome.is_accepted()).count()
    }

    /// The first outcome that is a failure, with the index of its case.
    pub fn first_failure(&self) -> Option<(usize, &Outcome)> {
        self.numbered_outcomes().find(|(_, outcome)| outcome.verdict.is_failure())
    }

    /// The cases that were run, each with its index.
    pub fn numbered_outcomes(&self) -> impl Iterator<Item = (usize, &Outcome)> {
        self.outcomes
            .iter()
            .enumerate()
            .filter_map(|(index, outcome)| Some((index, outcome.as_ref()?)))
    }

    /// The one verdict that a contest would give.
    pub fn verdict(&self) -> Verdict {
        match self.first_failure() {
            Some((_, failure)) => failure.verdict,
            None if self.is_solved() => Verdict::Ac,
            None => Verdict::Unchecked,
        }
    }

    pub fn total_seconds(&self) -> f64 {
        self.outcomes.iter().flatten().map(|outcome| outcome.seconds).sum()
    }

    pub fn slowest_seconds(&self) -> f64 {
        self.outcomes.iter().flatten().map(|outcome| outcome.seconds).fold(0.0, f64::max)
    }

    pub fn peak_memory_bytes(&self) -> u64 {
        self.outcomes.iter().flatten().map(|outcome| outcome.memory_bytes).max().unwrap_or(0)
    }

    /// The time of a lap that this `fraction` of the laps were quicker than.
    pub fn lap_quantile(&self, fraction: f64) -> f64 {
        quantile(self.lap_seconds.iter().copied(), fraction)
    }
}

/// The value that this `fraction` of the values are below, interpolated between its neighbours.
pub fn quantile(values: impl Iterator<Item = f64>, fraction: f64) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    let Some(last_index) = sorted.len().checked_sub(1) else { return 0.0 };
    let position = fraction * last_index as f64;
    let below = sorted[position.floor() as usize];
    let above = sorted[position.ceil() as usize];
    below + (above - below) * position.fract()
}
