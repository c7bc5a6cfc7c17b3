//! What a board may hold, and what was found on it.

use crate::grid::Grid;
use crate::place::Cell;

/// The characters that a board may have.
///
/// For [`Lines::board`](super::Lines::board), write them in lower case, and input of either case
/// matches. [`Lines::board_keeping_case`](super::Lines::board_keeping_case) takes them as a
/// statement writes them.
///
/// ```
/// # use dice_core::input::{Legend, Lines};
/// const CELLS: Legend = Legend { plain: ".#", marks: "s" };
/// let refusal = |rows: &str| Lines::new(rows.as_bytes()).board(CELLS, 1, 3).unwrap_err();
/// assert_eq!(refusal("s.x").to_string(), "unknown cell 'x', expected one of .#s");
/// assert_eq!(refusal("s.S").to_string(), "'s' is repeated on the board");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// The characters that any number of cells may have, such as floor and wall.
    pub plain: &'a str,
    /// The characters that exactly one cell has, such as the start and the goal.
    pub marks: &'a str,
}

/// A board as [`Lines::board`](super::Lines::board) read it, with the cell of each mark.
#[derive(Debug)]
pub struct Board<'a> {
    /// Each cell's character, as the legend has it.
    pub grid: Grid<u8>,
    pub(super) marks: &'a str,
    /// The cell of each of `marks`, in the same order.
    pub(super) marked_cells: Vec<Cell>,
}

impl Board<'_> {
    /// The one cell that has this mark. O(marks).
    ///
    /// # Panics
    /// If `mark` is none of the legend's marks.
    #[inline]
    #[track_caller]
    pub fn mark(&self, mark: u8) -> Cell {
        self.marked_cells[place_among(self.marks, mark).expect("it is no mark of the legend")]
    }
}

/// Which of `marks` is `mark`. It looks at them all, since a loop that stops at a different place
/// each time is hard for a processor to predict.
#[inline]
pub fn place_among(marks: &str, mark: u8) -> Option<usize> {
    let mut found = marks.len();
    for (place, known) in marks.bytes().enumerate() {
        found = if known == mark { place } else { found };
    }
    (found < marks.len()).then_some(found)
}
