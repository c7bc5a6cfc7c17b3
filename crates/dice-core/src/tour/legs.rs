//! Cuts a tour into legs, and chains them once they are measured.
//!
//! A route turns the cube by the same rotation whichever way up it started, and can be rolled
//! backwards. So one search from a stop, the hub, gives the fewest moves between any orientation
//! there and any at the place before or after it. Only every second stop is a hub.
//!
//! A roll changes the colour of the cell, as on a chessboard, and the parity of the orientation.
//! So a cell has only 12 possible orientations, and all routes to it have the same parity of
//! length.

use super::set::OrientationSet;
use super::stop::Stop;
use crate::{Cell, Orientation, State};

/// The length of a route that does not exist.
pub const NEVER: usize = usize::MAX;

/// A number of moves for each orientation that a cell can have, by its rank.
pub type Lengths = [usize; 12];

/// The way between a hub and the place before or after it. Legs come in pairs that share a hub.
pub struct Leg {
    /// Where the search starts. The orientation has the parity of the cell, so that all through
    /// the search the even orientations are on the cells of colour 0.
    pub hub: State,
    pub far_end: Cell,
    /// The orientations that the tour's cube may have at the two ends.
    at_hub: OrientationSet,
    at_far_end: OrientationSet,
    /// A number of moves that no route can beat, and that is odd exactly if the routes are.
    pub least_length: usize,
    /// The fewest moves with which the search enters the far end, once the leg is measured.
    pub lengths: Lengths,
}

/// The leg to each of `stops`, not yet measured.
pub fn plan(start: State, stops: &[Stop]) -> Vec<Leg> {
    let mut legs = Vec::with_capacity(stops.len());
    let mut from = Stop { cell: start.cell, accepted: OrientationSet::of(start.orientation) };
    for &Stop { cell, accepted } in stops {
        let parity = start.orientation.parity() ^ start.cell.parity() ^ cell.parity();
        let to = Stop { cell, accepted: accepted.with_parity(parity) };
        let (hub, far_end) = if legs.len() % 2 == 0 { (to, from) } else { (from, to) };
        let apart =
            cell.row().abs_diff(from.cell.row()) + cell.column().abs_diff(from.cell.column());
        legs.push(Leg {
            hub: State { cell: hub.cell, orientation: Orientation::ALL[12 * hub.cell.parity()] },
            far_end: far_end.cell,
            at_hub: hub.accepted,
            at_far_end: far_end.accepted,
            // A stop is entered by a roll, so a cube that stands there must leave and come back.
            least_length: if apart == 0 { 2 } else { apart },
            lengths: [NEVER; 12],
        });
        from = to;
    }
    legs
}

impl Leg {
    /// Calls `visit` with each pair of orientations that the tour's cube may have at the hub and at
    /// the far end, and with the one in which the search arrives by the routes that join the two.
    #[inline(always)]
    pub fn for_each_pair(&self, mut visit: impl FnMut(Orientation, Orientation, Orientation)) {
        for at_hub in self.at_hub.members() {
            let to_search = self.hub.orientation.then(at_hub.inverse());
            for at_far_end in self.at_far_end.members() {
                visit(at_hub, at_far_end, to_search.then(at_far_end));
            }
        }
    }
}

/// The fewest moves over all of the measured `legs`, in order.
pub fn chain(legs: &[Leg]) -> Option<usize> {
    // The first leg has only the start's own orientation at its far end, so the rest are not read.
    let mut best: Lengths = [0; 12];
    for (place, leg) in legs.iter().enumerate() {
        let mut further = [NEVER; 12];
        leg.for_each_pair(|at_hub, at_far_end, arrival| {
            let (from, to) =
                if place % 2 == 0 { (at_far_end, at_hub) } else { (at_hub, at_far_end) };
            let moves = best[from.rank()].saturating_add(leg.lengths[arrival.rank()]);
            further[to.rank()] = moves.min(further[to.rank()]);
        });
        best = further;
    }
    best.iter().copied().min().filter(|&moves| moves != NEVER)
}
