//! Lines to values: a size, the rows of a board, a line of letters.

use super::lines::is_blank;
use super::{Error, Result};
use crate::grid::Grid;
use crate::place::Cell;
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
        let letters: Vec<u8> = symbols(line.unwrap_or("")).collect::<String>().into_bytes();
        if letters.len() == self.0.len() && self.0.bytes().all(|one| letters.contains(&one)) {
            return Ok(letters);
        }
        let found = line.map_or("the end of the input".to_string(), quote);
        Err(Error::refuse(format!("expected a permutation of {}, found {found}", self.0)))
    }
}

/// Reads a board of one character a cell, and gives it in lower case with the cell of each mark.
/// Case and spaces do not matter. O(cells).
///
/// # Panics
/// If a side is above 65535, which one from [`Size`] never is.
///
/// ```
/// # use dice_core::{input::{Lines, Rows}, Cell};
/// let lines = Lines::new("G.\n#s".as_bytes());
/// proconio::input! { from lines, board: with Rows::new(2, 2, ".#", "sg") }
/// let (grid, marks) = board.unwrap();
/// assert_eq!(marks, [Cell::new(1, 1), Cell::new(0, 0)]);
/// assert_eq!(grid[marks[1]], b'g');
/// ```
pub struct Rows<'a> {
    height: usize,
    width: usize,
    plain: &'a str,
    marks: &'a str,
}

impl<'a> Rows<'a> {
    /// A board of the characters of `plain`, and of each of `marks` exactly once. Both are
    /// lower-case ASCII. O(1).
    ///
    /// ```
    /// # use dice_core::input::{Lines, Rows};
    /// let lines = Lines::new("..".as_bytes());
    /// proconio::input! { from lines, board: with Rows::new(1, 2, ".", "s") }
    /// assert_eq!(board.unwrap_err().to_string(), "'s' is missing from the board that ends here");
    /// ```
    pub fn new(height: usize, width: usize, plain: &'a str, marks: &'a str) -> Rows<'a> {
        Rows { height, width, plain, marks }
    }

    /// Appends the cells of a line that is not a clean row as it stands.
    fn tidy(&self, line: &str, row: usize, cells: &mut Vec<u8>) -> Result<()> {
        let Rows { height, width, plain, marks } = *self;
        let count = symbols(line).count();
        let is_known = |c| plain.contains(c) || marks.contains(c);
        if let Some(c) = line.chars().find(|&c| !is_blank(c) && !is_known(c.to_ascii_lowercase())) {
            return Err(Error::refuse(format!(
                "unknown cell {c:?}, expected one of {plain}{marks}"
            )));
        }
        if count != width {
            let hint = if row == 0 && count == height { "; the sizes look swapped" } else { "" };
            return Err(Error::refuse(format!(
                "the row has {count} cells, expected {width}{hint}"
            )));
        }
        cells.extend(symbols(line).map(|c| c as u8));
        Ok(())
    }
}

impl RuntimeReadable for Rows<'_> {
    type Output = Result<(Grid<u8>, Vec<Cell>)>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        const MARK: u8 = 1;
        const OTHER: u8 = 2;
        let mut kinds = [OTHER; 256];
        self.plain.bytes().for_each(|byte| kinds[usize::from(byte)] = 0);
        self.marks.bytes().for_each(|byte| kinds[usize::from(byte)] = MARK);
        let kind = |&byte: &u8| kinds[usize::from(byte)];

        let Rows { height, width, marks, .. } = self;
        let mut cells = Vec::with_capacity(height * width);
        let mut found = vec![None; marks.len()];
        for row in 0..height {
            let line = source.next_token().ok_or_else(|| {
                Error::refuse(format!("the input ends after {row} of {height} rows"))
            })?;
            let holds = line.as_bytes().iter().fold(0, |holds, byte| holds | kind(byte));
            if holds < OTHER && line.len() == width {
                cells.extend_from_slice(line.as_bytes());
            } else {
                self.tidy(line, row, &mut cells)?;
            }
            if holds == 0 {
                continue;
            }
            for (column, byte) in cells[row * width..].iter().enumerate() {
                if kind(byte) == MARK {
                    let mark = char::from(*byte);
                    let place = &mut found[marks.bytes().take_while(|other| other != byte).count()];
                    if place.replace(Cell::new(row, column)).is_some() {
                        return Err(Error::refuse(format!("{mark:?} is repeated on the board")));
                    }
                }
            }
        }
        let missing =
            |mark| Error::refuse(format!("{mark:?} is missing from the board that ends here"));
        let found =
            found.iter().zip(marks.chars()).map(|(cell, mark)| cell.ok_or_else(|| missing(mark)));
        Ok((Grid::new(height, width, cells), found.collect::<Result<_>>()?))
    }
}

fn symbols(line: &str) -> impl Iterator<Item = char> + '_ {
    line.chars().filter(|&c| !is_blank(c)).map(|c| c.to_ascii_lowercase())
}

/// The start of `line`, safe to print.
fn quote(line: &str) -> String {
    let start: String = line.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < line.len() { "..." } else { "" })
}
