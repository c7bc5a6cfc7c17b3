//! Reads the rows of a board.

use super::clean::{self, Taken};
use super::legend::NOT_FOUND;
use super::symbols::{assert_visible, is_among, Case};
use super::{not_plain, Board, Error, Legend, Lines, Result};
use crate::{place::MAX_SIDE, Cell, Grid};
use std::io::BufRead;

impl<R: BufRead> Lines<R> {
    /// A board of `height` rows, each of `width` characters of `legend`. Spaces in the rows do not
    /// matter. A side above 65535 is refused at once. O(cells).
    ///
    /// # Panics
    /// Before it reads anything, unless `legend` is visible ASCII and none of its marks is plain.
    ///
    /// ```
    /// # use dice_core::{input::{Legend, Lines}, Cell};
    /// // The key `a` opens the doors `A`.
    /// const CELLS: Legend = Legend { plain: ".#A", marks: "SGa" };
    /// let board = Lines::new("SAG\na#A".as_bytes()).board(CELLS, 2, 3)?;
    /// assert_eq!(board.mark(b'a'), Cell::new(1, 0));
    /// # Ok::<(), dice_core::input::Error>(())
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn board(&mut self, legend: Legend, height: usize, width: usize) -> Result<Board> {
        self.board_in_case(Case::Kept, legend, height, width)
    }

    /// Like [`board`](Self::board), but a row may have a letter of `legend` in the other case. The
    /// board holds it as the legend has it.
    ///
    /// # Panics
    /// Before it reads anything, unless `legend` is visible ASCII and none of its marks is plain.
    #[inline(always)]
    #[track_caller]
    pub fn board_ignoring_case(
        &mut self,
        legend: Legend,
        height: usize,
        width: usize,
    ) -> Result<Board> {
        self.board_in_case(Case::Ignored, legend, height, width)
    }

    #[inline(always)]
    #[track_caller]
    fn board_in_case(
        &mut self,
        case: Case,
        legend: Legend,
        height: usize,
        width: usize,
    ) -> Result<Board> {
        assert_visible(legend.plain);
        assert_visible(legend.marks);
        let has_plain_mark = legend.marks.bytes().any(|mark| is_among(legend.plain, mark));
        assert!(!has_plain_mark, "a mark of the legend is also plain");
        if height.max(width) > MAX_SIDE {
            refuse!("a side is above {MAX_SIDE} in {height} x {width}");
        }
        let mut board = PartialBoard {
            height,
            width,
            rows: 0,
            // The sides may be a slip, so only so much is set aside before the rows bear them out.
            cells: Vec::with_capacity((height * width).min(1 << 20)),
            marked_cells: vec![NOT_FOUND; 128],
            is_clean: true,
        };
        while board.rows < height {
            if !board.is_clean
                || self.take_clean(|text| board.add_clean_rows(text, legend))?.is_none()
            {
                board.add_row(self.next_line()?, case, legend)?;
            }
        }
        let PartialBoard { cells, marked_cells, .. } = board;
        for mark in legend.marks.chars() {
            if marked_cells[mark as usize] == NOT_FOUND {
                refuse!("{mark:?} is missing from the board that ends here");
            }
        }
        Ok(Board { grid: Grid::new(height, width, cells), marked_cells })
    }
}

/// A board while its rows are being read.
struct PartialBoard {
    height: usize,
    width: usize,
    /// How many rows have been read.
    rows: usize,
    cells: Vec<u8>,
    marked_cells: Vec<Cell>,
    /// Whether the fast way has met no wrong cell. After one, the rest are read line by line.
    is_clean: bool,
}

impl PartialBoard {
    #[inline(always)]
    fn add_clean_rows(&mut self, text: &[u8], legend: Legend) -> Option<Taken<()>> {
        let taken = clean::rows(text, self.height - self.rows, self.width, &mut self.cells)?;
        self.is_clean = self.note_marks(legend).is_none();
        if self.is_clean {
            self.rows += taken.lines;
            return Some(taken);
        }
        self.cells.truncate(self.rows * self.width);
        for cell in &mut self.marked_cells {
            if cell.row() >= self.rows {
                *cell = NOT_FOUND;
            }
        }
        None
    }

    /// Adds a line that may have spaces or letters of the other case, or tells what is wrong.
    fn add_row(&mut self, line: Option<&str>, case: Case, legend: Legend) -> Result<()> {
        let PartialBoard { height, width, rows, .. } = *self;
        let ended = || Error::refuse(format!("the input ends after {rows} of {height} rows"));
        let known = [legend.plain, legend.marks].concat();
        if let Some(unknown) = case.read_symbols(line.ok_or_else(ended)?, &known, &mut self.cells) {
            refuse!("unknown cell {unknown:?}, expected one of {known}");
        }
        let count = self.cells.len() - rows * width;
        if count != width {
            let hint = if rows == 0 && count == height { "; the sizes look swapped" } else { "" };
            refuse!("the row has {count} cells, expected {width}{hint}");
        }
        if let Some(mark) = self.note_marks(legend) {
            refuse!("{:?} is repeated on the board", char::from(mark));
        }
        self.rows += 1;
        Ok(())
    }

    /// Notes the marks in the rows that were just added. It stops at a cell that is neither plain
    /// nor a new mark, and gives that.
    #[inline(always)]
    fn note_marks(&mut self, legend: Legend) -> Option<u8> {
        let PartialBoard { width, rows, .. } = *self;
        let cells = &self.cells[rows * width..];
        let marked_cells = &mut self.marked_cells;
        not_plain::find_refused(cells, legend.plain, |offset| {
            let symbol = usize::from(cells[offset]);
            let is_new_mark =
                is_among(legend.marks, cells[offset]) && marked_cells[symbol] == NOT_FOUND;
            if is_new_mark {
                marked_cells[symbol] = Cell::new(rows + offset / width, offset % width);
            }
            is_new_mark
        })
    }
}
