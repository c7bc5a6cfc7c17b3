//! The plot's times as a table, for a reader who cannot hover over it or wants the numbers.

use super::context::Context;
use super::look::{tone_of, Name};
use crate::base::units;
use crate::judging::contest::Attempt;
use itertools::Itertools;

const MOST_CASES: usize = 30;
const LONGEST_CASE: usize = 28;

/// Every solution's time on the slowest cases of a problem.
pub struct CaseTimes {
    /// The rows of the table, with the slowest case first.
    pub rows: Vec<CaseRow>,
    /// The number of cases that have no row.
    pub left_out: usize,
    /// The command for each solution that prints its time on every case.
    pub commands: Vec<String>,
}

/// One case's row.
pub struct CaseRow {
    pub name: Name,
    /// The run of each solution on this case, or `None` for one that did not get here.
    pub runs: Vec<Option<Run>>,
}

/// The result of one solution on one case.
pub struct Run {
    /// The time, after the verdict if that is not AC.
    pub text: String,
    /// The CSS class of the verdict's colour, which is empty for AC.
    pub tone: &'static str,
}

impl CaseTimes {
    pub fn of(context: Context) -> CaseTimes {
        let judged = context.judged;
        let row = |case_index: usize| CaseRow {
            name: Name::of(&judged.cases[case_index].name, LONGEST_CASE),
            runs: judged.attempts.iter().map(|attempt| run(attempt, case_index)).collect(),
        };
        let rows = slowest_cases(&judged.attempts).into_iter().map(row).collect_vec();
        CaseTimes {
            left_out: judged.cases.len() - rows.len(),
            rows,
            commands: judged.attempts.iter().map(|it| context.run_on_every_case(it)).collect(),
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

fn run(attempt: &Attempt, case_index: usize) -> Option<Run> {
    let scorecard = &attempt.scorecard;
    let outcome = scorecard.outcomes[case_index].as_ref().filter(|_| scorecard.has_run())?;
    let time = units::time(outcome.seconds);
    Some(match outcome.is_accepted() {
        true => Run { text: time, tone: "" },
        false => Run {
            text: format!("{} {time}", outcome.verdict.name()),
            tone: tone_of(outcome.verdict),
        },
    })
}
