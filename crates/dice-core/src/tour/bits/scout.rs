//! Measures a leg for walkers, who have no orientation, before the cube rolls it.
//!
//! A walker's flood is a twelfth of the cube's work. If no walker can do some leg, the cube need
//! not try any. Otherwise the cube takes at least as many moves as a walker, and until then nobody
//! need look whether it has arrived.
//!
//! One walker sets out from each end. Each step must wait for the one before, so a processor moves
//! the two in the time of one.

use super::layer::{bit_of, lengthways};
use super::{floor::Floor, Cell, Lanes, Leg, Vector};

/// Some cells of one colour in a tile: those of the even columns, and those of the odd columns.
#[derive(Clone, Copy)]
struct Cells<V>(V, V);

/// Raises the least length of `leg`, or gives `None` if it cannot be walked.
#[inline(always)]
pub fn measure<V: Vector>(floor: &Floor, leg: &mut Leg) -> Option<()> {
    // The walkers meet on an open cell of colour 0, which a shorter leg need not have.
    if leg.least_length < 4 {
        return Some(());
    }
    let mut ours = Cells::<V>::nearest_even(leg.hub.cell, floor);
    let mut theirs = Cells::nearest_even(leg.far_end, floor);
    let mut steps = leg.hub.cell.parity() + leg.far_end.parity();
    loop {
        let (our_next, their_next) = (ours.two_steps_on(floor), theirs.two_steps_on(floor));
        steps += 4;
        if our_next.meets(their_next) {
            leg.least_length = steps - 2 * usize::from(our_next.meets(theirs));
            return Some(());
        }
        if our_next.equals(ours) {
            return None;
        }
        // The two change places, so that they are checked for having stopped in turn.
        (ours, theirs) = (their_next, our_next);
    }
}

impl<V: Vector> Cells<V> {
    /// Just `cell` if it has colour 0, and otherwise the open cells beside it.
    #[inline(always)]
    fn nearest_even(cell: Cell, floor: &Floor) -> Self {
        let mut parts = [Lanes::default(); 2];
        parts[cell.column() % 2][cell.column() / 2] = bit_of(cell);
        let just_cell = Cells(V::load(&parts[0]), V::load(&parts[1]));
        [just_cell, just_cell.open_beside(floor, 0)][cell.parity()]
    }

    #[inline(always)]
    fn two_steps_on(self, floor: &Floor) -> Self {
        self.open_beside(floor, 1).open_beside(floor, 0)
    }

    /// The open cells that share a side with one of these, and so have `colour`.
    #[inline(always)]
    fn open_beside(self, floor: &Floor, colour: usize) -> Self {
        let Cells(even, odd) = self;
        let onto_even = odd.or(lengthways(even, even, colour, 0)).or(odd.one_lane_on());
        let onto_odd = even.or(lengthways(odd, odd, colour, 1)).or(even.one_lane_back());
        Cells(onto_even.and(V::load(&floor[colour][0])), onto_odd.and(V::load(&floor[colour][1])))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !self.0.and(other.0).or(self.1.and(other.1)).is_zero()
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self.0.xor(other.0).or(self.1.xor(other.1)).is_zero()
    }
}
