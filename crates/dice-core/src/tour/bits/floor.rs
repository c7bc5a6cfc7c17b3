//! The open cells of a tile as bits.

use super::plane::SIDE;
use super::vector::Lanes;
use crate::grid::Grid;
use crate::place::Cell;
use std::convert::TryInto;

/// The open cells of a tile: a part for each colour and, within it, for even and for odd rows.
pub type Floor = [[Lanes; 2]; 2];

/// The floor of the tile whose north-west cell is `corner`. Cells past the grid's edges are closed.
#[inline(always)]
pub fn floor_of(open: &Grid<bool>, corner: Cell) -> Floor {
    let mut rows = [[0; SIDE]; SIDE];
    let rows = &mut rows[..SIDE.min(open.height() - corner.row())];
    for (cells, row) in rows.iter_mut().zip(corner.row()..) {
        for (cell, &is_open) in cells.iter_mut().zip(&open.row(row)[corner.column()..]) {
            *cell = u8::from(is_open);
        }
    }
    let mut floor = Floor::default();
    for (row, cells) in rows.iter().enumerate() {
        let [even_columns, odd_columns] = packed(cells);
        floor[row % 2][row % 2][row / 2] = even_columns;
        floor[1 - row % 2][row % 2][row / 2] = odd_columns;
    }
    floor
}

/// A row's cells, each 0 or 1, as the bits of two lanes: the even columns, and the odd ones.
#[inline(always)]
fn packed(cells: &[u8; SIDE]) -> [u16; 2] {
    const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    /// The factor that copies bits 0, 16, 32 and 48 to bits 48, 49, 50 and 51.
    const GATHER: u64 = 1 << 48 | 1 << 33 | 1 << 18 | 1 << 3;
    let eight_from = |first: usize| u64::from_le_bytes(cells[first..][..8].try_into().unwrap());
    // Each group of eight cells is put four bits above the one before, so one product gathers all.
    let west_half = eight_from(0) | eight_from(8) << 4;
    let east_half = eight_from(16) | eight_from(24) << 4;
    let even_columns = west_half & EVEN_BYTES | (east_half & EVEN_BYTES) << 8;
    let odd_columns = west_half >> 8 & EVEN_BYTES | east_half & !EVEN_BYTES;
    let gathered = |scattered: u64| (scattered.wrapping_mul(GATHER) >> 48) as u16;
    [gathered(even_columns), gathered(odd_columns)]
}
