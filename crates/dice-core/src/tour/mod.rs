//! The fewest rolls that take a cube over a list of stops, in order.
//!
//! The nearest orientation at a stop need not be the best one to go on from, so the search keeps
//! the fewest moves to each. One search from a stop measures both the leg before it and the leg
//! after.
//!
//! See [`shortest`] and [`Stop`] for examples.

mod bits;
mod corridors;
mod legs;
mod set;
mod stop;

pub use self::stop::Stop;

use crate::{Grid, State};

/// The fewest rolls from `start` over all `stops` in order, or `None` if it cannot be done.
///
/// The cube may enter a cell that is `open`, or its next stop in an accepted orientation. Each stop
/// must be entered by a roll, so a stop on the start asks for a round trip. For a single goal, on
/// which the cube may stand already, take [`distance`].
///
/// The search moves the cube on a tile of 32 x 32 cells at once, as bits. For each move of a leg's
/// depth, it costs O(1) in each tile that the flood is passing, and it takes 3 KiB for each tile.
/// A grid that is nearly all corridors costs O(cells), and O(f log f) a leg for its f forks.
///
/// # Panics
/// If the start or a stop is outside the grid, or that has more than about two billion cells.
///
/// ```
/// # use dice_core::{tour::{self, Stop}, Cell, Grid, State};
/// // The last two cells are closed, so the cube enters each only when it is the next stop.
/// let open = Grid::new(1, 4, vec![true, true, false, false]);
/// let stop = |column| Stop::new(Cell::new(0, column), |_| true);
/// assert_eq!(tour::shortest(&open, State::default(), &[stop(2), stop(3)]), Some(3));
/// assert_eq!(tour::shortest(&open, State::default(), &[stop(3), stop(2)]), None);
/// ```
#[track_caller]
pub fn shortest(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    assert!(open.contains(start.cell), "the start is outside the grid");
    assert!(stops.iter().all(|stop| open.contains(stop.cell)), "a stop is outside the grid");
    let mut legs = legs::plan(start, stops);
    bits::measure(open, &mut legs)?;
    legs::chain(&legs)
}

/// The fewest rolls from `start` to `goal` over the cells that are `open`, which is 0 if the cube
/// is there already in an accepted orientation. The goal's own cell need not be open.
///
/// It is a faster [`search::distance`](crate::search::distance) for a floor that is only open or
/// closed, and costs what [`shortest`] does.
///
/// # Panics
/// As [`shortest`] does.
///
/// ```
/// # use dice_core::{tour::{self, Stop}, Cell, Grid, State};
/// let lane = Grid::filled(1, 4, true);
/// let goal = |column| Stop::new(Cell::new(0, column), |_| true);
/// assert_eq!(tour::distance(&lane, State::default(), goal(3)), Some(3));
/// assert_eq!(tour::distance(&lane, State::default(), goal(0)), Some(0));
/// ```
#[track_caller]
pub fn distance(open: &Grid<bool>, start: State, goal: Stop) -> Option<usize> {
    let is_there =
        start.cell == goal.cell && goal.accepted.members().any(|it| it == start.orientation);
    shortest(open, start, if is_there { &[] } else { std::slice::from_ref(&goal) })
}
