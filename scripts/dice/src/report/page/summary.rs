//! How one solution did on a whole problem, in words.

use super::context::Context;
use super::look::{colour_of, is_lesser, tone_of, Name};
use crate::base::units;
use crate::judging::contest::Attempt;
use crate::judging::Scorecard;

const LONGEST_NAME: usize = 28;

/// A solution's name, look, links and result.
pub struct Summary {
    /// The number that stands for it in the plot and the tables.
    pub number: usize,
    pub name: Name,
    /// The CSS class of its author's colour.
    pub colour: String,
    /// Whether another of its author's attempts did better.
    pub is_lesser: bool,
    pub source_anchor: String,
    pub failure_anchor: Option<String>,
    pub verdict: String,
    /// The CSS class of its verdict's colour.
    pub tone: &'static str,
    /// The cases that it got through, as in "stopped at case 3 of 19".
    pub progress: String,
    /// The time and the memory that it used, or `None` if it never ran.
    pub usage: Option<Usage>,
}

/// The most that a solution used on any case that it ran on.
pub struct Usage {
    pub slowest_case: Name,
    pub time: String,
    /// That time as a share of the limit, as in "12%".
    pub share_of_limit: String,
    pub memory: String,
}

impl Summary {
    pub fn of(context: Context, attempt: &Attempt) -> Summary {
        let verdict = attempt.scorecard.verdict();
        Summary {
            number: context.number_of(attempt),
            name: Name::of(&context.board.short_name(attempt), LONGEST_NAME),
            colour: colour_of(attempt.author),
            is_lesser: is_lesser(context.judged, attempt),
            source_anchor: context.source_anchor(attempt),
            failure_anchor: context.failure_anchor(attempt),
            verdict: verdict.name(),
            tone: tone_of(verdict),
            progress: progress(&attempt.scorecard),
            usage: Usage::of(context, &attempt.scorecard),
        }
    }

    /// The `id` of what a reader wants to see first: the failure if there is one, or else the
    /// source.
    pub fn main_anchor(&self) -> &str {
        self.failure_anchor.as_ref().unwrap_or(&self.source_anchor)
    }
}

impl Usage {
    fn of(context: Context, scorecard: &Scorecard) -> Option<Usage> {
        let outcomes = scorecard.numbered_outcomes().filter(|_| scorecard.has_run());
        let (index, slowest) = outcomes.max_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds))?;
        let percent = 100.0 * slowest.seconds / context.judged.rules.limits.time_seconds;
        Some(Usage {
            slowest_case: Name::of(&context.judged.cases[index].name, LONGEST_NAME),
            time: units::time(slowest.seconds),
            share_of_limit: if percent < 1.0 { "<1%".into() } else { format!("{percent:.0}%") },
            memory: units::size(scorecard.peak_memory_bytes()),
        })
    }
}

fn progress(scorecard: &Scorecard) -> String {
    let cases = scorecard.outcomes.len();
    match scorecard.first_failure() {
        _ if !scorecard.has_run() => "did not run".into(),
        Some((index, _)) => format!("stopped at case {} of {cases}", index + 1),
        None => format!("passed {} of {cases}", scorecard.accepted_cases()),
    }
}
