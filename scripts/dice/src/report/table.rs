//! A report's table, and its lines for the terminal or for Markdown.

use super::cases::coloured;
use super::markup::Markup;
use crate::base::verdict::Verdict;
use crate::judging::contest::Author;
use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;
use serde::Serialize;

const GAP: &str = "  ";

#[derive(Clone, Serialize)]
pub struct Column {
    pub heading: String,
    pub cells: Vec<Cell>,
    #[serde(skip)]
    pub alignment: Alignment,
    /// Whose results it has, which gives it its colour on the page.
    #[serde(skip)]
    pub author: Option<Author>,
}

#[derive(Clone, Default, Serialize)]
#[serde(transparent)]
pub struct Cell {
    pub text: String,
    /// What may stand for the text where room is short, as a label does for its problem.
    #[serde(skip)]
    pub short_text: Option<String>,
    /// The `id` of the part of the page that tells more.
    #[serde(skip)]
    pub anchor: Option<String>,
    /// The result that the text tells of, for the forms that can colour it.
    #[serde(skip)]
    pub best: Option<Best>,
}

/// The best of one author's attempts at one problem.
#[derive(Clone)]
pub struct Best {
    pub verdict: Verdict,
    /// The time of its slowest case, which is empty if it never ran.
    pub milliseconds: String,
    pub is_fastest: bool,
    pub attempts: usize,
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        Cell { text, ..Cell::default() }
    }
}

impl From<Best> for Cell {
    fn from(best: Best) -> Cell {
        let star = if best.is_fastest { "*" } else { "" };
        let attempts =
            if best.attempts > 1 { format!(" ×{}", best.attempts) } else { String::new() };
        let text = format!("{:<3} {:>4}{star}{attempts}", best.verdict.name(), best.milliseconds);
        Cell { text: text.trim_end().into(), best: Some(best), ..Cell::default() }
    }
}

impl Column {
    pub fn left(heading: &str, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Column {
        let cells = cells.into_iter().map(Into::into).collect();
        Column { heading: heading.into(), cells, alignment: Alignment::Left, author: None }
    }

    pub fn right(heading: &str, cells: impl IntoIterator<Item = String>) -> Column {
        Column { alignment: Alignment::Right, ..Column::left(heading, cells) }
    }

    /// Its heading and its cells, each safe for `markup`. Markdown has its rule between them.
    fn texts(&self, markup: Markup) -> Vec<String> {
        let shown = |cell: &Cell| match (&cell.best, markup) {
            (Some(Best { verdict, .. }), Markup::Plain) => {
                cell.text.replace(&verdict.name(), &coloured(*verdict).to_string())
            }
            _ => markup.safe(&cell.text),
        };
        let rule = if self.alignment == Alignment::Left { "---" } else { "--:" };
        let mut texts = vec![markup.safe(&self.heading)];
        texts.extend((markup == Markup::Markdown).then(|| rule.into()));
        texts.extend(self.cells.iter().map(shown));
        texts
    }

    fn width(&self) -> usize {
        self.texts(Markup::Plain).iter().map(|text| measure_text_width(text)).max().unwrap_or(0)
    }
}

/// Tables that fit in `room`, each with the first `leading` columns and some of the others. No name
/// is cut to fit, since two might then look the same.
pub fn split(mut columns: Vec<Column>, leading: usize, room: usize) -> Vec<Vec<Column>> {
    let width = |table: &[Column]| table.iter().map(|it| it.width() + GAP.len()).sum::<usize>();
    if width(&columns) > room + GAP.len() {
        for cell in columns.iter_mut().flat_map(|column| &mut column.cells) {
            cell.text = cell.short_text.take().unwrap_or(cell.text.clone());
        }
    }
    let others = columns.split_off(leading);
    let mut tables = Vec::new();
    let mut table = columns.clone();
    for column in others {
        if table.len() > leading && width(&table) + column.width() > room {
            tables.push(std::mem::replace(&mut table, columns.clone()));
        }
        table.push(column);
    }
    tables.push(table);
    tables
}

/// The line of the headings, and then one for each row.
pub fn lines(columns: &[Column], markup: Markup) -> String {
    let padded = |column: &Column| {
        let width = if markup == Markup::Plain { column.width() } else { 0 };
        let texts = column.texts(markup).into_iter();
        texts.map(|text| pad_str(&text, width, column.alignment, None).into()).collect_vec()
    };
    let texts_by_column: Vec<Vec<String>> = columns.iter().map(padded).collect();
    let line = |row: usize| {
        let mut cells = texts_by_column.iter().map(|texts| &texts[row]);
        match markup {
            Markup::Plain => cells.join(GAP).trim_end().into(),
            Markup::Markdown => format!("| {} |", cells.join(" | ")),
        }
    };
    (0..texts_by_column.first().map_or(0, Vec::len)).map(line).join("\n")
}
