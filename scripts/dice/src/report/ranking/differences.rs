//! Where the solutions fail or differ, with alike failures together.

use super::row::RankingRow;
use crate::base::terminal::say;
use crate::base::verdict::Verdict;
use crate::base::{text, units};
use crate::judging::disagreement::Disagreement;
use crate::problem::cases::Case;
use crate::report::markup::Markup;
use itertools::Itertools;
use std::collections::BTreeMap;

const MOST_CASES_NAMED: usize = 4;
const MOST_DISAGREEMENTS: usize = 10;

/// What alike failures have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FailureKind<'a> {
    verdict: Verdict,
    case_indices: Vec<usize>,
    /// The cause on the first of those cases. It is empty for TLE, since no two have the same
    /// times.
    cause: &'a str,
}

/// The solutions that fail alike.
struct Group<'a> {
    names: Vec<&'a str>,
    /// The cause of the first one's first failure.
    example: &'a str,
}

pub fn print(markup: Markup, rows: &[RankingRow], disagreements: &[Disagreement], cases: &[Case]) {
    let failures = alike_failures(rows);
    if failures.is_empty() && disagreements.is_empty() {
        say!("No case tells apart the solutions that ran.");
    } else {
        say!("Where they differ or fail:\n");
    }
    for (kind, group) in &failures {
        print_failure(markup, kind, group, cases);
    }
    print_disagreements(markup, rows, disagreements, cases);
    for row in rows.iter().filter(|row| row.scorecard.was_given_up) {
        let not_run = row.scorecard.outcomes.iter().filter(|outcome| outcome.is_none()).count();
        if not_run > 0 {
            let not_run = units::count(not_run, "case");
            markup.item(&format!("Gave up on {} after its TLEs, with {not_run} not run", row.name));
        }
    }
    print_expectations(markup, rows);
}

fn alike_failures<'a>(rows: &[RankingRow<'a>]) -> BTreeMap<FailureKind<'a>, Group<'a>> {
    let mut groups = BTreeMap::new();
    for row in rows {
        let outcomes = row.scorecard.numbered_outcomes();
        let failed =
            outcomes.filter(|(_, it)| it.verdict.is_failure() && it.verdict != Verdict::Ce);
        for (verdict, with_verdict) in failed.into_group_map_by(|(_, outcome)| outcome.verdict) {
            let (_, first) = with_verdict[0];
            let kind = FailureKind {
                verdict,
                case_indices: with_verdict.iter().map(|&(index, _)| index).collect(),
                cause: if verdict == Verdict::Tle { "" } else { &first.detail },
            };
            let group =
                groups.entry(kind).or_insert(Group { names: Vec::new(), example: &first.detail });
            group.names.push(row.name);
        }
    }
    groups
}

fn print_failure(markup: Markup, kind: &FailureKind, group: &Group, cases: &[Case]) {
    let case_names =
        kind.case_indices.iter().map(|&index| cases[index].name.as_str()).collect_vec();
    let how_many = units::count(case_names.len(), "case");
    markup.item(&format!("{} {}, on {how_many}", kind.verdict.name(), group.names.join(", ")));
    markup.detail(&format!("{}: {}", case_names[0], text::clip(group.example, 180)));
    if case_names.len() > 1 {
        let others = case_names[1..].iter().take(MOST_CASES_NAMED - 1).join(", ");
        let more = if case_names.len() > MOST_CASES_NAMED { ", ..." } else { "" };
        markup.detail(&format!("also {others}{more}"));
    }
}

fn print_disagreements(
    markup: Markup,
    rows: &[RankingRow],
    disagreements: &[Disagreement],
    cases: &[Case],
) {
    for disagreement in disagreements.iter().take(MOST_DISAGREEMENTS) {
        markup.item(&cases[disagreement.case_index].name);
        for camp in &disagreement.camps {
            let names = camp.members.iter().map(|&index| rows[index].name).join(", ");
            markup.detail(&format!("UNCHECKED {names}: {}", camp.distinction));
        }
    }
    if disagreements.len() > MOST_DISAGREEMENTS {
        let more = units::count(disagreements.len() - MOST_DISAGREEMENTS, "more case");
        markup.item(&format!("They differ on {more} too"));
    }
}

fn print_expectations(markup: Markup, rows: &[RankingRow]) {
    let decided = rows.iter().filter(|row| row.meets_expectation.is_some()).count();
    let unmet = rows.iter().filter(|row| row.meets_expectation == Some(false)).collect_vec();
    if decided > 0 {
        let met = decided - unmet.len();
        say!("\n{met} of the jury's {decided} get the verdict that the package expects of them.");
    }
    for row in unmet {
        let verdicts =
            row.scorecard.verdicts().into_iter().sorted().dedup().map(Verdict::name).join(", ");
        markup.item(&format!("Not as promised: {} gets {verdicts}", row.name));
    }
}
