//! Chooses the flood that suits a grid.

use super::floor::{floor_of, Floor};
use super::mosaic::Mosaic;
use super::one_tile::OneTile;
use super::plane::SIDE;
use super::scout;
use super::vector::Vector;
use crate::grid::Grid;
use crate::place::{Cell, State};
use crate::tour::course::{legs_of, Leg};
use crate::tour::legs;
use crate::tour::stop::Stop;

/// The fewest rolls from `start` over `stops`, found with vectors of type `V`.
#[inline(always)]
pub fn shortest<V: Vector>(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    let mut legs: Vec<Leg> = legs_of(start.cell, stops).collect();
    if open.height().max(open.width()) > SIDE {
        return legs::shortest(&mut Mosaic::<V>::new(open), start, stops, &legs);
    }
    let floor = floor_of(open, Cell::new(0, 0));
    if is_worth_scouting(&floor, open.values().len()) {
        for leg in &mut legs {
            leg.least_length = scout::fewest_steps::<V>(&floor, leg.from, leg.to)?;
        }
    }
    legs::shortest(&mut OneTile::<V>::new(&floor), start, stops, &legs)
}

/// Whether over a fifth of a grid's cells are closed. With fewer walls, routes are nearly straight,
/// and scouting them costs more than it saves.
#[inline(always)]
fn is_worth_scouting(floor: &Floor, cell_count: usize) -> bool {
    let open_count: u32 = floor.iter().flatten().flatten().map(|lane| lane.count_ones()).sum();
    5 * (open_count as usize) < 4 * cell_count
}
