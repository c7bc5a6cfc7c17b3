//! Measures legs by watching for a flood at their far ends.
//!
//! A flood enters no closed stop, so it is watched for at the four states that are one roll before
//! an arrival, which are its doors.

use super::layer::{bit_of, lane_of, Layer, LAYER, SOURCES};
use super::{Cell, Leg, Vector};
use crate::tour::{legs::NEVER, set::OrientationSet};
use crate::{Direction, State};

/// How often a flood that has gone past the least length of its legs is checked for having stopped.
const MOVES_PER_CHECK: usize = 12;

/// The states that a cube reaches from one state.
pub trait Flood {
    /// Forgets what has been reached, and puts the cube on `origin`, which need not be open.
    fn restart(&mut self, origin: State);
    /// Spreads by one move, onto the open cells of `colour`.
    fn spread<V: Vector>(&mut self, colour: usize);
    /// Whether no state is left to find. It may tell so only when it is asked again, a few moves
    /// later.
    fn has_stopped(&mut self) -> bool;
    /// The states that are reached. One that has no move out of it may be forgotten again.
    fn layers(&self) -> &[Layer];
    /// Which of the layers has `cell`, unless the cell is outside every tile.
    fn layer_of(&self, cell: Cell) -> Option<usize>;
}

/// Fills in the lengths of `legs`, or stops with `None` at one that cannot be rolled.
#[inline(always)]
pub fn measure<V: Vector>(flood: &mut impl Flood, legs: &mut [Leg]) -> Option<()> {
    let mut watches = [Watch::default(); 2];
    for legs in legs.chunks_mut(2) {
        let hub = legs[0].hub;
        flood.restart(hub);
        let mut next_check = 0;
        for (leg, watch) in legs.iter().zip(&mut watches) {
            watch.aim(flood, leg);
            next_check = next_check.max(leg.least_length + MOVES_PER_CHECK);
        }
        let mut depth = 0;
        loop {
            // The flood spreads until one of the watches is due, and ends when neither ever is.
            let [before, after] = &mut watches;
            let watch = if before.next_look <= after.next_look { before } else { after };
            if watch.next_look == NEVER {
                break;
            }
            if watch.next_look > next_check {
                next_check += MOVES_PER_CHECK;
                if flood.has_stopped() {
                    break;
                }
            }
            while depth < watch.next_look {
                depth += 1;
                flood.spread::<V>((hub.cell.parity() + depth) % 2);
            }
            watch.look(flood.layers());
        }
        for (leg, watch) in legs.iter_mut().zip(&mut watches) {
            watch.report(leg)?;
        }
    }
    Some(())
}

/// The watch at the far end of one leg. Where the layers have its doors is worked out once, for the
/// many looks at them.
#[derive(Clone, Copy, Default)]
struct Watch {
    /// The flood's depth at which to look next, or [`NEVER`] once no arrival is missing.
    next_look: usize,
    /// For each direction, the bit of the cell beside the far end.
    bits: [u16; 4],
    arrivals: [Arrival; 12],
    arrival_count: usize,
}

/// An orientation in which the far end is to be entered.
#[derive(Clone, Copy, Default)]
struct Arrival {
    rank: u8,
    /// The bits of the doors that have been seen to be reached.
    doors_seen: u16,
    /// How many looks have seen none.
    misses: usize,
    /// The lane of its door in each direction, counted through all the layers.
    lanes: [u32; 4],
}

impl Watch {
    #[inline(always)]
    fn aim(&mut self, flood: &impl Flood, leg: &Leg) {
        // The doors are a move nearer than the far end.
        self.next_look = leg.least_length - 1;
        let mut in_first_plane = [0; 4];
        for &way in &Direction::ALL {
            let cell = leg.far_end.step(way);
            let layer = flood.layer_of(cell);
            in_first_plane[way as usize] =
                (layer.unwrap_or(0) * LAYER + lane_of(cell.column())) as u32;
            self.bits[way as usize] = bit_of(cell) * u16::from(layer.is_some());
        }
        let mut sought = OrientationSet::default();
        leg.for_each_pair(|_, _, turned| sought.insert_if(true, turned));
        self.arrival_count = 0;
        for turned in sought.members() {
            let planes = SOURCES[turned.index()];
            let lanes = std::array::from_fn(|way| planes[way] + in_first_plane[way]);
            let rank = turned.rank() as u8;
            self.arrivals[self.arrival_count] = Arrival { rank, doors_seen: 0, misses: 0, lanes };
            self.arrival_count += 1;
        }
    }

    /// When each arrival comes cannot be predicted, so nothing here branches on that.
    #[inline(always)]
    fn look(&mut self, layers: &[Layer]) {
        // As one list, the lanes take a fifth fewer instructions to look up than layer by layer.
        // SAFETY: a layer is nothing but lanes, with no padding.
        let (_, all_lanes, _) = unsafe { layers.align_to::<u16>() };
        let bits = self.bits;
        let mut missing_count = 0;
        for Arrival { doors_seen, misses, lanes, .. } in &mut self.arrivals[..self.arrival_count] {
            let door = |way: usize| all_lanes[lanes[way] as usize] & bits[way];
            *doors_seen |= door(0) | door(1) | door(2) | door(3);
            *misses += usize::from(*doors_seen == 0);
            missing_count += usize::from(*doors_seen == 0);
        }
        self.next_look = if missing_count > 0 { self.next_look + 2 } else { NEVER };
    }

    /// Ends the watch, and gives `leg` the lengths that were found. It is `None` if there is none.
    #[inline]
    fn report(&mut self, leg: &mut Leg) -> Option<()> {
        self.next_look = NEVER;
        let mut outcome = None;
        for arrival in self.arrivals[..self.arrival_count].iter().filter(|it| it.doors_seen != 0) {
            leg.lengths[usize::from(arrival.rank)] = leg.least_length + 2 * arrival.misses;
            outcome = Some(());
        }
        outcome
    }
}
