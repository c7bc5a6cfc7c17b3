//! How one solution did on all of a problem's cases, over one or more laps.

use crate::base::evidence::Evidence;
use crate::base::excerpt::Excerpt;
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
    /// The start of the output on the first case that it fails, and the rest of that evidence.
    pub evidence: Option<(Excerpt, Evidence)>,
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

    /// The verdicts that it got on any case, each once.
    pub fn verdicts(&self) -> Vec<Verdict> {
        self.outcomes.iter().flatten().map(|outcome| outcome.verdict).sorted().dedup().collect()
    }

    /// Whether it ran as far as it was meant to. Only Ctrl-C prevents that.
    pub fn is_decided(&self) -> bool {
        self.was_given_up || self.cases_not_run() == 0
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

    /// The outcome that took longest, with the index of its case. It has none if it never ran.
    pub fn slowest(&self) -> Option<(usize, &Outcome)> {
        let timed = self.numbered_outcomes().filter(|_| self.has_run());
        timed.max_by(|(_, one), (_, other)| one.seconds.total_cmp(&other.seconds))
    }

    pub fn slowest_seconds(&self) -> f64 {
        self.slowest().map_or(0.0, |(_, outcome)| outcome.seconds)
    }

    pub fn cases_not_run(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.is_none()).count()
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
