//! A block, and how it tips.

use super::{lie::Lie, Place};
use crate::face::Direction;
use crate::place::{Cell, MAX_SIDE};
use std::fmt;

/// A block: where it is, and how far it reaches along each axis. It stands on the [`Cell`]s of a
/// board, or on the [`Point`](crate::Point)s of a floor with no edge, whichever it is made with.
///
/// Its faces have no labels, so two blocks are equal if they fill the same space. A
/// [`Labelled`](super::Labelled) block carries labels too.
///
/// ```
/// # use dice_core::{block::Block, Cell, Direction, Point};
/// let upright = Block::new(Cell::new(0, 0), 1, 1, 2);
/// let lying = upright.roll(Direction::East);
/// assert_eq!(lying.cells().collect::<Vec<_>>(), [Cell::new(0, 1), Cell::new(0, 2)]);
/// assert_eq!(lying.height(), 1);
///
/// let on_endless_floor = Block::new(Point::new(0, 0), 1, 1, 2);
/// assert_eq!(on_endless_floor.roll(Direction::North).corner(), Point::new(-2, 0));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block<P = Cell> {
    pub(super) corner: P,
    pub(super) lie: Lie,
}

impl<P: Place> Block<P> {
    /// A block that covers `rows` x `columns` cells, with `corner` as the north-west one. O(1).
    ///
    /// # Panics
    /// If a side is 0 or above 65535.
    #[track_caller]
    pub fn new(corner: P, rows: usize, columns: usize, height: usize) -> Block<P> {
        let is_legal = |side| (1..=MAX_SIDE).contains(side);
        assert!([rows, columns, height].iter().all(is_legal), "a side is 0 or above 65535");
        Block { corner, lie: Lie::new(rows as u16, columns as u16, height as u16) }
    }

    /// The north-west cell of those that it covers. O(1).
    #[inline]
    pub fn corner(self) -> P {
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
    ///
    /// # Panics
    /// If it stands on cells, has rolled past row or column 0, and does not roll straight back.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn roll(self, direction: Direction) -> Block<P> {
        assert!(
            self.corner.has_room(direction, self.rows(), self.columns()),
            "the block has left the board, and can only roll back; on a floor with no edge, make \
             it with a `Point` for its corner"
        );
        // Going south or east, the corner passes the old base. Going north or west, it passes the
        // new base, which is as long as the block was high.
        let distance = match direction {
            Direction::South => self.lie.rows(),
            Direction::East => self.lie.columns(),
            Direction::North | Direction::West => self.lie.height(),
        };
        Block { corner: self.corner.ahead(direction, distance), lie: self.lie.roll(direction) }
    }

    /// The cells that it covers, row after row. O(1) each.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = P> {
        (0..self.lie.rows()).flat_map(move |row| {
            let first = self.corner.ahead(Direction::South, row);
            (0..self.lie.columns()).map(move |column| first.ahead(Direction::East, column))
        })
    }
}

impl<P: fmt::Debug> fmt::Debug for Block<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Block")
            .field("corner", &self.corner)
            .field("rows", &self.lie.rows())
            .field("columns", &self.lie.columns())
            .field("height", &self.lie.height())
            .finish()
    }
}
