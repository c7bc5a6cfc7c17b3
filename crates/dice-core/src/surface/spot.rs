//! The name of a cell on a cube.

use crate::face::Face;
use crate::place::Cell;

/// One cell of one face of a cube.
///
/// Each face is seen from outside, and lies as it does in the net that a [`Die`](crate::Die)
/// prints. That fixes its rows and columns, and what a [`Direction`](crate::Direction) means
/// on it:
///
/// ```text
///          +-------+
///          | North |                      On every face, row 0 is the upper one
///  +-------+-------+-------+--------+     and column 0 is the left one.
///  | West  |  Top  | East  | Bottom |     Direction::North points up the page,
///  +-------+-------+-------+--------+     and Direction::East to the right.
///          | South |
///          +-------+
/// ```
///
/// For a problem that lays the faces out in another way, fold its layout into a
/// [`Net`](super::Net), which translates between its cells and spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// The face that it is on.
    pub face: Face,
    /// Its row and column on that face.
    pub cell: Cell,
}
