//! A comparison's table: one problem's solutions, from the best down.

use super::Report;
use crate::base::notes::Note;
use crate::base::units;
use crate::base::verdict::Verdict;
use crate::judging::contest::{Attempt, Board};
use crate::judging::Scorecard;
use crate::report::context::Context;
use crate::report::heading;
use crate::report::table::{Cell, Column};
use itertools::Itertools;

const LONGEST_BAR: f64 = 8.0;
/// Times within this factor are a tie however steady they are. With few laps it is squared.
const TIE: f64 = 1.05;
/// The fewest laps whose spread says how far a time can be trusted.
const STEADY_LAPS: usize = 5;

/// Solutions are ranked by this before their time counts. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    never_ran: bool,
    /// A case that was not run counts as failed.
    failed_cases: usize,
}

impl Report {
    /// The report of a board that has one problem, whose solutions have all run on every case.
    pub fn of_comparison(board: &Board, notes: Vec<Note>) -> Report {
        let context = Context::all(board).next().expect("a comparison has a judged problem");
        let judged = context.judged;
        let scorecards = || judged.attempts.iter().map(|attempt| &attempt.scorecard);
        let mut report = Report {
            summary: format!(
                "{} ({})",
                units::count(judged.cases.len(), "case"),
                heading::limits(&judged.rules)
            ),
            table: table(context),
            is_a_comparison: true,
            ..Report::start(board, notes)
        };
        let rules = heading::rules_of(judged).into_iter();
        report.add("Judged by", rules.map(|rule| format!("{}: {}", rule.topic, rule.text)));

        let laps =
            units::count(scorecards().map(|it| it.lap_seconds.len()).max().unwrap_or(0), "run");
        report
            .legend
            .push(format!("A time is the sum of the cases' medians, of up to {laps} each."));
        let has_cut_off = scorecards().any(is_cut_off);
        report.explain_if(has_cut_off, "After a >, a run was cut off or a case was not run.");
        for attempt in judged.attempts.iter().filter(|it| it.scorecard.was_given_up) {
            let (name, left) = (board.short_name(attempt), attempt.scorecard.cases_not_run());
            let cases = units::count(left, "case");
            report.explain_if(
                left > 0,
                &format!("Gave up on {name} after its TLEs, with {cases} not run."),
            );
        }
        report.add_expectations(context);
        report
    }

    fn add_expectations(&mut self, Context { board, judged, .. }: Context) {
        let with = |is_met| {
            judged.attempts.iter().filter(move |it| judged.is_as_promised(it) == Some(is_met))
        };
        let met = with(true).count();
        let decided = met + with(false).count();
        self.explain_if(
            decided > 0,
            &format!(
                "{met} of the jury's {decided} get the verdict that the package expects of them."
            ),
        );
        for attempt in with(false) {
            let verdicts = attempt.scorecard.verdicts().into_iter().map(Verdict::name).join(", ");
            self.legend
                .push(format!("Not as promised: {} gets {verdicts}.", board.short_name(attempt)));
        }
    }
}

/// The names come last, so that a long one needs no cutting.
fn table(context: Context) -> Vec<Column> {
    let order = |one: &&Attempt, other: &&Attempt| {
        let by_time = one.scorecard.total_seconds().total_cmp(&other.scorecard.total_seconds());
        standing(&one.scorecard).cmp(&standing(&other.scorecard)).then(by_time)
    };
    let ranked = context.judged.attempts.iter().sorted_by(order).collect_vec();
    let scorecards = ranked.iter().map(|attempt| &attempt.scorecard).collect_vec();
    let flawless = Standing { never_ran: false, failed_cases: 0 };
    let best = scorecards.first().filter(|it| standing(it) == flawless);
    let most_seconds =
        scorecards.iter().map(|it| it.total_seconds()).fold(f64::MIN_POSITIVE, f64::max);

    let if_it_ran = |cell: &dyn Fn(&Scorecard) -> String| {
        let cells = scorecards.iter().map(|it| if it.has_run() { cell(it) } else { String::new() });
        cells.collect_vec()
    };
    let sign = |it: &Scorecard| if is_cut_off(it) { ">" } else { "" };
    let time = |it: &Scorecard| format!("{}{}", sign(it), units::time(it.total_seconds()));
    let bar = |it: &Scorecard| {
        "█".repeat((LONGEST_BAR * it.total_seconds() / most_seconds).round().max(1.0) as usize)
    };
    let ratio = |it: &Scorecard| match best {
        Some(best) => format!("{}{:.2}x", sign(it), it.total_seconds() / best.total_seconds()),
        None => String::new(),
    };
    let name = |attempt: &&Attempt| Cell {
        anchor: Some(context.main_anchor(attempt)),
        ..context.board.short_name(attempt).into()
    };
    vec![
        Column::left("#", ranks(&scorecards)),
        Column::left("passed", ranked.iter().map(|attempt| passed(context, attempt))),
        Column::right("time", if_it_ran(&time)),
        Column::left("", if_it_ran(&bar)),
        Column::right("ratio", if_it_ran(&ratio)),
        Column::right("memory", if_it_ran(&|it| units::size(it.peak_memory_bytes()))),
        Column::right("source", ranked.iter().map(|it| units::size(it.entrant.source_bytes()))),
        Column::left("solution", ranked.iter().map(name)),
    ]
}

/// Whether the time of all cases would be longer than the one that was measured.
fn is_cut_off(scorecard: &Scorecard) -> bool {
    scorecard.outcomes.iter().any(|outcome| outcome.as_ref().is_none_or(|it| it.was_cut_off))
}

/// The cases that a solution passed and its failures, as in "8/10 WA TLE". A mark shows that the
/// jury expected something else.
fn passed(context: Context, attempt: &Attempt) -> String {
    let scorecard = &attempt.scorecard;
    let mut words = vec![format!("{}/{}", scorecard.accepted_cases(), scorecard.outcomes.len())];
    let others = scorecard.verdicts().into_iter().filter(|&verdict| verdict != Verdict::Ac);
    words.extend(others.map(Verdict::name));
    words.extend((context.judged.is_as_promised(attempt) == Some(false)).then(|| "(!)".into()));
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
    let unfailed =
        scorecard.outcomes.iter().flatten().filter(|it| !it.verdict.is_failure()).count();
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
