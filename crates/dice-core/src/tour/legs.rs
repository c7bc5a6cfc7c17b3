//! Chains the legs of a tour, over either way of flooding a grid.
//!
//! A roll changes the colour of the cell, as on a chessboard, and the parity of the orientation.
//! So a cell has only 12 possible orientations, and all routes to it have the same parity of
//! length. That lets a flood take two moves at a time.

use super::Stop;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::State;

/// The states that a leg has reached so far.
pub trait Flood {
    /// Where a state is recorded, worked out once for the many times that it is asked about.
    type Mark: Copy;

    /// Forgets every state. The next seeds will be on the cell of `origin`.
    fn restart(&mut self, origin: State);
    fn seed(&mut self, state: State);
    /// Spreads over the open cells by two moves. `false` means that no state is left to find.
    fn spread(&mut self) -> bool;
    fn mark(&self, state: State) -> Self::Mark;
    fn has_reached(&self, mark: Self::Mark) -> bool;
}

#[derive(Clone, Copy)]
struct Arrival {
    state: State,
    moves: usize,
}

// Always inlined, like the floods' methods, to take on the caller's instruction set.
#[inline(always)]
pub fn shortest<F: Flood>(
    flood: &mut F,
    open: &Grid<bool>,
    start: State,
    stops: &[Stop],
) -> Option<usize> {
    let mut arrivals = vec![Arrival { state: start, moves: 0 }];
    for (done, stop) in stops.iter().enumerate() {
        arrivals.first()?;
        arrivals = leg(flood, open, &arrivals, stop, done + 1 == stops.len());
    }
    arrivals.first().map(|arrival| arrival.moves)
}

/// The arrivals at `stop`, earliest first like `starts`. The last leg needs only the first.
#[inline(always)]
fn leg<F: Flood>(
    flood: &mut F,
    open: &Grid<bool>,
    mut starts: &[Arrival],
    stop: &Stop,
    is_last: bool,
) -> Vec<Arrival> {
    let Arrival { state: origin, mut moves } = starts[0];
    let odd_leg = origin.cell.parity() ^ stop.cell.parity();
    flood.restart(origin);

    // The flood never crosses a closed stop. It watches the states one roll before it instead.
    let mut doors = Vec::with_capacity(8);
    for &orientation in &Orientation::ALL[12 * (origin.orientation.parity() ^ odd_leg)..][..12] {
        if stop.accepted[orientation.index()] {
            let state = State { cell: stop.cell, orientation };
            let usable = open.rolls(state).filter(|at| open[at.cell] || at.cell == origin.cell);
            doors.extend(usable.map(|door| (flood.mark(door), state)));
        }
    }

    let mut arrivals = Vec::new();
    loop {
        while starts.first().is_some_and(|start| start.moves == moves) {
            flood.seed(starts[0].state);
            starts = &starts[1..];
        }
        while let Some(&(_, state)) = doors.iter().find(|door| flood.has_reached(door.0)) {
            // On an even leg the doors have the other colour, and were reached a move ago.
            arrivals.push(Arrival { state, moves: moves + odd_leg });
            doors.retain(|door| door.1 != state);
        }
        if doors.is_empty() || is_last && !arrivals.is_empty() {
            return arrivals;
        }
        let alive = flood.spread();
        if !alive && starts.is_empty() {
            return arrivals;
        }
        moves = if alive { moves + 2 } else { starts[0].moves };
    }
}
