//! What a board may hold, and what was found on it.

use crate::{place::MAX_SIDE, Cell, Grid};
use std::fmt;

/// The characters that a board may have.
///
/// ```
/// # use dice_core::input::{Legend, Lines};
/// const CELLS: Legend = Legend { plain: ".#", marks: "S" };
/// let refusal = |rows: &str| Lines::new(rows.as_bytes()).board(CELLS, 1, 3).unwrap_err();
/// assert_eq!(refusal("S.s").to_string(), "unknown cell 's', expected one of .#S");
/// assert_eq!(refusal("S.S").to_string(), "'S' is repeated on the board");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// The characters that any number of cells may have, such as floor and wall.
    pub plain: &'a str,
    /// The characters that exactly one cell has, such as the start and the goal.
    pub marks: &'a str,
}

/// A board as [`Lines::board`](super::Lines::board) read it, with the cell of each mark.
pub struct Board {
    /// Each cell's character, as the legend has it.
    pub grid: Grid<u8>,
    /// For each ASCII character, its cell if it is a mark, and otherwise [`NOT_FOUND`].
    pub(super) marked_cells: Vec<Cell>,
}

/// A cell that no board has.
pub const NOT_FOUND: Cell = Cell::new(MAX_SIDE, MAX_SIDE);

impl Board {
    /// The one cell that has this mark. O(1).
    ///
    /// # Panics
    /// If `mark` is none of the legend's marks.
    #[inline]
    #[track_caller]
    pub fn mark(&self, mark: u8) -> Cell {
        let cell = self.marked_cells.get(usize::from(mark)).filter(|&&cell| cell != NOT_FOUND);
        *cell.expect("it is no mark of the legend")
    }
}

/// Prints the grid, which has the marks too.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.grid.fmt(f)
    }
}
