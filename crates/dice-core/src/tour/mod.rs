//! The fewest rolls that take a cube over a list of stops, in order.
//!
//! The nearest orientation at a stop need not be the best one to go on from, so the search keeps
//! the fewest moves to each. One flood from a stop prices both the leg before it and the leg after.
//!
//! ```
//! # use dice_core::{tour::{self, Stop}, Cell, Grid, State};
//! let open = Grid::new(3, 3, vec![true; 9]);
//! let corners = [Cell::new(0, 2), Cell::new(2, 2)].map(|cell| Stop::new(cell, |_| true));
//! assert_eq!(tour::shortest(&open, State::start(Cell::new(0, 0)), &corners), Some(4));
//! ```

mod bitboard;
mod legs;
mod queue;
mod stop;

pub use self::stop::Stop;

use crate::face::Direction;
use crate::grid::Grid;
use crate::place::{Cell, State};

/// The fewest rolls from `start` over all `stops` in order, or `None` if it cannot be done.
///
/// The cube may enter a cell that is `open`, or its next stop in an accepted orientation.
/// A stop counts when a roll enters it, so standing there already does not.
///
/// Up to 32 x 32 the search is bit-parallel, and costs O(1) for each move of a leg's depth.
/// Larger grids go to [`shortest_by_queue`].
///
/// # Panics
/// If the start or a stop is outside the grid.
///
/// ```
/// # use dice_core::{tour::{self, Stop}, Cell, Grid, State};
/// let open = Grid::new(1, 4, vec![true, true, false, false]);
/// let stop = |column| Stop::new(Cell::new(0, column), |_| true);
/// assert_eq!(tour::shortest(&open, State::default(), &[stop(2), stop(3)]), Some(3));
/// assert_eq!(tour::shortest(&open, State::default(), &[stop(3), stop(2)]), None);
/// ```
#[track_caller]
pub fn shortest(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    if open.height().max(open.width()) > bitboard::SIDE {
        return shortest_by_queue(open, start, stops);
    }
    assert_inside(open, start, stops);
    // Nearly half of small random boards end here, before a flood is set up.
    if has_walled_in_stop(open, start.cell, stops) {
        return None;
    }
    bitboard::shortest(open, start, stops)
}

/// The same answer as [`shortest`], from a plain queue. O(states reached) for each leg, and 24
/// bits for each cell.
///
/// # Panics
/// If the start or a stop is outside the grid.
///
/// ```
/// # use dice_core::{tour::{self, Stop}, Cell, Grid, State};
/// let lane = Grid::new(1, 100, vec![true; 100]);
/// let end = Stop::new(Cell::new(0, 99), |_| true);
/// assert_eq!(tour::shortest_by_queue(&lane, State::default(), &[end]), Some(99));
/// ```
#[track_caller]
pub fn shortest_by_queue(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    assert_inside(open, start, stops);
    legs::shortest(&mut queue::Queue::new(open), open, start, stops)
}

/// Whether some stop is beside neither an open cell nor the place before it.
fn has_walled_in_stop(open: &Grid<bool>, mut last: Cell, stops: &[Stop]) -> bool {
    for stop in stops {
        let is_door = |cell| cell == last || open.get(cell) == Some(&true);
        if !Direction::ALL.iter().any(|&way| is_door(stop.cell.step(way))) {
            return true;
        }
        last = stop.cell;
    }
    false
}

#[track_caller]
fn assert_inside(open: &Grid<bool>, start: State, stops: &[Stop]) {
    assert!(open.contains(start.cell), "the start is outside the grid");
    assert!(stops.iter().all(|stop| open.contains(stop.cell)), "a stop is outside the grid");
}
