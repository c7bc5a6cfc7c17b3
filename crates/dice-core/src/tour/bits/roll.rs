//! One move of the cube in one tile, as a fixed list of vector instructions.

use super::layer::{lane_of, lengthways, Layer};
use super::vector::{Lanes, Vector, LANES};
use crate::Direction::{East, North, South, West};
use crate::Orientation;

/// For each colour, the order in which its parts are written. An entry stands for a pair of parts,
/// and is the index of the first one's orientation and the parity of their columns.
///
/// In this order, a move starts on the parts that the move before it wrote first, since the
/// processor stalls on a shifted read of a part that it has only just written. Also, at most eight
/// parts wait to be read a second time, and so they stay in registers.
#[rustfmt::skip]
const ORDER: [[(usize, usize); 12]; 2] = [
    [(4, 0), (5, 0), (9, 1), (8, 1), (0, 1), (1, 1),
     (0, 0), (1, 0), (8, 0), (9, 0), (5, 1), (4, 1)],
    [(12, 1), (13, 1), (17, 0), (16, 0), (21, 0), (20, 0),
     (20, 1), (21, 1), (17, 1), (16, 1), (13, 0), (12, 0)],
];

/// A move that is to be made.
pub struct Roll<'a> {
    pub from: &'a Layer,
    /// The layers of the tiles to the north and to the south, from which a cube may roll in.
    pub beside: Option<[&'a Layer; 2]>,
    /// The open cells of the colour that it enters, in even and in odd columns.
    pub open: [Lanes; 2],
}

impl Roll<'_> {
    /// Replaces `to`, which is the layer of `colour`, with the states that the move enters. Gives
    /// the cells that change, in even and in odd columns.
    #[inline(always)]
    pub fn onto<V: Vector>(&self, to: &mut Layer, colour: usize) -> [V; 2] {
        let mut changed = [V::load(&[0; LANES]); 2];
        // A loop computes its offsets at run time, and unrolled they are all constants. But a
        // mosaic's move would then take the compiler seconds, unless each operation is one
        // instruction.
        if self.beside.is_none() || V::IS_ONE_REGISTER {
            macro_rules! unroll {
                ($($pair:expr)*) => { $(self.fill_pair(to, ORDER[colour][$pair], &mut changed);)* };
            }
            unroll!(0 1 2 3 4 5 6 7 8 9 10 11);
        } else {
            for &pair in &ORDER[colour] {
                self.fill_pair(to, pair, &mut changed);
            }
        }
        changed
    }

    /// Writes a part of `first`, and that of the orientation which is two rolls south of it. The two
    /// come lengthways from the same parts, which are then loaded only once.
    #[inline(always)]
    fn fill_pair<V: Vector>(&self, to: &mut Layer, pair: (usize, usize), changed: &mut [V; 2]) {
        let (first, column_parity) = (Orientation::ALL[pair.0], pair.1);
        let changed = &mut changed[column_parity];
        let second = first.roll(South).roll(South);
        let with_first: V = self.entered(first, column_parity);
        let with_second: V = self.entered(second, column_parity);
        let lane = lane_of(column_parity);
        *changed = changed.or(with_first.xor(to.part(first, lane)));
        *changed = changed.or(with_second.xor(to.part(second, lane)));
        to.set_part(first, lane, with_first);
        to.set_part(second, lane, with_second);
    }

    /// The open cells, in the columns of this parity, that the move enters so `turned`. The cube comes
    /// from the orientation that a roll back would give.
    #[inline(always)]
    fn entered<V: Vector>(&self, turned: Orientation, column_parity: usize) -> V {
        let lane = lane_of(column_parity);
        // An even column's western neighbour is one lane back, and an odd one's eastern is one on.
        let lane_to_the_east = lane_of(1 - column_parity) + column_parity;
        let north = self.from.part(turned.roll(North), lane);
        let south = self.from.part(turned.roll(South), lane);
        let east = self.from.part(turned.roll(East), lane_to_the_east);
        let west = self.from.part(turned.roll(West), lane_to_the_east - 1);
        let mut entered =
            lengthways::<V>(north, south, turned.parity(), column_parity).or(east).or(west);
        if let Some([north, south]) = self.beside {
            // A part has either the tile's first row, in its lowest bits, or its last.
            entered = entered.or(if column_parity == turned.parity() {
                north.part::<V>(turned.roll(North), lane).shifted_down(15)
            } else {
                south.part::<V>(turned.roll(South), lane).shifted_up(15)
            });
        }
        entered.and(V::load(&self.open[column_parity]))
    }
}
