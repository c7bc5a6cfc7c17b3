//! How one solution did on a whole problem, with the look that it has all over the page.

use crate::base::verdict::Verdict;
use crate::base::{text, units};
use crate::judging::contest::{Attempt, Author};
use crate::judging::Scorecard;
use crate::report::context::Context;

/// The number of members' colours in `templates/page.css`. For further members they repeat.
pub const MEMBER_COLOURS: usize = 8;

/// A solution's name, look, links and result.
pub struct Solution {
    /// The number that stands for it in the plot and the tables.
    pub number: usize,
    pub name: String,
    /// The CSS class of its author's colour.
    pub colour: String,
    /// Whether another of its author's attempts did better.
    pub is_lesser: bool,
    pub source_anchor: String,
    /// The `id` of its failure if it has one, or else of its source.
    pub main_anchor: String,
    pub verdict: Verdict,
    /// The cases that it got through, as in "stopped at case 3 of 19".
    pub progress: String,
    /// The time and the memory that it used, or `None` if it never ran.
    pub usage: Option<Usage>,
}

/// The most that a solution used on any case that it ran on.
pub struct Usage {
    pub slowest_case: String,
    pub time: String,
    /// That time as a share of the limit, as in "12%" or "cut off at 150%".
    pub share_of_limit: String,
    pub memory: String,
}

impl Solution {
    pub fn of(context: Context, attempt: &Attempt) -> Solution {
        let best = context.judged.best_of(attempt.author);
        Solution {
            number: context.number_of(attempt),
            name: context.board.short_name(attempt),
            colour: colour_of(&attempt.author),
            is_lesser: !best.is_some_and(|best| std::ptr::eq(best, attempt)),
            source_anchor: context.source_anchor(attempt),
            main_anchor: context.main_anchor(attempt),
            verdict: attempt.scorecard.verdict(),
            progress: progress(&attempt.scorecard),
            usage: Usage::of(context, attempt),
        }
    }
}

impl Usage {
    fn of(Context { judged, .. }: Context, attempt: &Attempt) -> Option<Usage> {
        let scorecard = &attempt.scorecard;
        let (index, slowest) = scorecard.slowest()?;
        let limits = judged.rules.limits_for(attempt.entrant.program()?);
        let percent = 100.0 * slowest.seconds / limits.time_seconds;
        let share = if percent < 1.0 { "<1%".into() } else { format!("{percent:.0}%") };
        Some(Usage {
            slowest_case: text::visible(&judged.cases[index].name),
            time: slowest.time(),
            share_of_limit: if slowest.was_cut_off { format!("cut off at {share}") } else { share },
            memory: units::size(scorecard.peak_memory_bytes()),
        })
    }
}

fn progress(scorecard: &Scorecard) -> String {
    let cases = scorecard.outcomes.len();
    match scorecard.cases_not_run() {
        _ if !scorecard.has_run() => "did not run".into(),
        0 => format!("passed {} of {cases}", scorecard.accepted_cases()),
        not_run => format!("stopped at case {} of {cases}", cases - not_run),
    }
}

/// The CSS class that colours a verdict.
pub fn tone_of(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Ac => "passed",
        Verdict::Tle | Verdict::Mle | Verdict::Ole => "over",
        Verdict::Wa | Verdict::Pe | Verdict::Re => "wrong",
        Verdict::Ce | Verdict::Je | Verdict::Unchecked => "undecided",
    }
}

/// The CSS class that gives an author the same colour all over the page.
pub fn colour_of(author: &Author) -> String {
    match author {
        Author::Member(index) => format!("member-{}", index % MEMBER_COLOURS),
        Author::Project => "project".into(),
        Author::Jury => "jury".into(),
    }
}
