//! The open cells of a tile as bits.

use super::vector::{Lanes, Vector, LANES};
use super::{layer::SIDE, Cell, Grid};

/// The open cells of a tile: a part for each colour and, within it, for even and for odd columns.
pub type Floor = [[Lanes; 2]; 2];

/// The floor of the tile whose north-west cell is `corner`. Cells past the grid's edges are closed.
#[inline(always)]
pub fn floor_of<V: Vector>(open: &Grid<bool>, corner: Cell) -> Floor {
    let height = SIDE.min(open.height() - corner.row());
    let width = open.width() - corner.column();
    // It is quicker to take a whole tile's width of each row, and to mask off what lies beyond it.
    let inside = |parity| std::array::from_fn(|lane| u16::from(2 * lane + parity < width));
    let (even_inside, odd_inside) = (V::load(&inside(0)), V::load(&inside(1)));
    let mut floor = Floor::default();
    for row_parity in 0..2 {
        let mut even = V::load(&[0; LANES]);
        let mut odd = even;
        for bit in (0..(height + 1 - row_parity) / 2).rev() {
            let row = corner.row() + 2 * bit + row_parity;
            let pairs: V = pairs_from(&open.values()[row * open.width() + corner.column()..]);
            even = even.shifted_up(1).or(pairs.and(even_inside));
            odd = odd.shifted_up(1).or(pairs.shifted_down(8).and(odd_inside));
        }
        floor[row_parity][0] = even.lanes();
        floor[1 - row_parity][1] = odd.lanes();
    }
    floor
}

/// The first of `cells`, two in each lane, with closed ones added if there are too few.
#[inline(always)]
fn pairs_from<V: Vector>(cells: &[bool]) -> V {
    if let Some(cells) = cells.first_chunk() {
        return V::of_pairs(cells);
    }
    let mut padded = [false; SIDE];
    padded[..cells.len()].copy_from_slice(cells);
    V::of_pairs(&padded)
}

/// How many open cells of a tile have three or four open neighbours in it.
#[inline(always)]
pub fn fork_count<V: Vector>(floor: &Floor) -> usize {
    let mut count = 0;
    for colour in 0..2 {
        for parity in 0..2 {
            // Two neighbours are at the same place in the parts of the other colour. The third is
            // one bit along from the first, and the fourth is one lane along from the second.
            let first = V::load(&floor[1 - colour][parity]);
            let second = V::load(&floor[1 - colour][1 - parity]);
            let third = if parity == colour { first.shifted_up(1) } else { first.shifted_down(1) };
            let fourth = if parity == 0 { second.one_lane_on() } else { second.one_lane_back() };
            let with_both = first.and(second).and(third.or(fourth));
            let with_one = first.or(second).and(third.and(fourth));
            let forks = with_both.or(with_one).and(V::load(&floor[colour][parity]));
            count += forks.lanes().iter().map(|lane| lane.count_ones() as u16).sum::<u16>();
        }
    }
    count.into()
}
