//! The legs of a tour, and what can be told of them before any flood.

use super::stop::Stop;
use crate::face::Direction;
use crate::grid::Grid;
use crate::place::Cell;

/// The way to a stop from the place before it.
pub struct Leg {
    pub from: Cell,
    pub to: Cell,
    /// A number of moves that no route can beat, and that is odd exactly if the routes are.
    pub least_length: u32,
}

/// The leg to each of `stops`, with the length that it would have on a board with no walls.
pub fn legs_of(start: Cell, stops: &[Stop]) -> impl Iterator<Item = Leg> + '_ {
    let mut last = start;
    stops.iter().map(move |&Stop { cell: to, .. }| {
        let from = std::mem::replace(&mut last, to);
        let length = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
        Leg { from, to, least_length: length as u32 }
    })
}

impl Leg {
    /// Whether its stop cannot be entered: no cell beside it is open, or is where the leg starts.
    pub fn is_walled_in(&self, open: &Grid<bool>) -> bool {
        let is_door = |cell| cell == self.from || open.get(cell) == Some(&true);
        !Direction::ALL.iter().any(|&way| is_door(self.to.step(way)))
    }
}
