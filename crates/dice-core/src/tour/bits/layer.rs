//! The states on one colour of a tile, as bits.
//!
//! Each orientation has a plane. Its cells are split into two parts, those of the even columns and
//! those of the odd columns. Each part is one vector, with a lane for each of its columns and a bit
//! for every second row. A cell's neighbours are then in the parts of the other colour, either at
//! the same place or one lane or one bit along.

use super::vector::{Vector, LANES};
use crate::tables::ROLL;
use crate::{Cell, Orientation};

/// The number of rows, and of columns, in a tile.
pub const SIDE: usize = 2 * LANES;
/// The number of lanes in a plane: the part of the even columns, a gap, and the part of the odd
/// columns. The gap gives each part a cache line of its own, so that no load straddles two.
pub const PLANE: usize = 4 * LANES;
/// The number of lanes in a layer.
pub const LAYER: usize = 12 * PLANE;

/// For each orientation and each direction, the first lane of the plane from which a cube rolls in
/// from that side. It is the plane of the orientation that a roll back would give.
pub const SOURCES: [[u32; 4]; 24] =
    table!(turned < 24, [0; 4], table!(way < 4, 0, (ROLL[turned][way] % 12) as u32 * PLANE as u32));

/// The lane of a plane that has this column of the grid. Each part starts at its first column's.
/// The lane before the odd columns stands for the column just west of the tile, and the lane after
/// the even columns for the column just east of it.
#[inline]
pub fn lane_of(column: usize) -> usize {
    column % 2 * (PLANE - LANES) + column % SIDE / 2
}

/// The bit of `cell` within its lane.
#[inline]
pub fn bit_of(cell: Cell) -> u16 {
    1 << (cell.row() % SIDE / 2)
}

/// The cells of `colour`, in the columns of this parity, whose northern neighbour is in the part
/// `north` or whose southern one is in the part `south`.
#[inline(always)]
pub fn lengthways<V: Vector>(north: V, south: V, colour: usize, column_parity: usize) -> V {
    // An even row's northern neighbour is one bit back, and an odd one's southern is one bit on.
    if column_parity == colour {
        south.or(north.shifted_up(1))
    } else {
        north.or(south.shifted_down(1))
    }
}

/// A plane for each orientation on one colour of a tile, by its rank. Even orientations are on the
/// cells of colour 0, and odd ones on those of colour 1.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Layer(pub [u16; LAYER]);

impl Layer {
    /// The layer in which nothing is reached.
    pub const EMPTY: Layer = Layer([0; LAYER]);

    #[inline]
    pub fn insert(&mut self, cell: Cell, orientation: Orientation) {
        self.0[orientation.rank() * PLANE + lane_of(cell.column())] |= bit_of(cell);
    }

    /// The vector that starts at `first_lane`.
    #[inline(always)]
    pub fn part<V: Vector>(&self, first_lane: usize) -> V {
        V::load(self.0[first_lane..].first_chunk().unwrap())
    }
}
