//! Lines to a board.

use super::error::{Error, Result};
use super::lines::is_blank;
use super::readers::symbols;
use crate::grid::Grid;
use crate::place::Cell;
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// The characters of a board, in lower-case ASCII.
///
/// ```
/// # use dice_core::input::{Legend, Lines};
/// let rows = Legend { plain: ".#", marks: "" }.rows(1, 2);
/// let board = proconio::read_value!(from Lines::new(".x".as_bytes()), with rows);
/// assert_eq!(board.unwrap_err().to_string(), "unknown cell 'x', expected one of .#");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// Those that any number of cells may have.
    pub plain: &'a str,
    /// Those that exactly one cell has.
    pub marks: &'a str,
}

impl<'a> Legend<'a> {
    /// A reader of a board of this size. O(1).
    ///
    /// ```
    /// # use dice_core::input::{Legend, Lines};
    /// let rows = Legend { plain: ".", marks: "s" }.rows(2, 1);
    /// let board = proconio::read_value!(from Lines::new(".\nS".as_bytes()), with rows).unwrap();
    /// assert_eq!(board.grid, dice_core::Grid::new(2, 1, b".s".to_vec()));
    /// ```
    pub fn rows(self, height: usize, width: usize) -> BoardRows<'a> {
        BoardRows(Rows::new(height, width, self.plain, self.marks))
    }
}

/// The reader that [`Legend::rows`] gives. It reads, costs and panics as [`Rows`] does.
pub struct BoardRows<'a>(Rows<'a>);

impl<'a> RuntimeReadable for BoardRows<'a> {
    type Output = Result<Board<'a>>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let marks = self.0.marks;
        self.0.read(source).map(|(grid, marked)| Board { grid, marks, marked })
    }
}

/// A board as it was read, with the cell of each mark.
#[derive(Debug)]
pub struct Board<'a> {
    /// Each cell's character, in lower case.
    pub grid: Grid<u8>,
    marks: &'a str,
    marked: Vec<Cell>,
}

impl Board<'_> {
    /// The one cell that has this mark. O(marks).
    ///
    /// # Panics
    /// If it is none of the legend's marks.
    ///
    /// ```
    /// # use dice_core::{input::{Legend, Lines}, Cell};
    /// let rows = Legend { plain: ".", marks: "sg" }.rows(1, 3);
    /// let board = proconio::read_value!(from Lines::new("g.s".as_bytes()), with rows).unwrap();
    /// assert_eq!(board.mark(b's'), Cell::new(0, 2));
    /// ```
    #[inline]
    #[track_caller]
    pub fn mark(&self, mark: u8) -> Cell {
        self.marked[self.marks.bytes().position(|known| known == mark).expect("it is no mark")]
    }
}

/// Reads a board of one character a cell, and gives it in lower case with the cell of each mark.
/// Case and spaces do not matter. [`Legend::rows`] does the same with names for it all. O(cells).
///
/// # Panics
/// If a side is above 65535, which one from [`Size`](super::Size) never is.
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
        // A byte's kind is 0 if it is plain, its place among the marks from 1, or else this.
        const OTHER: u8 = 128;
        let mut kinds = [OTHER; 256];
        self.plain.bytes().for_each(|byte| kinds[usize::from(byte)] = 0);
        self.marks.bytes().zip(1..OTHER).for_each(|(byte, at)| kinds[usize::from(byte)] = at);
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
                let Some(place) = found.get_mut(usize::from(kind(byte)).wrapping_sub(1)) else {
                    continue;
                };
                if place.replace(Cell::new(row, column)).is_some() {
                    return Err(Error::refuse(format!(
                        "{:?} is repeated on the board",
                        char::from(*byte)
                    )));
                }
            }
        }
        let mut marked = Vec::with_capacity(marks.len());
        for (cell, mark) in found.iter().zip(marks.chars()) {
            let missing =
                || Error::refuse(format!("{mark:?} is missing from the board that ends here"));
            marked.push(cell.ok_or_else(missing)?);
        }
        Ok((Grid::new(height, width, cells), marked))
    }
}
