//! The cells of one colour in a tile as bits, and the step from them to the other colour.
//!
//! The cells are split into two parts, those of the even rows and those of the odd rows. Each part
//! is one vector, with a lane for each of its rows and a bit for every second column. A cell's
//! neighbours are then in the parts of the other colour, either at the same place or one lane or
//! one bit along.

use super::vector::{Vector, LANES};
use crate::place::Cell;

/// The number of rows, and of columns, in a tile.
pub const SIDE: usize = 2 * LANES;
/// The number of lanes in a plane: the part of the even rows, a gap, and the part of the odd rows.
/// The gap gives each part a cache line of its own, so that no load straddles two.
pub const PLANE: usize = 4 * LANES;
/// The lane in the gap that stands for the row just south of the tile.
pub const ROW_TO_THE_SOUTH: usize = LANES;
/// The lane in the gap that stands for the row just north of the tile.
pub const ROW_TO_THE_NORTH: usize = PLANE - LANES - 1;

/// The lane of a plane that has this row of the grid. A part starts at the lane of row 0 or 1.
#[inline]
pub const fn lane_of(row: usize) -> usize {
    row % 2 * (PLANE - LANES) + row % SIDE / 2
}

/// The bit of `cell` within its lane.
#[inline(always)]
pub fn bit_of(cell: Cell) -> u16 {
    1 << (cell.column() % SIDE / 2)
}

/// The cells of `colour`, in the rows of this parity, whose eastern neighbour is in the part `east`
/// or whose western one is in the part `west`.
#[inline(always)]
pub fn sideways<V: Vector>(east: V, west: V, colour: usize, row_parity: usize) -> V {
    // An even column's western neighbour is one bit back, and an odd one's eastern is one bit on.
    let is_in_even_columns = row_parity == colour;
    if is_in_even_columns {
        east | west.shifted_up(1)
    } else {
        east.shifted_down(1) | west
    }
}
