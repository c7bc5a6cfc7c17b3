//! Lines to values: a size, and a line of letters.

use super::error::{Error, Result};
use super::lines::is_blank;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;

/// Above every judge's bound, and still inside the memory limits.
const MAX_SIDE: usize = 1000;

/// Reads a line of two sides, each from 1 to 1000, in the order written. `0 0` gives `None`.
/// O(length of the line).
///
/// ```
/// # use dice_core::input::{Lines, Size};
/// proconio::input! { from Lines::new("3 4\n0 0\n3 0".as_bytes()), sizes: [Size; 3] }
/// assert!(matches!(sizes[..], [Ok(Some((3, 4))), Ok(None), Err(_)]));
/// ```
pub enum Size {}

impl Readable for Size {
    type Output = Result<Option<(usize, usize)>>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        let line = source.next_token();
        let line = line.ok_or_else(|| Error::refuse("the input is empty, expected a size"))?;
        let mut sides = line.split(is_blank).filter(|word| !word.is_empty()).map(|word| {
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| word.parse().unwrap_or(usize::MAX))
        });
        let cause = match (sides.next().flatten(), sides.next().flatten(), sides.next()) {
            (Some(0), Some(0), None) => return Ok(None),
            (Some(a @ 1..=MAX_SIDE), Some(b @ 1..=MAX_SIDE), None) => return Ok(Some((a, b))),
            (Some(1..), Some(1..), None) => "a side is above 1000 in",
            _ => "expected two positive numbers, found",
        };
        Err(Error::refuse(format!("{cause} {}", quote(line))))
    }
}

/// The same as [`Size`], for a problem that has no closing `0 0`, and so refuses it.
///
/// ```
/// # use dice_core::input::{Lines, Sides};
/// proconio::input! { from Lines::new("3 4\n0 0".as_bytes()), sides: [Sides; 2] }
/// assert!(matches!(sides[..], [Ok((3, 4)), Err(_)]));
/// ```
pub enum Sides {}

impl Readable for Sides {
    type Output = Result<(usize, usize)>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        Size::read(source)?
            .ok_or_else(|| Error::refuse("expected two positive numbers, found \"0 0\""))
    }
}

/// Reads a line that has each of these lower-case ASCII letters once, and gives them in the order
/// written. Case and spaces do not matter. O(length of the line).
///
/// ```
/// # use dice_core::input::{Letters, Lines};
/// proconio::input! { from Lines::new("B c a".as_bytes()), order: with Letters("abc") }
/// assert_eq!(order.unwrap(), b"bca");
/// ```
pub struct Letters<'a>(pub &'a str);

impl RuntimeReadable for Letters<'_> {
    type Output = Result<Vec<u8>>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let line = source.next_token();
        let set =
            |letters: &[u8]| letters.iter().fold(0u128, |set, letter| set | 1 << letter.min(&127));
        let is_permutation = |letters: &[u8]| {
            letters.len() == self.0.len() && set(letters) == set(self.0.as_bytes())
        };
        let written = line.unwrap_or("");
        if is_permutation(written.as_bytes()) {
            return Ok(written.into());
        }
        let tidied = symbols(written).collect::<String>().into_bytes();
        if is_permutation(&tidied) {
            return Ok(tidied);
        }
        let found = line.map_or("the end of the input".to_string(), quote);
        Err(Error::refuse(format!("expected a permutation of {}, found {found}", self.0)))
    }
}

/// The characters that are not blank, in lower case.
pub fn symbols(line: &str) -> impl Iterator<Item = char> + '_ {
    line.chars().filter(|&c| !is_blank(c)).map(|c| c.to_ascii_lowercase())
}

/// The start of `line`, safe to print.
fn quote(line: &str) -> String {
    let start: String = line.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < line.len() { "..." } else { "" })
}
