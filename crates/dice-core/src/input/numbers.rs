//! Reads a line of numbers.

use super::error::{quote, Error, Result};
use super::{symbols::words, Lines};
use std::any::type_name;
use std::convert::TryInto;
use std::io::BufRead;
use std::str::FromStr;

impl<R: BufRead> Lines<R> {
    /// All the numbers on the next line, which has one or more with spaces between them. A word
    /// that is no `T`, or is too large for one, is refused. O(length of the line).
    ///
    /// ```
    /// # use dice_core::input::Lines;
    /// let mut lines = Lines::new("3 -4 5\n6 300".as_bytes());
    /// assert_eq!(lines.numbers::<i32>()?, [3, -4, 5]);
    /// let refusal = lines.numbers::<u8>().unwrap_err();
    /// assert_eq!(refusal.to_string(), "expected a number of type u8 as word 2, found \"300\"");
    /// # Ok::<(), dice_core::input::Error>(())
    /// ```
    pub fn numbers<T: FromStr>(&mut self) -> Result<Vec<T>> {
        let ended = || Error::refuse("expected a number, found the end of the input");
        let line = self.next_line()?.ok_or_else(ended)?;
        words(line).zip(1..).map(|(word, place)| parse_number(word, place)).collect()
    }

    /// Like [`numbers`](Self::numbers), but the line must have exactly `N` of them.
    ///
    /// ```
    /// # use dice_core::input::Lines;
    /// let mut lines = Lines::new("2 7".as_bytes());
    /// let [row, column]: [usize; 2] = lines.array_of_numbers()?;
    /// assert_eq!((row, column), (2, 7));
    /// # Ok::<(), dice_core::input::Error>(())
    /// ```
    pub fn array_of_numbers<T: FromStr, const N: usize>(&mut self) -> Result<[T; N]> {
        self.numbers()?.try_into().map_err(|numbers: Vec<T>| {
            let noun = if N == 1 { "number" } else { "numbers" };
            Error::refuse(format!("expected {N} {noun}, found {}", numbers.len()))
        })
    }
}

/// Reads `word`, which is at this `place` on its line, counted from 1.
fn parse_number<T: FromStr>(word: &str, place: usize) -> Result<T> {
    word.parse().map_err(|_| {
        let expected = format!("a number of type {} as word {place}", type_name::<T>());
        Error::refuse(format!("expected {expected}, found {}", quote(word)))
    })
}
