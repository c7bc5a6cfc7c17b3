//! Reads the rows of a board.

use super::clean;
use super::error::{Error, Result};
use super::legend::{Board, Legend};
use super::lines::Lines;
use super::symbols::{symbols, Case};
use crate::grid::Grid;
use crate::place::{Cell, MAX_SIDE};
use std::io::BufRead;

impl<R: BufRead> Lines<R> {
    /// A board of `height` rows, each of `width` characters of `legend`. Case and spaces in the
    /// rows do not matter. A side above 65535 is refused at once. O(cells).
    ///
    /// # Panics
    /// Before it reads anything, unless `legend` is visible ASCII with no upper-case letter.
    #[inline]
    #[track_caller]
    pub fn board<'a>(
        &mut self,
        legend: Legend<'a>,
        height: usize,
        width: usize,
    ) -> Result<Board<'a>> {
        self.board_in_case(Case::Ignored, legend, height, width)
    }

    /// Like [`board`](Self::board), but `legend` may have letters of either case, and each matches
    /// only itself.
    ///
    /// # Panics
    /// Before it reads anything, unless `legend` is visible ASCII.
    ///
    /// ```
    /// # use dice_core::{input::{Legend, Lines}, Cell};
    /// // The key `a` opens the doors `A`.
    /// const CELLS: Legend = Legend { plain: ".#A", marks: "SGa" };
    /// let board = Lines::new("SAG\na#A".as_bytes()).board_keeping_case(CELLS, 2, 3)?;
    /// assert_eq!(board.mark(b'a'), Cell::new(1, 0));
    /// # Ok::<(), dice_core::input::Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn board_keeping_case<'a>(
        &mut self,
        legend: Legend<'a>,
        height: usize,
        width: usize,
    ) -> Result<Board<'a>> {
        self.board_in_case(Case::Kept, legend, height, width)
    }

    // Inlined, the checks of a constant legend are made by the compiler.
    #[inline(always)]
    #[track_caller]
    fn board_in_case<'a>(
        &mut self,
        case: Case,
        legend: Legend<'a>,
        height: usize,
        width: usize,
    ) -> Result<Board<'a>> {
        case.assert_readable(legend.plain);
        case.assert_readable(legend.marks);
        if height.max(width) > MAX_SIDE {
            return Err(Error::refuse(format!("a side is above {MAX_SIDE} in {height} x {width}")));
        }
        let clean = self.take_clean_lines(height, |text| clean::board(text, legend, height, width));
        if let Some(board) = clean {
            return Ok(board);
        }
        let board = read_board(self, Lines::next_bytes, case, legend, height, width);
        self.check_readable()?;
        board
    }
}

/// Reads a board whose rows `next_row` takes from `source`.
#[track_caller]
pub fn read_board<'a, S>(
    source: &mut S,
    next_row: impl Fn(&mut S) -> Option<&[u8]>,
    case: Case,
    legend: Legend<'a>,
    height: usize,
    width: usize,
) -> Result<Board<'a>> {
    let mut board = PartialBoard::new(case, legend, height, width);
    for row in 0..height {
        let ended = || Error::refuse(format!("the input ends after {row} of {height} rows"));
        board.add_row(row, next_row(source).ok_or_else(ended)?)?;
    }
    board.finish()
}

// The kinds of byte. Between these two, a mark's kind is its place among the marks, counted from 1.
// So one pass of `|` over a row tells whether it has any mark, and whether any unknown byte.
const PLAIN: u8 = 0;
const NOT_IN_LEGEND: u8 = 128;

/// A board while its rows are being read.
struct PartialBoard<'a> {
    case: Case,
    legend: Legend<'a>,
    height: usize,
    width: usize,
    kind_of_byte: [u8; 256],
    cells: Vec<u8>,
    /// For each of the legend's marks, its cell once that is found.
    marked_cells: Vec<Option<Cell>>,
}

impl<'a> PartialBoard<'a> {
    fn new(case: Case, legend: Legend<'a>, height: usize, width: usize) -> PartialBoard<'a> {
        let mut kind_of_byte = [NOT_IN_LEGEND; 256];
        legend.plain.bytes().for_each(|byte| kind_of_byte[usize::from(byte)] = PLAIN);
        for (byte, place) in legend.marks.bytes().zip(1..NOT_IN_LEGEND) {
            kind_of_byte[usize::from(byte)] = place;
        }
        // The sides may be a slip, so only so much is set aside before the rows bear them out.
        let cells = Vec::with_capacity(height.saturating_mul(width).min(1 << 20));
        let marked_cells = vec![None; legend.marks.len()];
        PartialBoard { case, legend, height, width, kind_of_byte, cells, marked_cells }
    }

    #[inline]
    #[track_caller]
    fn add_row(&mut self, row: usize, line: &[u8]) -> Result<()> {
        let kinds =
            line.iter().fold(0, |kinds, &byte| kinds | self.kind_of_byte[usize::from(byte)]);
        if kinds & NOT_IN_LEGEND == 0 && line.len() == self.width {
            self.cells.extend_from_slice(line);
        } else {
            let tidied = self.tidy(row, &String::from_utf8_lossy(line))?;
            self.cells.extend(tidied);
        }
        if kinds != PLAIN {
            self.note_marks(row)?;
        }
        Ok(())
    }

    /// The cells of a line that has spaces or upper case, or else what is wrong with the line.
    fn tidy(&self, row: usize, line: &str) -> Result<Vec<u8>> {
        let Legend { plain, marks } = self.legend;
        let is_known = |c: char| plain.contains(c) || marks.contains(c);
        let meaning = |written| self.case.read(written, is_known);
        if let Some(unknown) = symbols(line).find(|&written| !is_known(meaning(written))) {
            let cause = format!("unknown cell {unknown:?}, expected one of {plain}{marks}");
            return Err(Error::refuse(cause));
        }
        let cells: Vec<u8> = symbols(line).map(|written| meaning(written) as u8).collect();
        if cells.len() != self.width {
            let looks_swapped = row == 0 && cells.len() == self.height;
            let hint = if looks_swapped { "; the sizes look swapped" } else { "" };
            let cause = format!("the row has {} cells, expected {}{hint}", cells.len(), self.width);
            return Err(Error::refuse(cause));
        }
        Ok(cells)
    }

    #[track_caller]
    fn note_marks(&mut self, row: usize) -> Result<()> {
        for (column, &byte) in self.cells[row * self.width..].iter().enumerate() {
            let kind = self.kind_of_byte[usize::from(byte)];
            if kind == PLAIN || kind == NOT_IN_LEGEND {
                continue;
            }
            let marked_cell = &mut self.marked_cells[usize::from(kind) - 1];
            if marked_cell.replace(Cell::new(row, column)).is_some() {
                let cause = format!("{:?} is repeated on the board", char::from(byte));
                return Err(Error::refuse(cause));
            }
        }
        Ok(())
    }

    #[track_caller]
    fn finish(self) -> Result<Board<'a>> {
        let marks = self.legend.marks;
        let mut marked_cells = Vec::with_capacity(marks.len());
        for (cell, mark) in self.marked_cells.iter().zip(marks.chars()) {
            let missing =
                || Error::refuse(format!("{mark:?} is missing from the board that ends here"));
            marked_cells.push(cell.ok_or_else(missing)?);
        }
        Ok(Board { grid: Grid::new(self.height, self.width, self.cells), marks, marked_cells })
    }
}
