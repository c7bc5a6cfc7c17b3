//! The two kinds of place on which a block can stand.

use crate::place::MAX_SIDE;
use crate::{Cell, Direction, Point};

/// Where a [`Block`](super::Block) stands: a [`Cell`] of a board, or a [`Point`] of a floor with no
/// edge.
pub trait Place: Copy {
    /// The place that is `count` steps towards `direction`.
    #[doc(hidden)]
    fn ahead(self, direction: Direction, count: u16) -> Self;

    /// Whether a block of `rows` x `columns` with its corner here can tip towards `direction`, and
    /// still know where it is.
    #[doc(hidden)]
    fn has_room(self, direction: Direction, rows: usize, columns: usize) -> bool;
}

impl Place for Cell {
    #[inline]
    fn ahead(self, direction: Direction, count: u16) -> Cell {
        self.steps(direction, count)
    }

    /// A roll past row or column 0 wraps round, and leaves the block's far side beyond the largest
    /// board. From there it can only roll back.
    #[inline]
    fn has_room(self, direction: Direction, rows: usize, columns: usize) -> bool {
        if self.column() + columns > MAX_SIDE {
            return direction == Direction::East;
        }
        self.row() + rows <= MAX_SIDE || direction == Direction::South
    }
}

impl Place for Point {
    #[inline]
    fn ahead(self, direction: Direction, count: u16) -> Point {
        let step = Point::default().step(direction);
        let count = i64::from(count);
        Point::new(self.row + count * step.row, self.column + count * step.column)
    }

    #[inline]
    fn has_room(self, _: Direction, _: usize, _: usize) -> bool {
        true
    }
}
