//! One move of the cube in one tile, as a fixed list of vector instructions.

use super::layer::{lane_of, lengthways, Layer, PLANE, SOURCES};
use super::vector::{Lanes, Vector, LANES};

/// For each colour, the order in which its parts are written, four at a time. An entry is the first
/// of four ranks, and the parity of the columns.
///
/// In this order, a move starts on the parts that the move before it wrote first, since the
/// processor stalls on a shifted read of a part that it has only just written. Also, at most eight
/// parts wait to be read a second time, and so they stay in registers.
const ORDER: [[(usize, usize); 6]; 2] = [
    [(4, 0), (8, 1), (0, 1), (0, 0), (8, 0), (4, 1)],
    [(0, 1), (4, 0), (8, 0), (8, 1), (4, 1), (0, 0)],
];

/// A move that is to be made.
pub struct Roll<'a> {
    /// The colour that it enters, and the open cells of that colour in even and in odd columns.
    pub colour: usize,
    pub open: [Lanes; 2],
    pub from: &'a Layer,
    /// The layers of the tiles to the north and to the south, from which a cube may roll in.
    pub beside: Option<[&'a Layer; 2]>,
}

impl Roll<'_> {
    /// Replaces `to` with the states that the move enters. Gives the cells that change, in even and
    /// in odd columns.
    #[inline(always)]
    pub fn onto<V: Vector>(&self, to: &mut Layer) -> [V; 2] {
        let mut changed = [V::load(&[0; LANES]); 2];
        // A loop computes its offsets at run time, and unrolled they are all constants. But a
        // mosaic's move would then take the compiler seconds, unless each operation is one
        // instruction.
        if self.beside.is_none() || V::IS_ONE_REGISTER {
            macro_rules! unroll {
                ($($place:expr)*) => { $(self.fill_four(to, $place, &mut changed);)* };
            }
            unroll!(0 1 2 3 4 5);
        } else {
            for place in 0..6 {
                self.fill_four(to, place, &mut changed);
            }
        }
        changed
    }

    /// Writes the four parts at this `place` in the order. They differ by half turns, and so come
    /// lengthways from the same four parts, which are then loaded only once.
    #[inline(always)]
    fn fill_four<V: Vector>(&self, to: &mut Layer, place: usize, changed: &mut [V; 2]) {
        let (first, parity) = ORDER[self.colour][place];
        let parts: [V; 4] = [
            self.entered(first, parity),
            self.entered(first + 1, parity),
            self.entered(first + 2, parity),
            self.entered(first + 3, parity),
        ];
        for (rank, &part) in (first..).zip(&parts) {
            let lane = rank * PLANE + lane_of(parity);
            changed[parity] = changed[parity].or(part.xor(to.part(lane)));
            to.0[lane..][..LANES].copy_from_slice(&part.lanes());
        }
    }

    /// The open cells, in the columns of this `parity`, that the move enters with the orientation
    /// of this `rank`.
    #[inline(always)]
    fn entered<V: Vector>(&self, rank: usize, parity: usize) -> V {
        let Roll { colour, from, .. } = *self;
        let source =
            |way: usize, parity| SOURCES[12 * colour + rank][way] as usize + lane_of(parity);
        let (north, south) = (source(0, parity), source(1, parity));
        // An even column's western neighbour is one lane back, and an odd one's eastern is one on.
        let (east, west) = (source(2, 1 - parity) + parity, source(3, 1 - parity) + parity - 1);
        let mut entered: V = lengthways(from.part(north), from.part(south), colour, parity);
        entered = entered.or(from.part(east)).or(from.part(west));
        if let Some([above, below]) = self.beside {
            // A part has either the tile's first row, in its lowest bits, or its last.
            entered = entered.or(if parity == colour {
                above.part::<V>(north).shifted_down(15)
            } else {
                below.part::<V>(south).shifted_up(15)
            });
        }
        entered.and(V::load(&self.open[parity]))
    }
}
