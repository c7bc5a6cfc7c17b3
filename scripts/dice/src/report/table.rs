//! A table for the terminal or for Markdown.

use super::markup::Markup;
use crate::base::text;
use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;

const GAP: &str = "  ";

/// One column of a table. The heading and the cells are already safe for the markup that they are
/// printed in.
#[derive(Clone)]
pub struct Column {
    pub heading: String,
    pub cells: Vec<String>,
    alignment: Alignment,
}

impl Column {
    pub fn left(heading: &str, cells: impl IntoIterator<Item = String>) -> Column {
        Column {
            heading: heading.into(),
            cells: cells.into_iter().collect(),
            alignment: Alignment::Left,
        }
    }

    pub fn right(heading: &str, cells: impl IntoIterator<Item = String>) -> Column {
        Column { alignment: Alignment::Right, ..Column::left(heading, cells) }
    }

    pub fn width(&self) -> usize {
        self.texts().map(|text| measure_text_width(text)).max().unwrap_or(0)
    }

    /// What it adds to the width of a table that has other columns.
    pub fn width_with_gap(&self) -> usize {
        self.width() + GAP.len()
    }

    /// Cuts the middle out of each cell that is wider than `room`.
    pub fn narrow_to(&mut self, room: usize) {
        self.cells.iter_mut().for_each(|cell| *cell = narrowed(cell, room));
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.heading].into_iter().chain(&self.cells)
    }
}

pub fn narrowed(words: &str, room: usize) -> String {
    const FEWEST_CHARACTERS: usize = 4;
    if measure_text_width(words) <= room {
        return words.into();
    }
    let mut shortened = (FEWEST_CHARACTERS..=room).rev().map(|most| text::clip_middle(words, most));
    let fitting = shortened.find(|short| measure_text_width(short) <= room);
    fitting.unwrap_or_else(|| text::clip_middle(words, FEWEST_CHARACTERS))
}

/// The line of the headings, and then one for each row. Markdown has its rule between them.
pub fn lines(columns: &[Column], markup: Markup) -> Vec<String> {
    let rendered = |column: &Column| match markup {
        Markup::Plain => {
            let width = column.width();
            column
                .texts()
                .map(|text| pad_str(text, width, column.alignment, None).into())
                .collect_vec()
        }
        Markup::Markdown => {
            let rule = if column.alignment == Alignment::Left { "---" } else { "--:" };
            let mut texts = column.texts().cloned().collect_vec();
            texts.insert(1, rule.into());
            texts
        }
    };
    let texts_by_column: Vec<Vec<String>> = columns.iter().map(rendered).collect();
    let line = |row: usize| {
        let mut cells = texts_by_column.iter().map(|texts| &texts[row]);
        match markup {
            Markup::Plain => cells.join(GAP).trim_end().into(),
            Markup::Markdown => format!("| {} |", cells.join(" | ")),
        }
    };
    (0..texts_by_column.first().map_or(0, Vec::len)).map(line).collect()
}
