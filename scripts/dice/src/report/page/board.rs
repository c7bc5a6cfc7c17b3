//! The table at the top of the page: a row for each problem, and a column for each author.

use super::context::Context;
use super::look::{colour_of, Name};
use super::summary::Summary;
use crate::base::text;
use crate::judging::contest::{Author, Board, Row, RowState};

const LONGEST_AUTHOR: usize = 12;
const LONGEST_PROBLEM: usize = 36;
/// The most characters of a reason that a row has. The list below the table has more of it.
const LONGEST_REASON: usize = 160;

/// The heading and the foot of one author's column.
pub struct Column {
    pub name: Name,
    /// The CSS class of the author's colour.
    pub colour: String,
    pub solved: usize,
}

/// One problem's row.
pub struct BoardRow {
    pub heading: Name,
    pub content: RowContent,
}

/// The part of a row that follows its heading.
pub enum RowContent {
    Judged {
        /// The `id` of the problem's section.
        anchor: String,
        /// The time limit, with a `?` if the problem does not state it.
        limit: String,
        cells: Vec<Cell>,
    },
    /// The reason why the problem has no verdicts.
    Reason(String),
}

/// The result of one author on one problem.
pub enum Cell {
    Empty,
    Skipped,
    Best { solution: Box<Summary>, is_fastest: bool, attempts: usize },
}

impl Column {
    pub fn of(board: &Board, author: Author) -> Column {
        Column {
            name: Name::of(&board.name_of(author), LONGEST_AUTHOR),
            colour: colour_of(author),
            solved: board.solved_by(author),
        }
    }
}

impl BoardRow {
    /// The row for a problem. It has a `context` if it was judged.
    pub fn of(row: &Row, context: Option<Context>) -> BoardRow {
        let content = match (context, &row.state) {
            (Some(context), _) => judged_content(context),
            (None, RowState::Refused(reason)) => {
                let start = text::clip(reason.lines().next().unwrap_or_default(), LONGEST_REASON);
                RowContent::Reason(format!("Not judged: {}", text::visible(&start)))
            }
            (None, _) => RowContent::Reason("Not reached".into()),
        };
        BoardRow { heading: Name::of(&row.heading(), LONGEST_PROBLEM), content }
    }
}

fn judged_content(context: Context) -> RowContent {
    let rules = &context.judged.rules;
    let doubt = if rules.is_time_assumed { "?" } else { "" };
    RowContent::Judged {
        anchor: context.anchor(),
        limit: format!("{} s{doubt}", rules.limits.time_seconds),
        cells: context.board.authors().into_iter().map(|author| cell(context, author)).collect(),
    }
}

fn cell(context: Context, author: Author) -> Cell {
    let Context { board, judged, .. } = context;
    let Some(best) = judged.best_of(author) else {
        return if judged.has_skipped(author) { Cell::Skipped } else { Cell::Empty };
    };
    Cell::Best {
        solution: Summary::of(context, best).into(),
        is_fastest: board.fastest(judged) == Some(author),
        attempts: judged.attempts.iter().filter(|attempt| attempt.author == author).count(),
    }
}
