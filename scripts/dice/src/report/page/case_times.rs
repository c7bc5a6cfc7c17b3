//! The plot's times as a table, for a reader who cannot hover over it or wants the numbers.

use super::solution::tone_of;
use crate::base::text;
use crate::judging::contest::Attempt;
use crate::report::context::Context;
use itertools::Itertools;

const MOST_CASES: usize = 30;

/// Every solution's time on the slowest cases of a problem.
pub struct CaseTimes {
    /// The name of each case and the run of each solution on it, with the slowest case first.
    pub rows: Vec<(String, Vec<Run>)>,
    /// The number of cases that have no row.
    pub left_out: usize,
}

/// The result of one solution on one case.
pub struct Run {
    /// The time, after the verdict if that is not AC.
    pub text: String,
    /// The CSS class of its colour, which is empty for AC.
    pub tone: &'static str,
}

impl CaseTimes {
    pub fn of(Context { judged, .. }: Context) -> CaseTimes {
        let row = |case_index: usize| {
            let runs = judged.attempts.iter().map(|attempt| Run::of(attempt, case_index));
            (text::visible(&judged.cases[case_index].name), runs.collect())
        };
        let rows = slowest_cases(&judged.attempts).into_iter().map(row).collect_vec();
        CaseTimes { left_out: judged.cases.len() - rows.len(), rows }
    }
}

impl Run {
    pub fn of(Attempt { scorecard, .. }: &Attempt, case_index: usize) -> Run {
        match scorecard.outcomes[case_index].as_ref().filter(|_| scorecard.has_run()) {
            None => Run { text: "not run".into(), tone: "quiet" },
            Some(outcome) if outcome.is_accepted() => Run { text: outcome.time(), tone: "" },
            Some(outcome) => Run {
                text: format!("{} {}", outcome.verdict.name(), outcome.time()),
                tone: tone_of(&outcome.verdict),
            },
        }
    }
}

/// The indices of the cases to show, with the slowest first. Every solution's slowest case is taken
/// before any solution's second slowest, so that a quick solution has its own among them.
fn slowest_cases(attempts: &[Attempt]) -> Vec<usize> {
    let mut runs = Vec::new();
    for attempt in attempts.iter().filter(|attempt| attempt.scorecard.has_run()) {
        let outcomes = attempt.scorecard.numbered_outcomes();
        let slowest_first = outcomes.sorted_by(|(_, a), (_, b)| b.seconds.total_cmp(&a.seconds));
        runs.extend(slowest_first.enumerate().map(|(rank, (case_index, _))| (rank, case_index)));
    }
    let chosen = runs.into_iter().sorted().map(|(_, case_index)| case_index).unique();
    let longest_time = |case_index: usize| {
        let outcomes = attempts.iter().flat_map(|it| &it.scorecard.outcomes[case_index]);
        outcomes.map(|outcome| outcome.seconds).fold(0.0, f64::max)
    };
    chosen
        .take(MOST_CASES)
        .sorted_by(|&a, &b| longest_time(b).total_cmp(&longest_time(a)))
        .collect()
}
