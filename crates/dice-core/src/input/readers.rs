//! Deprecated readers in the form that proconio's macros take, kept for the programs that use them.
//!
//! Unlike the methods of [`Lines`](super::Lines) that ignore case, they accept an upper-case letter
//! among the expected characters. It then matches only itself.

#![allow(deprecated)]

use super::board::read_board;
use super::error::Result;
use super::legend::{Board, Legend};
use super::permutation::parse_permutation;
use super::sides::{parse_sides, parse_sides_or_zeros};
use super::symbols::Case;
use crate::grid::Grid;
use crate::place::Cell;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;

/// A reader that reads as [`Lines::next_sides`](super::Lines::next_sides) does, but always refuses
/// the end of the input.
#[deprecated(note = "use Lines::next_sides")]
pub enum Size {}

impl Readable for Size {
    type Output = Result<Option<(usize, usize)>>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        parse_sides_or_zeros(source.next_token())
    }
}

/// A reader that reads as [`Lines::sides`](super::Lines::sides) does.
#[deprecated(note = "use Lines::sides")]
pub enum Sides {}

impl Readable for Sides {
    type Output = Result<(usize, usize)>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        parse_sides(source.next_token())
    }
}

/// A reader that reads as [`Lines::permutation_of`](super::Lines::permutation_of) does with these
/// letters.
#[deprecated(note = "use Lines::permutation_of or Lines::permutation_keeping_case")]
pub struct Letters<'a>(pub &'a str);

impl RuntimeReadable for Letters<'_> {
    type Output = Result<Vec<u8>>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        parse_permutation(source.next_token(), self.0, Case::Ignored)
    }
}

/// A reader that reads as [`Lines::board`](super::Lines::board) does. [`Legend::rows`] makes one.
#[deprecated(note = "use Lines::board or Lines::board_keeping_case")]
pub struct BoardRows<'a> {
    legend: Legend<'a>,
    height: usize,
    width: usize,
}

impl<'a> Legend<'a> {
    /// A proconio reader of a board of this size. O(1).
    #[doc(hidden)]
    #[deprecated(note = "use Lines::board or Lines::board_keeping_case")]
    pub fn rows(self, height: usize, width: usize) -> BoardRows<'a> {
        BoardRows { legend: self, height, width }
    }
}

impl<'a> RuntimeReadable for BoardRows<'a> {
    type Output = Result<Board<'a>>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        read_board(
            source,
            |source| source.next_token().map(str::as_bytes),
            Case::Ignored,
            self.legend,
            self.height,
            self.width,
        )
    }
}

/// A reader that reads as [`BoardRows`] does, but gives the grid and a list of the marks' cells.
#[deprecated(note = "use Lines::board or Lines::board_keeping_case")]
pub struct Rows<'a>(BoardRows<'a>);

impl<'a> Rows<'a> {
    /// A board of the characters of `plain`, and of each of `marks` exactly once. O(1).
    pub fn new(height: usize, width: usize, plain: &'a str, marks: &'a str) -> Rows<'a> {
        Rows(Legend { plain, marks }.rows(height, width))
    }
}

impl RuntimeReadable for Rows<'_> {
    type Output = Result<(Grid<u8>, Vec<Cell>)>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let board = self.0.read(source)?;
        Ok((board.grid, board.marked_cells))
    }
}
