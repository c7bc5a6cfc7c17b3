//! Chains the legs of a tour, over any way of flooding a grid.
//!
//! A route turns the cube by the same rotation whichever way up it started, and can be rolled
//! backwards. So one flood from a stop, the hub, gives the fewest moves between any orientation
//! there and any at the place before or after it. Only every second stop needs a flood.
//!
//! A roll changes the colour of the cell, as on a chessboard, and the parity of the orientation.
//! So a cell has only 12 possible orientations, and all routes to it have the same parity of
//! length. That lets a flood take two moves at a time.
//!
//! Everything here is always inlined, so that it is compiled for the caller's instruction set.

use super::course::Leg;
use super::flood::Flood;
use super::set::OrientationSet;
use super::stop::Stop;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// How often a flood that has gone past the least length of its legs is checked for having stopped.
const MOVES_PER_CHECK: u32 = 10;

/// The fewest rolls from `start` over `stops`, which `legs` lead to, on the grid that `flood` was
/// made for.
#[inline(always)]
pub fn shortest<F: Flood>(
    flood: &mut F,
    start: State,
    stops: &[Stop],
    legs: &[Leg],
) -> Option<usize> {
    // The orientations that a stop accepts and that the cube can have on a cell of its colour.
    let possible_at = |stop: &Stop| {
        let parity = start.orientation.parity() ^ start.cell.parity() ^ stop.cell.parity();
        stop.accepted.with_parity(parity)
    };
    let mut leg_before = Watch::new();
    let mut leg_after = Watch::new();
    let mut best = FewestMoves { known: OrientationSet::of(start.orientation), to: [0; 24] };
    for (stops, legs) in stops.chunks(2).zip(legs.chunks(2)) {
        let at_hub = possible_at(&stops[0]);
        flood.restart(stops[0].cell);
        leg_before.aim(flood, legs[0].from, legs[0].least_length, at_hub.rotations_to(best.known));
        let at_next = stops.get(1).map(possible_at);
        if let Some(at_next) = at_next {
            leg_after.aim(flood, legs[1].to, legs[1].least_length, at_hub.rotations_to(at_next));
        } else {
            // An odd number of stops ends on a hub, and the leg after that one looks for nothing.
            leg_after.aim(flood, stops[0].cell, 0, OrientationSet::default());
        }
        measure(flood, &mut leg_before, &mut leg_after);

        // The leg before the hub was flooded backwards, so its rotations lead away from the hub.
        best = best.extended(&leg_before.moves, at_hub, |from, to| to.inverse().then(from))?;
        if let Some(at_next) = at_next {
            best = best.extended(&leg_after.moves, at_next, |from, to| from.inverse().then(to))?;
        }
    }
    best.known.members().map(|turned| best.to[turned.index()] as usize).min()
}

/// Spreads a hub's flood until both watches have all that they seek, or the flood stops.
#[inline(always)]
fn measure<F: Flood>(flood: &mut F, before: &mut Watch<F::Doors>, after: &mut Watch<F::Doors>) {
    let mut next_check = before.least_length.max(after.least_length) + MOVES_PER_CHECK;
    for depth in (0..).step_by(2) {
        before.note_arrivals(flood, depth);
        after.note_arrivals(flood, depth);
        let is_check_due = depth >= next_check;
        if is_check_due {
            next_check += MOVES_PER_CHECK;
        }
        if before.sought.is_empty() && after.sought.is_empty() || !flood.spread(is_check_due) {
            return;
        }
    }
}

/// The watch for a hub's flood at the far end of a leg, which is the place before or after the hub.
struct Watch<Doors> {
    /// The rotations from the hub to the far end whose fewest moves are still to be found. A flood
    /// enters no closed stop, so each is watched for at the states that are one roll before.
    sought: Vec<(Orientation, Doors)>,
    /// A number of moves that no route can beat, and that has the parity of all routes.
    least_length: u32,
    /// The fewest moves for each rotation that has been found.
    moves: FewestMoves,
}

impl<Doors> Watch<Doors> {
    #[inline(always)]
    fn new() -> Watch<Doors> {
        Watch { sought: Vec::with_capacity(12), least_length: 0, moves: FewestMoves::default() }
    }

    /// Starts a new leg, which looks for routes that turn the cube by one of `rotations`.
    #[inline(always)]
    fn aim(
        &mut self,
        flood: &impl Flood<Doors = Doors>,
        far_end: Cell,
        least_length: u32,
        rotations: OrientationSet,
    ) {
        self.sought.clear();
        for rotation in rotations.members() {
            let arrival = State { cell: far_end, orientation: rotation };
            self.sought.push((rotation, flood.doors_of(arrival)));
        }
        self.least_length = least_length;
        self.moves.known = OrientationSet::default();
    }

    /// Records the routes through the doors that a flood of `depth` moves has newly reached.
    #[inline(always)]
    fn note_arrivals(&mut self, flood: &impl Flood<Doors = Doors>, depth: u32) {
        // On a leg of even length the doors have the other colour, and were reached a move ago.
        let length = depth + self.least_length % 2;
        if length < self.least_length {
            return;
        }
        for at in (0..self.sought.len()).rev() {
            if flood.has_reached(&self.sought[at].1) {
                let (rotation, _) = self.sought.swap_remove(at);
                self.moves.known.insert(rotation);
                self.moves.to[rotation.index()] = length;
            }
        }
    }
}

/// A number of moves for each orientation that is `known`.
#[derive(Clone, Copy, Default)]
struct FewestMoves {
    known: OrientationSet,
    to: [u32; 24],
}

impl FewestMoves {
    /// The fewest moves to the `wanted` orientations after one more leg, or `None` if the cube can
    /// have none of them. `rotation` tells which entry of `leg` joins two orientations.
    #[inline(always)]
    fn extended(
        &self,
        leg: &FewestMoves,
        wanted: OrientationSet,
        rotation: impl Fn(Orientation, Orientation) -> Orientation,
    ) -> Option<FewestMoves> {
        let mut further = FewestMoves { known: OrientationSet::default(), to: [u32::MAX; 24] };
        for from in self.known.members() {
            for to in wanted.members() {
                let rotation = rotation(from, to);
                if leg.known.contains(rotation) {
                    let moves = self.to[from.index()] + leg.to[rotation.index()];
                    further.to[to.index()] = further.to[to.index()].min(moves);
                    further.known.insert(to);
                }
            }
        }
        (!further.known.is_empty()).then_some(further)
    }
}
