//! The bytes to mark in the expected text and in an output, for each way in which they can differ.

use super::lines::{differences, Difference, Version};
use crate::base::evidence::Account;
use crate::base::excerpt::{line_at, start_of_character, LONGEST_MARK};
use crate::base::text::common_start;
use crate::base::tokens::{TokenRules, Word};
use std::ops::Range;

/// The most places that are looked for. One more than are counted shows that there are more.
const MOST_PLACES: usize = Account::MOST_COUNTED + 1;
/// The rules under which every byte counts.
const EXACT: TokenRules = TokenRules {
    ignores_case: false,
    minds_space: true,
    absolute_tolerance: None,
    relative_tolerance: None,
};

/// One place where two texts differ, as the bytes to mark in each. Neither range goes past the end
/// of its line. An empty one is where its text lacks something, or has ended.
pub struct Place {
    pub expected: Range<usize>,
    pub printed: Range<usize>,
}

/// A normalised text with its final newline put back, so that every line has an end to mark.
pub fn whole_lines(mut text: Vec<u8>) -> Vec<u8> {
    if !text.is_empty() {
        text.push(b'\n');
    }
    text
}

/// The lines that differ between two texts that consist of [`whole_lines`].
pub fn differing_lines<'a>(
    expected: &'a [u8],
    output: &'a [u8],
) -> impl Iterator<Item = Difference<'a>> {
    let [expected, output] = [expected, output].map(|it| it.strip_suffix(b"\n").unwrap_or(it));
    differences(expected, output)
}

/// The first place in each line that differs. Both texts consist of [`whole_lines`].
pub fn by_lines(expected: &[u8], output: &[u8]) -> Vec<Place> {
    let place_in = |Difference { left, right, .. }| {
        let wanted = with_line_end(expected, left);
        let got = with_line_end(output, right);
        let words = EXACT.first_rejected(&expected[wanted.clone()], &output[got.clone()])?;
        let within = Place::of_words(EXACT, words);
        Some(Place {
            expected: in_whole_text(within.expected, wanted),
            printed: in_whole_text(within.printed, got),
        })
    };
    differing_lines(expected, output).filter_map(place_in).take(MOST_PLACES).collect()
}

/// The place of each token, or run of white space, that `rules` reject.
pub fn by_tokens(rules: TokenRules, expected: &[u8], output: &[u8]) -> Vec<Place> {
    let rejected = rules.rejected(expected, output, MOST_PLACES);
    rejected.into_iter().map(|words| Place::of_words(rules, words)).collect()
}

/// The place of each run of white space that differs between two texts with the same tokens.
pub fn of_white_space(expected: &[u8], output: &[u8]) -> Vec<Place> {
    by_tokens(EXACT, expected, output)
}

impl Place {
    /// The place where two words differ: in their tokens, or else in the space before those.
    fn of_words(rules: TokenRules, (wanted, got): (Word, Word)) -> Place {
        if rules.accepts(wanted.token, got.token) {
            let shared = common_start(wanted.space, got.space);
            return Place { expected: in_space(wanted, shared), printed: in_space(got, shared) };
        }
        if wanted.token.len().max(got.token.len()) <= LONGEST_MARK {
            return Place { expected: whole_token(wanted), printed: whole_token(got) };
        }
        let shared = match rules.ignores_case {
            true => {
                common_start(&wanted.token.to_ascii_lowercase(), &got.token.to_ascii_lowercase())
            }
            false => common_start(wanted.token, got.token),
        };
        Place { expected: in_long_token(wanted, shared), printed: in_long_token(got, shared) }
    }
}

fn whole_token(word: Word) -> Range<usize> {
    word.offset..word.offset + word.token.len()
}

/// The one character of a token that follows its first `shared` bytes.
fn in_long_token(word: Word, shared: usize) -> Range<usize> {
    let start = start_of_character(word.token, shared);
    let starts_a_character = |&offset: &usize| start_of_character(word.token, offset) == offset;
    let end = (start + 1..=word.token.len()).find(starts_a_character).unwrap_or(start);
    word.offset + start..word.offset + end
}

/// The white space before a token, as far as it is on the line where its first `shared` bytes end.
fn in_space(word: Word, shared: usize) -> Range<usize> {
    let line = line_at(word.space, shared);
    let start = line.start.max(shared.saturating_sub(LONGEST_MARK / 2));
    let space_offset = word.offset - word.space.len();
    space_offset + start..space_offset + line.end
}

/// The bytes of a line with its line end. A line that `text` lacks is an empty range at its end.
fn with_line_end(text: &[u8], line: Option<Version>) -> Range<usize> {
    line.map_or(text.len()..text.len(), |line| line.offset..line.offset + line.bytes.len() + 1)
}

/// A mark that was found within `line`, as a range of the whole text. If the line has no more
/// tokens, the mark is on its line end.
fn in_whole_text(mark: Range<usize>, line: Range<usize>) -> Range<usize> {
    match !line.is_empty() && mark.start == line.len() {
        true => line.end - 1..line.end,
        false => line.start + mark.start..line.start + mark.end,
    }
}
