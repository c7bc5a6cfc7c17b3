//! A few lines of a long text, ready to be shown, with a mark on the place that matters.

use super::text;
use bstr::ByteSlice;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const LINES_FROM_THE_START: usize = 40;
const LINES_BEFORE_A_MARK: usize = 4;
const LINES_AFTER_A_MARK: usize = 5;
/// The most characters that are shown of a line that has no mark.
const LONGEST_LINE: usize = 200;
/// The most characters that are shown of a mark, and of its line on each side of it.
pub const LONGEST_MARK: usize = 32;
/// The sign for a part of a line that is left out.
const ELLIPSIS: &str = "...";
/// The words that a mark shows if it is at the very end of its text.
const END: &str = "(the end of the output)";
/// The sentence that explains the signs for white space.
pub const KEY_TO_SIGNS: &str = "In a mark, · is a space, → is a tab, and ↵ is the end of a line.";

/// Some consecutive lines of a text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Excerpt {
    pub lines: Vec<Line>,
    /// The number of lines in the whole text.
    pub total_lines: usize,
}

/// One line of a text. Its parts are clipped and visible.
#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    /// The line's number, counted from 1.
    pub number: usize,
    /// The part before the mark, which is all of a line that has none.
    pub before: String,
    /// The marked part, with signs for its white space. It is empty if it marks a place where
    /// something is missing.
    pub mark: Option<String>,
    /// The part after the mark.
    pub after: String,
    /// Whether some of the line is left out.
    pub is_cut: bool,
}

impl Excerpt {
    /// The first lines of `text`.
    pub fn of_start(text: &[u8]) -> Excerpt {
        let lines =
            (1..).zip(text.lines_with_terminator()).take(LINES_FROM_THE_START).map(Line::plain);
        Excerpt { lines: lines.collect(), total_lines: text::count_lines(text) }
    }

    /// The lines of `text` around the bytes `mark`, which lie within one line and its line end.
    pub fn around(text: &[u8], mark: &Range<usize>) -> Excerpt {
        let own = line_at(text, mark.start);
        let marked = Line::marked(text, mark);
        let number = marked.number;
        let earlier = (1..number).rev().zip(text[..own.start].lines_with_terminator().rev());
        let later = (number + 1..).zip(text[own.end..].lines_with_terminator());

        let mut lines = earlier.take(LINES_BEFORE_A_MARK).map(Line::plain).collect_vec();
        lines.reverse();
        lines.push(marked);
        lines.extend(later.take(LINES_AFTER_A_MARK).map(Line::plain));
        Excerpt { lines, total_lines: text::count_lines(text) }
    }
}

impl Line {
    /// The line of `text` that has the bytes `mark`, clipped around them.
    pub fn marked(text: &[u8], mark: &Range<usize>) -> Line {
        let own = line_at(text, mark.start);
        let mark_end = mark.start + first_characters(&text[mark.clone()], LONGEST_MARK).len();
        let before = &text[own.start..mark.start];
        let after = without_line_end(&text[mark_end..own.end]);
        Line {
            number: text::line_number_after(&text[..own.start]),
            before: end_of(before, LONGEST_MARK),
            mark: Some(match mark.start == text.len() {
                true => END.into(),
                false => spelt_out(&text[mark.start..mark_end]),
            }),
            after: start_of(after, LONGEST_MARK),
            is_cut: [before, after].iter().any(|part| part.chars().nth(LONGEST_MARK).is_some()),
        }
    }

    /// Whether its mark has one of the signs that [`KEY_TO_SIGNS`] explains.
    pub fn has_sign_in_mark(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.contains(['·', '→', '↵']))
    }

    fn plain((number, line): (usize, &[u8])) -> Line {
        let line = without_line_end(line);
        Line {
            number,
            before: start_of(line, LONGEST_LINE),
            mark: None,
            after: String::new(),
            is_cut: line.chars().nth(LONGEST_LINE).is_some(),
        }
    }
}

/// The bytes of the line that `offset` is in, with its line end.
pub fn line_at(text: &[u8], offset: usize) -> Range<usize> {
    let start = memchr::memrchr(b'\n', &text[..offset]).map_or(0, |end| end + 1);
    let end = memchr::memchr(b'\n', &text[offset..]).map_or(text.len(), |end| offset + end + 1);
    start..end
}

fn without_line_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}

fn first_characters(part: &[u8], most: usize) -> &[u8] {
    part.char_indices().nth(most).map_or(part, |(end, ..)| &part[..end])
}

/// The first `most` characters of a part of a line, as visible text.
fn start_of(part: &[u8], most: usize) -> String {
    let start = first_characters(part, most);
    visible(start) + if start.len() < part.len() { ELLIPSIS } else { "" }
}

/// The last `most` characters of a part of a line, as visible text.
fn end_of(part: &[u8], most: usize) -> String {
    match part.char_indices().nth_back(most) {
        Some((_, start, _)) => ELLIPSIS.to_owned() + &visible(&part[start..]),
        None => visible(part),
    }
}

fn visible(part: &[u8]) -> String {
    text::visible_lines(&String::from_utf8_lossy(part))
}

/// Marked bytes, with a sign or an escape for each that would not be seen.
fn spelt_out(marked: &[u8]) -> String {
    let sign = |character: char| match character {
        ' ' => "·".into(),
        '\t' => "→".into(),
        '\n' => "↵".into(),
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let spell = |chunk: std::str::Utf8Chunk| {
        format!("{}{}", chunk.valid().chars().map(sign).join(""), chunk.invalid().escape_ascii())
    };
    marked.utf8_chunks().map(spell).collect()
}
