//! A block, and how it tips.

use super::lie::Lie;
use crate::face::Direction;
use crate::place::{Cell, MAX_SIDE};
use std::fmt;

/// A block on a board: where it is, and how far it reaches along each axis. Sixteen bytes.
///
/// Its faces have no labels, so two blocks are equal if they fill the same space. A
/// [`Labelled`](super::Labelled) block carries labels too.
///
/// ```
/// # use dice_core::{block::Block, Cell, Direction};
/// let upright = Block::new(Cell::new(0, 0), 1, 1, 2);
/// let lying = upright.roll(Direction::East);
/// assert_eq!(lying.cells().collect::<Vec<_>>(), [Cell::new(0, 1), Cell::new(0, 2)]);
/// assert_eq!(lying.height(), 1);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    pub(super) corner: Cell,
    pub(super) lie: Lie,
}

impl Block {
    /// A block that covers `rows` x `columns` cells, with `corner` as the north-west one. O(1).
    ///
    /// # Panics
    /// If a side is 0 or above 65535.
    #[track_caller]
    pub fn new(corner: Cell, rows: usize, columns: usize, height: usize) -> Block {
        let is_legal = |side| (1..=MAX_SIDE).contains(side);
        assert!([rows, columns, height].iter().all(is_legal), "a side is 0 or above 65535");
        Block { corner, lie: Lie::new(rows as u16, columns as u16, height as u16) }
    }

    /// The north-west cell of those that it covers. O(1).
    #[inline]
    pub fn corner(self) -> Cell {
        self.corner
    }

    /// How many rows it covers. O(1).
    #[inline]
    pub fn rows(self) -> usize {
        self.lie.rows().into()
    }

    /// How many columns it covers. O(1).
    #[inline]
    pub fn columns(self) -> usize {
        self.lie.columns().into()
    }

    /// How high it stands above the board. O(1).
    #[inline]
    pub fn height(self) -> usize {
        self.lie.height().into()
    }

    /// The block tipped over its bottom edge on the side of `direction`. O(1).
    ///
    /// A roll off a [`Grid`](crate::Grid) leaves some of the block's [`cells`](Self::cells) outside
    /// it, and a roll back returns. As for any [`Cell`] out there, their coordinates mean nothing.
    #[inline]
    #[must_use]
    pub fn roll(self, direction: Direction) -> Block {
        // Going south or east, the corner passes the old base. Going north or west, it passes the
        // new base, which is as long as the block was high.
        let distance = match direction {
            Direction::South => self.lie.rows(),
            Direction::East => self.lie.columns(),
            Direction::North | Direction::West => self.lie.height(),
        };
        Block { corner: self.corner.steps(direction, distance), lie: self.lie.roll(direction) }
    }

    /// The cells that it covers, row after row. O(1) each.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.lie.rows()).flat_map(move |row| {
            let first = self.corner.steps(Direction::South, row);
            (0..self.lie.columns()).map(move |column| first.steps(Direction::East, column))
        })
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Block")
            .field("corner", &self.corner)
            .field("rows", &self.rows())
            .field("columns", &self.columns())
            .field("height", &self.height())
            .finish()
    }
}
