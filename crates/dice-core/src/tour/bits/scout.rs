//! Measures a leg for a walker, who has no orientation, before the cube rolls it.
//!
//! A walker's flood is a twelfth of the cube's work. If the walker cannot do some leg, the cube
//! need not try any. Otherwise the cube takes at least as many moves as the walker, and until then
//! nobody need look whether it has arrived.

use super::floor::Floor;
use super::plane::{bit_of, sideways};
use super::vector::{Vector, LANES};
use crate::place::Cell;

/// Some cells of one colour in a tile: those of the even rows, and those of the odd rows.
#[derive(Clone, Copy)]
struct Cells<V>(V, V);

/// The fewest steps from `start` that enter `goal`, over the open cells of `floor`.
#[inline(always)]
pub fn fewest_steps<V: Vector>(floor: &Floor, start: Cell, goal: Cell) -> Option<u32> {
    // Each colour has its own copy of the loop, in which the shifts are constants.
    match goal.parity() {
        0 => fewest_steps_to::<V, 0>(floor, start, goal),
        _ => fewest_steps_to::<V, 1>(floor, start, goal),
    }
}

/// The same, where `goal` has the colour `COLOUR`.
#[inline(always)]
fn fewest_steps_to<V: Vector, const COLOUR: usize>(
    floor: &Floor,
    start: Cell,
    goal: Cell,
) -> Option<u32> {
    let other = 1 - COLOUR;
    let open = Cells::<V>::open(floor, COLOUR);
    let other_open = Cells::open(floor, other);
    let goal = Cells::just(goal);
    // These are the cells of the other colour that are reached in one step fewer than `steps`.
    let mut reached = Cells::just(start);
    let mut steps = 1;
    if start.parity() == COLOUR {
        reached = reached.neighbours(other).and(other_open);
        steps += 1;
    }
    loop {
        let entered = reached.neighbours(COLOUR);
        if !entered.and(goal).is_empty() {
            return Some(steps);
        }
        let further = entered.and(open).neighbours(other).and(other_open);
        if further.equals(reached) {
            return None;
        }
        reached = further;
        steps += 2;
    }
}

impl<V: Vector> Cells<V> {
    #[inline(always)]
    fn open(floor: &Floor, colour: usize) -> Self {
        Cells(V::load(&floor[colour][0]), V::load(&floor[colour][1]))
    }

    #[inline(always)]
    fn just(cell: Cell) -> Self {
        let mut parts = [[0; LANES]; 2];
        parts[cell.row() % 2][cell.row() / 2] = bit_of(cell);
        Cells(V::load(&parts[0]), V::load(&parts[1]))
    }

    /// The cells that share a side with one of these, and so have `colour`.
    #[inline(always)]
    fn neighbours(self, colour: usize) -> Self {
        let Cells(even, odd) = self;
        Cells(
            odd.one_lane_on() | odd | sideways(even, even, colour, 0),
            even.one_lane_back() | even | sideways(odd, odd, colour, 1),
        )
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Cells(self.0 & other.0, self.1 & other.1)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.0 | self.1).is_zero()
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        Cells(self.0 ^ other.0, self.1 ^ other.1).is_empty()
    }
}
