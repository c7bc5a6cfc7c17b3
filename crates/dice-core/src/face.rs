//! The names of a cube's sides and of its moves.

/// A side of a cube, named for the way it points.
///
/// **Do not write both `use Face::*` and `use Direction::*`**, since each has a `North`. The
/// compiler may only warn of that, and choose for you. Import one of the two, and write the other's
/// names in full.
///
/// ```
/// # use dice_core::{Die, Face};
/// let sum_across = |side: Face| Die::STANDARD[side] + Die::STANDARD[side.opposite()];
/// assert_eq!(Face::ALL.map(sum_across), [7; 6]);
/// ```
// The orientation tables rely on this order, in which each axis has its two faces side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// The side that points up.
    Top,
    /// The side that touches the board.
    Bottom,
    /// The side that points to the previous row.
    North,
    /// The side that points to the next row: the front.
    South,
    /// The side that points to the next column: the right.
    East,
    /// The side that points to the previous column.
    West,
}

impl Face {
    /// Every side: top, bottom, north, south, east, west.
    pub const ALL: [Face; 6] =
        [Face::Top, Face::Bottom, Face::North, Face::South, Face::East, Face::West];

    /// The face across the cube. O(1).
    #[inline]
    pub const fn opposite(self) -> Face {
        Face::ALL[self as usize ^ 1]
    }

    /// One step in space the way that this side points, as `[x, y, z]`: east, north and up. O(1).
    #[inline]
    pub const fn outwards(self) -> [i64; 3] {
        match self {
            Face::Top => [0, 0, 1],
            Face::Bottom => [0, 0, -1],
            Face::North => [0, 1, 0],
            Face::South => [0, -1, 0],
            Face::East => [1, 0, 0],
            Face::West => [-1, 0, 0],
        }
    }
}

/// A way to roll. Rolling north moves to the previous row and turns the top face to the north.
///
/// A direction converts into the [`Face`] that points that way, and can index a
/// [`Die`](crate::Die). Do not write `use Direction::*` beside `use Face::*`: [`Face`] says why.
///
/// ```
/// # use dice_core::{Die, Direction, Face};
/// assert_eq!(Die::STANDARD.roll(Direction::North)[Face::North], Die::STANDARD[Face::Top]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// The way to the previous row.
    North,
    /// The way to the next row.
    South,
    /// The way to the next column.
    East,
    /// The way to the previous column.
    West,
}

impl Direction {
    /// Every direction: north, south, east, west.
    pub const ALL: [Direction; 4] =
        [Direction::North, Direction::South, Direction::East, Direction::West];

    /// The direction that undoes this one. O(1).
    #[inline]
    pub const fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }

    /// The heading after a quarter turn. O(1).
    #[inline]
    #[must_use]
    pub const fn spin(self, spin: Spin) -> Direction {
        let clockwise = match self {
            Direction::North => Direction::East,
            Direction::East => Direction::South,
            Direction::South => Direction::West,
            Direction::West => Direction::North,
        };
        match spin {
            Spin::Clockwise => clockwise,
            Spin::Counterclockwise => clockwise.opposite(),
        }
    }

    pub(crate) const fn face(self) -> Face {
        Face::ALL[self as usize + 2]
    }
}

impl From<Direction> for Face {
    #[inline]
    fn from(direction: Direction) -> Face {
        direction.face()
    }
}

/// A quarter turn on the spot, as seen from above. [`Die::spin_about`](crate::Die::spin_about)
/// sees it from any side.
///
/// ```
/// # use dice_core::{Die, Face, Spin};
/// assert_eq!(Die::STANDARD.spin(Spin::Clockwise)[Face::East], Die::STANDARD[Face::North]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spin {
    /// The turn that takes the north face to the east.
    Clockwise,
    /// The turn that takes the north face to the west.
    Counterclockwise,
}
