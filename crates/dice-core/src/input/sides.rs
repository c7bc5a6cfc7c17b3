//! Reads the line that gives a board's two sides.

use super::clean;
use super::error::{quote, Error, Result};
use super::lines::{words, Lines};
use proconio::source::Source;
use std::io::BufRead;

/// The longest side that is read. It is above the bound of any of the statements, and small enough
/// for their memory limits.
const MAX_SIDE: usize = 1000;

impl<R: BufRead> Lines<R> {
    /// The two sides that open the next dataset, in the order written, each from 1 to 1000.
    /// `None` at a closing `0 0` or at the end of the input, but a wholly empty input is refused.
    /// O(length of the line).
    pub fn next_sides(&mut self) -> Result<Option<(usize, usize)>> {
        let is_legal = |side| (1..=MAX_SIDE).contains(&side);
        let clean = self.take_clean_lines(1, |text| {
            clean::two_numbers(text)
                .filter(|&((first, second), _)| is_legal(first) && is_legal(second))
        });
        if clean.is_some() {
            return Ok(clean);
        }
        if self.is_empty() && self.has_text {
            self.check_readable()?;
            return Ok(None);
        }
        parse_sides_or_zeros(self.next_line()?)
    }

    /// Two sides that must be there, in the order written, each from 1 to 1000.
    /// O(length of the line).
    pub fn sides(&mut self) -> Result<(usize, usize)> {
        parse_sides(self.next_line()?)
    }
}

pub fn parse_sides(line: Option<&str>) -> Result<(usize, usize)> {
    parse_sides_or_zeros(line)?
        .ok_or_else(|| Error::refuse("expected two positive numbers, found \"0 0\""))
}

/// The two sides on `line`, or `None` if it is `0 0`.
pub fn parse_sides_or_zeros(line: Option<&str>) -> Result<Option<(usize, usize)>> {
    let line = line.ok_or_else(|| Error::refuse("the input is empty, expected a size"))?;
    let numbers: Option<Vec<usize>> = words(line).map(parse_digits).collect();
    match numbers.as_deref() {
        Some(&[0, 0]) => Ok(None),
        Some(&[first @ 1..=MAX_SIDE, second @ 1..=MAX_SIDE]) => Ok(Some((first, second))),
        Some(&[1..=usize::MAX, 1..=usize::MAX]) => {
            Err(Error::refuse(format!("a side is above {MAX_SIDE} in {}", quote(line))))
        }
        _ => Err(Error::refuse(format!("expected two positive numbers, found {}", quote(line)))),
    }
}

/// The number that `word` spells in digits alone. One too large to hold becomes the largest, so
/// that it is refused for its size.
fn parse_digits(word: &str) -> Option<usize> {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}
