//! The flood of a grid that fits in one tile.

use super::floor::Floor;
use super::layer::{renamed, Doors, Layer};
use super::roll::roll;
use super::vector::Vector;
use crate::place::{Cell, State};
use crate::tour::flood::Flood;
use std::marker::PhantomData;

/// A flood of a grid of at most 32 x 32 cells.
pub struct OneTile<V> {
    /// The states reached on each colour.
    layers: [Layer; 2],
    floor: Floor,
    origin: Cell,
    vectors: PhantomData<V>,
}

impl<V: Vector> OneTile<V> {
    #[inline(always)]
    pub fn new(floor: &Floor) -> OneTile<V> {
        OneTile {
            layers: [Layer::EMPTY; 2],
            floor: *floor,
            origin: Cell::new(0, 0),
            vectors: PhantomData,
        }
    }

    /// One move, onto the cells of `colour`.
    #[inline(always)]
    fn step(&mut self, colour: usize) {
        let [even, odd] = &mut self.layers;
        match colour {
            0 => roll::<V, 0>(odd, None, &self.floor[0], even),
            _ => roll::<V, 1>(even, None, &self.floor[1], odd),
        };
    }
}

impl<V: Vector> Flood for OneTile<V> {
    type Doors = Doors;

    #[inline(always)]
    fn restart(&mut self, origin: Cell) {
        self.layers[0].clear_parts();
        self.layers[1].clear_parts();
        self.origin = origin;
        self.layers[origin.parity()].insert(renamed(State::start(origin), origin));
    }

    #[inline(always)]
    fn spread(&mut self, check: bool) -> bool {
        // The second move is made from the first, so if the first changes nothing, neither does.
        let watched = 1 - self.origin.parity();
        let mut before = None;
        if check {
            before = Some(self.layers[watched]);
        }
        for &colour in &[watched, 1 - watched] {
            self.step(colour);
        }
        before.as_ref() != Some(&self.layers[watched])
    }

    #[inline(always)]
    fn doors_of(&self, state: State) -> Doors {
        Doors::of(renamed(state, self.origin))
    }

    #[inline(always)]
    fn has_reached(&self, doors: &Doors) -> bool {
        doors.is_any_in(&self.layers[doors.colour])
    }
}
