//! The fewest rolls that take a cube over a list of stops, in order.
//!
//! The nearest orientation at a stop need not be the best one to go on from, so the search keeps
//! the fewest moves to each. One flood from a stop prices both the leg before it and the leg after.
//!
//! See [`shortest`] and [`Stop`] for examples.

mod bits;
mod course;
mod flood;
mod legs;
mod queue;
mod set;
mod stop;

pub use self::stop::Stop;

use self::course::{legs_of, Leg};
use crate::grid::Grid;
use crate::place::State;

/// The fewest rolls from `start` over all `stops` in order, or `None` if it cannot be done.
///
/// The cube may enter a cell that is `open`, or its next stop in an accepted orientation.
/// A stop counts when a roll enters it, so standing there already does not.
///
/// The search moves the cube on a tile of 32 x 32 cells at once, as bits. For each move of a leg's
/// depth, it costs O(1) in each tile that the flood is passing, and it takes 3 KiB for each tile.
/// With one stop, it is a faster [`distance`](crate::search::distance) for a floor that is only
/// open or closed. A grid of several tiles goes to [`shortest_by_queue`] if it is all corridors.
///
/// # Panics
/// If the start or a stop is outside the grid.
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
    assert_inside(open, start, stops);
    // Nearly half of small random boards end here, before a flood is set up.
    if legs_of(start.cell, stops).any(|leg| leg.is_walled_in(open)) {
        return None;
    }
    if open.height().max(open.width()) > bits::SIDE && is_mostly_corridors(open) {
        return shortest_by_queue(open, start, stops);
    }
    bits::shortest(open, start, stops)
}

/// The same answer as [`shortest`], from a plain queue. O(states reached) for each leg, and 24
/// bits for each cell.
///
/// # Panics
/// If the start or a stop is outside the grid.
#[track_caller]
pub fn shortest_by_queue(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    assert_inside(open, start, stops);
    let legs: Vec<Leg> = legs_of(start.cell, stops).collect();
    legs::shortest(&mut queue::Queue::new(open), start, stops, &legs)
}

/// Whether the open cells share fewer sides than there are cells, as they do if they form no loop.
/// The cube then has one orientation on each, and a flood moves too few states at a time to gain
/// from moving whole tiles.
fn is_mostly_corridors(open: &Grid<bool>) -> bool {
    let both_open = |cells: &[bool], others: &[bool]| -> usize {
        // A row's count fits 16 bits, of which a vector holds many.
        let pairs = cells.iter().zip(others).map(|(&cell, &other)| u16::from(cell & other));
        pairs.sum::<u16>().into()
    };
    let mut cells = 0;
    let mut shared_sides = 0;
    let mut above: &[bool] = &[];
    for row in open.values().chunks(open.width()) {
        cells += both_open(row, row);
        shared_sides += both_open(row, &row[1..]) + both_open(row, above);
        above = row;
    }
    shared_sides < cells
}

#[track_caller]
fn assert_inside(open: &Grid<bool>, start: State, stops: &[Stop]) {
    assert!(open.contains(start.cell), "the start is outside the grid");
    assert!(stops.iter().all(|stop| open.contains(stop.cell)), "a stop is outside the grid");
}
