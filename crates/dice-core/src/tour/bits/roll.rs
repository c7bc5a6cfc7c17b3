//! One move of the cube in one tile, as a fixed list of vector instructions.

use super::layer::Layer;
use super::vector::{Lanes, Vector, LANES};
use crate::face::Direction;
use crate::orientation::Orientation;

/// For each colour, the index of one orientation from each pair that is written together.
///
/// In this order, a move starts on the parts that the move before it wrote first. The processor
/// stalls on a shifted read of a part that it has only just written.
const PAIRS: [[usize; 6]; 2] = [[0, 1, 4, 5, 8, 9], [16, 17, 20, 21, 12, 13]];

/// The layers of the tiles to the east and to the west, from which a cube may roll in.
#[derive(Clone, Copy)]
pub struct Beside<'a> {
    pub east: &'a Layer,
    pub west: &'a Layer,
}

/// Replaces `to`, which is the layer of `COLOUR`, with the states on the cells of `open` that are
/// one roll from `from` or from `beside`. Gives the cells that change, in even and in odd rows.
#[inline(always)]
pub fn roll<V: Vector, const COLOUR: usize>(
    from: &Layer,
    beside: Option<Beside>,
    open: &[Lanes; 2],
    to: &mut Layer,
) -> [V; 2] {
    let open = [V::load(&open[0]), V::load(&open[1])];
    let mut roll = Roll { from, beside, open, to, changed: [V::load(&[0; LANES]); 2] };
    // A loop computes its offsets at run time, and unrolled they are all constants. But a mosaic's
    // move would then take the compiler seconds, unless each operation is one instruction.
    if beside.is_none() || V::IS_ONE_REGISTER {
        macro_rules! unroll {
            ($($pair:expr)*) => { $(roll.fill_pair(Orientation::ALL[PAIRS[COLOUR][$pair]]);)* };
        }
        unroll!(0 1 2 3 4 5);
    } else {
        for &first in &PAIRS[COLOUR] {
            roll.fill_pair(Orientation::ALL[first]);
        }
    }
    roll.changed
}

/// A move while it is being made. The fields are the arguments and the result of [`roll`].
struct Roll<'a, V> {
    from: &'a Layer,
    beside: Option<Beside<'a>>,
    open: [V; 2],
    to: &'a mut Layer,
    changed: [V; 2],
}

impl<V: Vector> Roll<'_, V> {
    /// Writes the plane of `first`, and that of the orientation which is two rolls east of it. The
    /// two come sideways from the same parts, which are then loaded only once.
    #[inline(always)]
    fn fill_pair(&mut self, first: Orientation) {
        let second = first.roll(Direction::East).roll(Direction::East);
        self.fill_parts(first, second, 0);
        self.fill_parts(first, second, 1);
    }

    #[inline(always)]
    fn fill_parts(&mut self, first: Orientation, second: Orientation, row_parity: usize) {
        let with_first = self.reached(first, row_parity);
        let with_second = self.reached(second, row_parity);
        self.write(first, row_parity, with_first);
        self.write(second, row_parity, with_second);
    }

    /// The open cells, in the rows of this parity, that the move enters with `orientation`.
    #[inline(always)]
    fn reached(&self, orientation: Orientation, row_parity: usize) -> V {
        let mut entered: V = self.from.entered(orientation, row_parity);
        if let Some(Beside { east, west }) = self.beside {
            // A part has either the tile's first column, in its lowest bits, or its last.
            let from_outside = if row_parity == orientation.parity() {
                west.part::<V>(orientation.roll(Direction::West), row_parity).shifted_down(15)
            } else {
                east.part::<V>(orientation.roll(Direction::East), row_parity).shifted_up(15)
            };
            entered = entered | from_outside;
        }
        entered & self.open[row_parity]
    }

    #[inline(always)]
    fn write(&mut self, orientation: Orientation, row_parity: usize, part: V) {
        let differences = part ^ self.to.part(orientation, row_parity);
        self.changed[row_parity] = self.changed[row_parity] | differences;
        self.to.set_part(orientation, row_parity, part);
    }
}
