//! Reads the line that gives a board's two sides.

use super::error::{quote, Error, Result};
use super::{clean::one_line, symbols::words, Lines};
use std::io::BufRead;

/// The longest side that is read. It is above the bound of any of the statements, and small enough
/// for their memory limits.
const LONGEST_SIDE: usize = 1000;

impl<R: BufRead> Lines<R> {
    /// The two sides that open the next dataset, in the order written, each from 1 to 1000.
    /// `None` at a closing `0 0` or at the end of the input, but a wholly empty input is refused.
    /// O(length of the line).
    pub fn next_sides(&mut self) -> Result<Option<(usize, usize)>> {
        let clean = self.take_clean(|text| {
            let (first, rest) = leading_side(text)?;
            let (second, rest) = leading_side(rest.strip_prefix(b" ")?)?;
            one_line(text, text.len() - rest.len(), (first, second))
        })?;
        if clean.is_some() {
            return Ok(clean);
        }
        let may_end = self.has_text;
        match self.next_line()? {
            None if may_end => Ok(None),
            line => parse_sides_or_zeros(line),
        }
    }

    /// Two sides that must be there, in the order written, each from 1 to 1000.
    /// O(length of the line).
    pub fn sides(&mut self) -> Result<(usize, usize)> {
        parse_sides_or_zeros(self.next_line()?)?
            .ok_or_else(|| Error::refuse("expected two positive numbers, found \"0 0\""))
    }
}

/// The side of up to three digits that `text` starts with, and the text after it.
#[inline]
fn leading_side(text: &[u8]) -> Option<(usize, &[u8])> {
    let length = text.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let side = text[..length].iter().fold(0, |side, digit| 10 * side + usize::from(digit - b'0'));
    (side > 0).then(|| (side, &text[length..]))
}

/// The two sides on `line`, or `None` if it is `0 0`.
fn parse_sides_or_zeros(line: Option<&str>) -> Result<Option<(usize, usize)>> {
    let line = line.ok_or_else(|| Error::refuse("the input is empty, expected a size"))?;
    let mut numbers = words(line).map(parse_digits);
    let cause = match (numbers.next().flatten(), numbers.next().flatten(), numbers.next()) {
        (Some(0), Some(0), None) => return Ok(None),
        (Some(first @ 1..), Some(second @ 1..), None) => {
            if first.max(second) <= LONGEST_SIDE {
                return Ok(Some((first, second)));
            }
            format!("a side is above {LONGEST_SIDE} in")
        }
        _ => "expected two positive numbers, found".into(),
    };
    refuse!("{cause} {}", quote(line))
}

/// The number that `word` spells in digits alone. One too large to hold becomes the largest, so
/// that it is refused for its size.
fn parse_digits(word: &str) -> Option<usize> {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}
