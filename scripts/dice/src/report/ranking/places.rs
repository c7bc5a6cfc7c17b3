//! The table of solutions, from the best down.

use super::row::RankingRow;
use crate::base::units;
use crate::base::verdict::Verdict;
use crate::judging::Scorecard;
use crate::report::markup::{Markup, COLUMNS};
use crate::report::table::{self, Column};
use itertools::Itertools;

const LONGEST_BAR: f64 = 8.0;
/// Times within this factor are a tie however steady they are. With few laps it is squared.
const TIE: f64 = 1.05;
/// The fewest laps whose spread says how far a time can be trusted.
const STEADY_LAPS: usize = 5;

const NAMES: &str = "solution";
const BARS: &str = "";
/// Long names push out these columns, in this order, before they lose their own middle.
const LESSER_COLUMNS: [&str; 3] = [BARS, "source", "memory"];

/// Solutions are ranked by this before their time counts. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    never_ran: bool,
    /// A case that was not run counts as failed.
    failed_cases: usize,
}

pub fn table(markup: Markup, rows: &[RankingRow]) -> String {
    let order = |one: &&RankingRow, other: &&RankingRow| {
        let by_time = one.scorecard.total_seconds().total_cmp(&other.scorecard.total_seconds());
        standing(one.scorecard).cmp(&standing(other.scorecard)).then(by_time)
    };
    let ranked = rows.iter().sorted_by(order).collect_vec();
    let scorecards = ranked.iter().map(|row| row.scorecard).collect_vec();
    let is_flawless = |scorecard: &&Scorecard| {
        standing(scorecard) == Standing { never_ran: false, failed_cases: 0 }
    };
    let best_seconds =
        scorecards.first().copied().filter(is_flawless).map(Scorecard::total_seconds);
    let most_seconds =
        scorecards.iter().map(|it| it.total_seconds()).fold(f64::MIN_POSITIVE, f64::max);

    let if_it_ran = |cell: &dyn Fn(&Scorecard) -> String| {
        scorecards
            .iter()
            .map(|it| if it.has_run() { cell(it) } else { String::new() })
            .collect_vec()
    };
    let bar = |it: &Scorecard| {
        "█".repeat((LONGEST_BAR * it.total_seconds() / most_seconds).round().max(1.0) as usize)
    };
    let ratio = |it: &Scorecard| {
        best_seconds.map_or(String::new(), |best| format!("{:.2}x", it.total_seconds() / best))
    };
    let mut columns = vec![
        Column::left("#", ranks(&scorecards)),
        Column::left(NAMES, ranked.iter().map(|row| markup.safe(row.name))),
        Column::left("passed", ranked.iter().map(|row| passed(row))),
        Column::right("time", if_it_ran(&|it| units::time(it.total_seconds()))),
        Column::left(BARS, if_it_ran(&bar)),
        Column::right("ratio", if_it_ran(&ratio)),
        Column::right("memory", if_it_ran(&|it| units::size(it.peak_memory_bytes()))),
        Column::right("source", ranked.iter().map(|row| units::size(row.source_bytes))),
    ];
    if markup == Markup::Plain {
        fit_the_terminal(&mut columns);
    }
    table::lines(&columns, markup).join("\n")
}

fn fit_the_terminal(columns: &mut Vec<Column>) {
    let room_for_names = |columns: &[Column]| {
        let others = columns.iter().filter(|column| column.heading != NAMES);
        COLUMNS.saturating_sub(others.map(Column::width_with_gap).sum())
    };
    let names_width =
        columns.iter().find(|column| column.heading == NAMES).map_or(0, Column::width);
    for lesser in LESSER_COLUMNS {
        if names_width > room_for_names(columns) {
            columns.retain(|column| column.heading != lesser);
        }
    }
    let room = room_for_names(columns);
    columns
        .iter_mut()
        .filter(|column| column.heading == NAMES)
        .for_each(|names| names.narrow_to(room));
}

/// The cases that a solution passed and its failures, as in "8/10 WA TLE". A mark shows that the
/// jury expected something else.
fn passed(row: &RankingRow) -> String {
    let scorecard = row.scorecard;
    let mut words = vec![format!("{}/{}", scorecard.accepted_cases(), scorecard.outcomes.len())];
    let others = scorecard.verdicts().into_iter().filter(|&verdict| verdict != Verdict::Ac);
    words.extend(others.sorted().dedup().map(Verdict::name));
    words.extend((row.meets_expectation == Some(false)).then(|| "(!)".into()));
    words.join(" ")
}

/// The rank of each of `sorted`, as in "3" or "4 (tie)".
fn ranks(sorted: &[&Scorecard]) -> Vec<String> {
    // A tie is with the first of its group, so that small steps do not add up to a large one.
    let mut leaders = Vec::new();
    for (index, scorecard) in sorted.iter().enumerate() {
        let tied_leader =
            leaders.last().copied().filter(|&leader: &usize| are_tied(sorted[leader], scorecard));
        leaders.push(tied_leader.unwrap_or(index));
    }
    let group_sizes = leaders.iter().counts();
    let rank =
        |leader| format!("{}{}", leader + 1, if group_sizes[leader] > 1 { " (tie)" } else { "" });
    leaders.iter().map(rank).collect()
}

fn standing(scorecard: &Scorecard) -> Standing {
    let unfailed = scorecard.verdicts().into_iter().filter(|verdict| !verdict.is_failure()).count();
    Standing { never_ran: !scorecard.has_run(), failed_cases: scorecard.outcomes.len() - unfailed }
}

/// Whether `slower` did as well, in a time too close to tell apart.
fn are_tied(faster: &Scorecard, slower: &Scorecard) -> bool {
    let is_steady = faster.lap_seconds.len().min(slower.lap_seconds.len()) >= STEADY_LAPS;
    let margin = if is_steady { TIE } else { TIE * TIE };
    let is_close = slower.total_seconds() <= faster.total_seconds() * margin;
    let overlaps = is_steady && slower.lap_quantile(0.25) <= faster.lap_quantile(0.75);
    standing(faster) == standing(slower) && (is_close || overlaps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::verdict::Outcome;

    fn scorecard(laps: [f64; 5]) -> Scorecard {
        let outcome = Outcome { seconds: laps[2], ..Outcome::accepted() };
        Scorecard {
            outcomes: vec![Some(outcome)],
            lap_seconds: laps.into(),
            ..Scorecard::default()
        }
    }

    #[test]
    fn close_or_noisy_times_tie() {
        let scorecards =
            [[1.0; 5], [1.04; 5], [1.08; 5], [2.0, 2.0, 2.0, 3.0, 3.0], [2.5; 5]].map(scorecard);
        assert_eq!(
            ranks(&scorecards.each_ref()),
            ["1 (tie)", "1 (tie)", "3", "4 (tie)", "4 (tie)"]
        );
    }
}
