//! Where a cube can be: a cell of a board or a point of the plane.

use crate::face::Direction;
use crate::orientation::Orientation;
use std::fmt;

/// A place on a board, counted from 0 at the north-west corner. Four bytes.
///
/// A step off a [`Grid`](crate::Grid) gives a cell outside it, and a step back returns. But
/// that cell's coordinates mean nothing: a board with no edge takes a [`Point`].
///
/// ```
/// # use dice_core::{Cell, Direction::*};
/// assert_eq!(Cell::new(0, 0).step(North).step(South), Cell::new(0, 0));
/// ```
// One number, with the row in its high half, so that a step is one addition.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

pub const MAX_SIDE: usize = u16::MAX as usize;

impl Cell {
    /// The cell at `row` and `column`. O(1).
    ///
    /// # Panics
    /// If either is above 65535.
    ///
    /// ```
    /// # use dice_core::Cell;
    /// assert!(Cell::new(0, 9) < Cell::new(1, 0));
    /// ```
    #[inline]
    #[track_caller]
    pub const fn new(row: usize, column: usize) -> Cell {
        assert!(row <= MAX_SIDE && column <= MAX_SIDE, "a coordinate is above 65535");
        Cell((row << 16 | column) as u32)
    }

    /// The row, growing southwards. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Cell::new(2, 5).row(), 2);
    /// ```
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 >> 16) as usize
    }

    /// The column, growing eastwards. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Cell::new(2, 5).column(), 5);
    /// ```
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as u16 as usize
    }

    /// The neighbour towards `direction`. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Direction};
    /// assert_eq!(Cell::new(2, 5).step(Direction::North), Cell::new(1, 5));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Cell {
        Cell(self.0.wrapping_add_signed([-1 << 16, 1 << 16, 1, -1][direction as usize]))
    }

    /// Which colour of a chessboard the cell has.
    #[inline]
    pub(crate) const fn parity(self) -> usize {
        (self.row() + self.column()) % 2
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cell({}, {})", self.row(), self.column())
    }
}

/// A cube on a cell: the eight bytes that a search queues.
///
/// ```
/// assert_eq!(std::mem::size_of::<dice_core::State>(), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// Where the cube stands.
    pub cell: Cell,
    /// How it has turned since it started.
    pub orientation: Orientation,
}

impl State {
    /// A cube on `cell` that has not turned yet. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Orientation, State};
    /// assert_eq!(State::start(Cell::new(1, 2)).orientation, Orientation::IDENTITY);
    /// ```
    #[inline]
    pub const fn start(cell: Cell) -> State {
        State { cell, orientation: Orientation::IDENTITY }
    }

    /// The cube tipped onto the next cell. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Direction, Face, State};
    /// let rolled = State::start(Cell::new(0, 0)).roll(Direction::East);
    /// assert_eq!(rolled.cell, Cell::new(0, 1));
    /// assert_eq!(rolled.orientation.face_at(Face::Bottom), Face::East);
    /// ```
    #[inline]
    #[must_use]
    pub const fn roll(self, direction: Direction) -> State {
        State { cell: self.cell.step(direction), orientation: self.orientation.roll(direction) }
    }
}

/// A place on a board with no edge.
///
/// ```
/// # use dice_core::{Direction, Point};
/// assert_eq!(Point::new(5, 0).step(Direction::West), Point { row: 5, column: -1 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// It grows southwards.
    pub row: i64,
    /// It grows eastwards.
    pub column: i64,
}

impl Point {
    /// The point at `row` and `column`. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Point::new(-2, 5).row, -2);
    /// ```
    #[inline]
    pub const fn new(row: i64, column: i64) -> Point {
        Point { row, column }
    }

    /// The neighbour towards `direction`. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction, Point};
    /// assert_eq!(Point::new(0, 0).step(Direction::North), Point::new(-1, 0));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Point {
        let (down, across) = [(-1, 0), (1, 0), (0, 1), (0, -1)][direction as usize];
        Point::new(self.row + down, self.column + across)
    }
}
