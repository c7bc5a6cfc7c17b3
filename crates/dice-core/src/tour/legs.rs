//! Chains the legs of a tour, over either way of flooding a grid.
//!
//! A route turns the cube by the same rotation whichever way up it started, and can be rolled
//! backwards. So one flood from a stop, the hub, gives the fewest moves between any orientation
//! there and any at the place before or after it. Only every second stop needs a flood.
//!
//! A roll changes the colour of the cell, as on a chessboard, and the parity of the orientation.
//! So a cell has only 12 possible orientations, and all routes to it have the same parity of
//! length. That lets a flood take two moves at a time.

use super::stop::Stop;
use crate::face::Direction;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// The states that a cube reaches from one cell, where it started unturned.
pub trait Flood {
    /// Where a state is recorded, worked out once for the many times that it is asked about.
    type Mark: Copy;

    fn restart(&mut self, origin: Cell);
    /// Spreads over the open cells by two moves. `false` means that no state is left to find.
    fn spread(&mut self) -> bool;
    fn mark(&self, state: State) -> Self::Mark;
    fn has_reached(&self, mark: Self::Mark) -> bool;
}

/// The fewest moves for each orientation in a set.
#[derive(Clone, Copy, Default)]
struct Moves {
    /// A bit for each orientation.
    known: u32,
    to: [u32; 24],
}

/// The way between a hub and the place before or after it.
struct Leg<Mark> {
    /// The states one roll before that place, each with the rotation that the roll ends in.
    /// The flood never enters a closed stop, so it is these that are watched.
    doors: Vec<(Mark, Orientation)>,
    /// No route is shorter.
    least: u32,
    /// By the rotation from the hub to the place.
    moves: Moves,
}

// Always inlined, like the floods' methods, to take on the caller's instruction set.
#[inline(always)]
pub fn shortest<F: Flood>(
    flood: &mut F,
    open: &Grid<bool>,
    start: State,
    stops: &[Stop],
) -> Option<usize> {
    // Of a stop's orientations, those that the cube can have on a cell of its colour.
    let possible = |stop: &Stop| {
        let parity = start.orientation.parity() ^ start.cell.parity() ^ stop.cell.parity();
        stop.accepted & 0xfff << (12 * parity)
    };
    let new_leg = || Leg { doors: Vec::with_capacity(16), least: 0, moves: Moves::default() };
    let (mut before, mut after) = (new_leg(), new_leg());
    let (mut last, mut best) =
        (start.cell, Moves { known: 1 << start.orientation.index(), to: [0; 24] });
    for pair in stops.chunks(2) {
        let (hub, next) = (&pair[0], &pair[pair.len() - 1]);
        let at_next = if pair.len() == 2 { possible(next) } else { 0 };
        flood.restart(hub.cell);
        before.aim(flood, open, [hub.cell, last], rotations(possible(hub), best.known));
        after.aim(flood, open, [hub.cell, next.cell], rotations(possible(hub), at_next));
        let mut depth = 0;
        while (before.watch(flood, depth) | after.watch(flood, depth)) && flood.spread() {
            depth += 2;
        }

        best = best.onwards(possible(hub), &before.moves, |from, to| to.inverse().then(from))?;
        if pair.len() == 2 {
            best = best.onwards(at_next, &after.moves, |from, to| from.inverse().then(to))?;
        }
        last = next.cell;
    }
    members(best.known).map(|turned| best.to[turned.index()] as usize).min()
}

impl<Mark: Copy> Leg<Mark> {
    #[inline(always)]
    fn aim(
        &mut self,
        flood: &impl Flood<Mark = Mark>,
        open: &Grid<bool>,
        [hub, place]: [Cell; 2],
        wanted: u32,
    ) {
        self.doors.clear();
        self.moves.known = 0;
        self.least =
            (hub.row().abs_diff(place.row()) + hub.column().abs_diff(place.column())) as u32;
        for &way in &Direction::ALL {
            let cell = place.step(way);
            if cell == hub || open.get(cell) == Some(&true) {
                for rotation in members(wanted) {
                    self.doors.push((
                        flood.mark(State { cell, orientation: rotation.roll(way) }),
                        rotation,
                    ));
                }
            }
        }
    }

    /// Notes the doors that the flood has reached at this depth, and tells whether any is left.
    #[inline(always)]
    fn watch(&mut self, flood: &impl Flood<Mark = Mark>, depth: u32) -> bool {
        // On a leg of even length the doors have the other colour, and were reached a move ago.
        let length = depth + self.least % 2;
        if length >= self.least {
            while let Some(&(_, rotation)) =
                self.doors.iter().find(|door| flood.has_reached(door.0))
            {
                self.moves.to[rotation.index()] = length;
                self.moves.known |= 1 << rotation.index();
                self.doors.retain(|door| door.1 != rotation);
            }
        }
        !self.doors.is_empty()
    }
}

impl Moves {
    /// The fewest moves to the `wanted` orientations at the far end of a leg, unless it has none.
    #[inline(always)]
    fn onwards(
        &self,
        wanted: u32,
        leg: &Moves,
        rotation: impl Fn(Orientation, Orientation) -> Orientation,
    ) -> Option<Moves> {
        let mut further = Moves { known: 0, to: [u32::MAX; 24] };
        for from in members(self.known) {
            for to in members(wanted) {
                let rotation = rotation(from, to).index();
                if leg.known >> rotation & 1 == 1 {
                    let best = &mut further.to[to.index()];
                    *best = (*best).min(self.to[from.index()] + leg.to[rotation]);
                    further.known |= 1 << to.index();
                }
            }
        }
        (further.known != 0).then_some(further)
    }
}

/// The rotations that take some orientation of one set to some of another.
#[inline(always)]
fn rotations(from: u32, to: u32) -> u32 {
    let mut all = 0;
    for first in members(from) {
        members(to).for_each(|second| all |= 1 << first.inverse().then(second).index());
    }
    all
}

#[inline(always)]
fn members(mut set: u32) -> impl Iterator<Item = Orientation> {
    std::iter::from_fn(move || {
        let lowest = *Orientation::ALL.get(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
