//! A round's table: a row for each problem, and a column for each member.

use super::Report;
use crate::base::notes::Note;
use crate::base::verdict::Outcome;
use crate::base::{text, units};
use crate::judging::contest::{Author, Board, Row, RowState};
use crate::report::context::Context;
use crate::report::table::{Best, Cell, Column};
use itertools::Itertools;

impl Report {
    pub fn of_round(board: &Board, notes: Vec<Note>) -> Report {
        let mut report = Report::start(board, notes);
        let problems = units::count(board.rows.len(), "problem");
        let (solved, unsolved): (Vec<_>, Vec<_>) =
            board.rows.iter().partition(|row| row.is_solved_by_team());
        report.summary = match board.team.members.is_empty() {
            true => problems,
            false => format!("the team solved {} of {problems}", solved.len()),
        };

        let headings = board.rows.iter().map(|row| heading(board, row));
        let limits = board.rows.iter().map(limit).chain([String::new()]);
        report.table.push(Column::left("problem", headings.chain([String::from("solved").into()])));
        report.table.push(Column::right("limit", limits));
        report.leading_columns = Some(report.table.len());
        report.table.extend(board.authors().into_iter().map(|author| column_of(board, author)));

        let cells = report.table.iter().flat_map(|column| &column.cells);
        let bests = cells.filter_map(|cell| cell.best.as_ref()).collect_vec();
        let has_cut_off = bests.iter().any(|best| best.milliseconds.starts_with('>'));
        let has_several = bests.iter().any(|best| best.attempts > 1);
        let has_assumed = board.judged().any(|(_, judged)| judged.rules.is_time_assumed);
        report
            .legend
            .push("A time is that of the slowest case, in ms. A star marks the fastest.".into());
        report.explain_if(
            has_cut_off,
            "After a >, the run was cut off, and would have taken longer.",
        );
        report.explain_if(has_several, "×2 marks the best of two attempts.");
        report.explain_if(
            has_assumed,
            "A limit with a ? is not stated by its problem, but derived or assumed.",
        );
        let left = unsolved.iter().map(|row| row.short_name().to_string()).collect_vec();
        let is_any_left = board.is_finished && !board.team.members.is_empty() && !left.is_empty();
        report.explain_if(is_any_left, &format!("Left to solve: {}.", text::listed(&left)));
        report
    }
}

fn heading(board: &Board, row: &Row) -> Cell {
    let anchor = row.judged().map(|judged| Context { board, row, judged }.anchor());
    Cell { anchor, short_text: row.label.clone(), ..row.heading().into() }
}

fn limit(row: &Row) -> String {
    match &row.state {
        RowState::Judged(judged) => {
            let doubt = if judged.rules.is_time_assumed { "?" } else { "" };
            format!("{} s{doubt}", judged.rules.limits.time_seconds)
        }
        RowState::Refused(_) => "not judged".into(),
        RowState::NotReached => "not reached".into(),
    }
}

fn column_of(board: &Board, author: Author) -> Column {
    let cell = |row| match Row::judged(row) {
        Some(judged) => cell(Context { board, row, judged }, author),
        None => Cell::default(),
    };
    let solved = board.solved_by(author).to_string();
    let cells = board.rows.iter().map(cell).chain([solved.into()]);
    Column { author: Some(author), ..Column::left(&board.name_of(author), cells) }
}

fn cell(context: Context, author: Author) -> Cell {
    let Context { board, judged, .. } = context;
    let Some(attempt) = judged.best_of(author) else {
        return String::from(if judged.has_skipped(author) { "skipped" } else { "-" }).into();
    };
    let best = Best {
        verdict: attempt.scorecard.verdict(),
        milliseconds: attempt
            .scorecard
            .slowest()
            .map(|(_, it)| milliseconds(it))
            .unwrap_or_default(),
        is_fastest: board.fastest(judged) == Some(author),
        attempts: judged.attempts.iter().filter(|it| it.author == author).count(),
    };
    Cell { anchor: Some(context.main_anchor(attempt)), ..best.into() }
}

/// A time in ms. A short one has a decimal, since the quickest solutions differ by less than 1 ms.
fn milliseconds(outcome: &Outcome) -> String {
    let sign = if outcome.was_cut_off { ">" } else { "" };
    match outcome.seconds * 1e3 {
        few if few < 9.95 => format!("{sign}{few:.1}"),
        many => format!("{sign}{many:.0}"),
    }
}
