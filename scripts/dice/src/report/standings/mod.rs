//! All that is said of a round or of a comparison.
//!
//! Every sentence is written here, once. The terminal, Markdown, JSON and the page each print the
//! whole [`Report`] and choose nothing, so none can drop what another says.

mod board;
mod failures;
mod not_judged;
mod ranking;

use super::context::Context;
use super::table::Column;
use crate::base::notes::Note;
use crate::judging::contest::Board;
use serde::Serialize;

pub use failures::FAILURES;

const UNFINISHED: &str = "Unfinished: Ctrl-C came first, so this is only what was known by then.";

#[derive(Default, Serialize)]
pub struct Report {
    /// The name of the round or of the problem.
    pub title: String,
    /// What follows the title, as in "the team solved 1 of 2 problems".
    pub summary: String,
    /// The sentence that says that not everything was judged, if that is so.
    pub unfinished: Option<&'static str>,
    /// The notes and the warnings that came up.
    #[serde(skip)]
    pub notes: Vec<Note>,
    pub sections: Vec<Section>,
    pub table: Vec<Column>,
    /// How many of the table's first columns tell what a row is about, if it may be split.
    #[serde(skip)]
    pub leading_columns: Option<usize>,
    /// The sentences below the table.
    pub legend: Vec<String>,
    /// Whether it is of one problem's solutions, for which JSON has a result on each case.
    #[serde(skip)]
    pub is_a_comparison: bool,
}

/// A list under a title.
#[derive(Serialize)]
pub struct Section {
    pub title: &'static str,
    pub items: Vec<Item>,
}

#[derive(Default, Serialize)]
pub struct Item {
    pub text: String,
    /// Further lines about the same thing.
    pub details: Vec<String>,
    /// The commands that show more.
    pub commands: Vec<String>,
}

impl Report {
    /// The part of the report that a round and a comparison share.
    fn start(board: &Board, notes: Vec<Note>) -> Report {
        let mut report = Report {
            title: board.name.clone(),
            unfinished: (!board.is_finished).then_some(UNFINISHED),
            notes,
            ..Report::default()
        };
        report.add(FAILURES, Context::all(board).flat_map(failures::alike));
        let disagreements = Context::all(board).flat_map(failures::disagreements);
        report.add("With no expected output, they differ", disagreements);
        report.add("Not judged", not_judged::sentences(board));
        report
    }

    /// Adds a section, unless it would be empty.
    fn add(&mut self, title: &'static str, items: impl IntoIterator<Item = impl Into<Item>>) {
        let items: Vec<Item> = items.into_iter().map(Into::into).collect();
        if !items.is_empty() {
            self.sections.push(Section { title, items });
        }
    }

    /// Adds `sentence` to the legend if the report has what it explains.
    fn explain_if(&mut self, is_needed: bool, sentence: &str) {
        self.legend.extend(is_needed.then(|| sentence.into()));
    }
}

impl From<String> for Item {
    fn from(text: String) -> Item {
        Item { text, ..Item::default() }
    }
}
