//! Where a problem's solutions fail or differ.

use super::Item;
use crate::base::notes::some_of;
use crate::base::verdict::Verdict;
use crate::base::{text, units};
use crate::judging::contest::Attempt;
use crate::judging::disagreement::Camp;
use crate::report::context::Context;
use itertools::Itertools;
use std::collections::BTreeMap;

/// The title of the section of failures.
pub const FAILURES: &str = "Failures";
const LONGEST_CAUSE: usize = 200;
const MOST_DISAGREEMENTS: usize = 10;

/// What alike failures have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    verdict: Verdict,
    case_indices: Vec<usize>,
    /// The cause on the first of those cases. A TLE has none, since no two have the same times.
    cause: Option<String>,
}

/// An item for each way in which solutions fail, with the command that replays it for each.
pub fn alike(context: Context) -> Vec<Item> {
    let mut groups: BTreeMap<Kind, Vec<&Attempt>> = BTreeMap::new();
    for attempt in &context.judged.attempts {
        let outcomes = attempt.scorecard.numbered_outcomes();
        let by_verdict = outcomes.map(|(index, it)| (it.verdict, index)).into_group_map();
        for (verdict, case_indices) in by_verdict.into_iter().filter(|(it, _)| it.is_failure()) {
            let cause = (verdict != Verdict::Tle).then(|| attempt.cause_on(case_indices[0]));
            groups.entry(Kind { verdict, case_indices, cause }).or_default().push(attempt);
        }
    }
    groups.iter().map(|(kind, attempts)| item(context, kind, attempts)).collect()
}

fn item(context: Context, kind: &Kind, attempts: &[&Attempt]) -> Item {
    let Context { board, row, judged } = context;
    let first = kind.case_indices[0];
    let whose = attempts.iter().map(|attempt| board.short_name(attempt)).join(", ");
    let mut start = format!("{}: {} {whose}", row.short_name(), kind.verdict.name());
    let mut details = Vec::new();
    if kind.verdict != Verdict::Ce {
        start += &format!(" on {}", judged.cases[first].name);
        let others = kind.case_indices[1..].iter().map(|&index| judged.cases[index].name.clone());
        details.extend(
            (others.len() > 0).then(|| format!("also on {}", some_of(&others.collect_vec()))),
        );
    }
    Item {
        text: format!("{start}: {}", text::clip(&attempts[0].cause_on(first), LONGEST_CAUSE)),
        details,
        commands: attempts.iter().map(|it| context.replay(it, judged.cases.get(first))).collect(),
    }
}

/// An item for each case that has no expected output, and on which the solutions' outputs differ.
pub fn disagreements(Context { board, judged, .. }: Context) -> Vec<Item> {
    // A file that turned out to be another's helper is no attempt, and may leave its camp empty.
    let in_words = |camp: &Camp| {
        let own = judged.attempts.iter().filter(|it| camp.sources.contains(&it.entrant.source));
        let names = own.map(|attempt| board.short_name(attempt)).join(", ");
        (!names.is_empty()).then(|| format!("{names}: {}", camp.distinction))
    };
    let all = judged.disagreements.iter().map(|it| Item {
        details: it.camps.iter().filter_map(in_words).collect(),
        ..judged.cases[it.case_index].name.clone().into()
    });
    let mut items = all.filter(|item| item.details.len() > 1).collect_vec();
    if items.len() > MOST_DISAGREEMENTS {
        let more = items.split_off(MOST_DISAGREEMENTS).len();
        items.push(format!("and {}", units::count(more, "more case")).into());
    }
    items
}
