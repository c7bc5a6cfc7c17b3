//! The plain flood: one state at a time, on a grid of any size.

use super::flood::Flood;
use crate::face::Direction;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// A state, with its cell given as an offset into [`Queue::unseen`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct FlatState {
    offset: usize,
    orientation: Orientation,
}

impl FlatState {
    /// The state after a roll each way, where rows are `stride` apart.
    #[inline(always)]
    fn rolls(self, stride: usize) -> [FlatState; 4] {
        let rolled = |offset, way| FlatState { offset, orientation: self.orientation.roll(way) };
        [
            rolled(self.offset - stride, Direction::North),
            rolled(self.offset + stride, Direction::South),
            rolled(self.offset + 1, Direction::East),
            rolled(self.offset - 1, Direction::West),
        ]
    }
}

/// A flood that keeps the states of its latest move in a list.
pub struct Queue<'a> {
    open: &'a Grid<bool>,
    /// For each cell, a bit for each orientation that may still enter. Walls have none, and walls
    /// are added along the edges, so a move takes one test.
    unseen: Vec<u32>,
    /// The states that the last move found, followed from `level_size` on by spare room.
    level: Vec<FlatState>,
    level_size: usize,
    previous_level: Vec<FlatState>,
    origin: FlatState,
}

impl<'a> Queue<'a> {
    pub fn new(open: &'a Grid<bool>) -> Self {
        Queue {
            open,
            unseen: vec![0; (open.height() + 2) * (open.width() + 1)],
            level: vec![FlatState::default()],
            level_size: 0,
            previous_level: Vec::new(),
            origin: FlatState::default(),
        }
    }

    /// The distance between rows. One added wall lies east of a row and west of the next.
    fn stride(&self) -> usize {
        self.open.width() + 1
    }

    fn flat(&self, State { cell, orientation }: State) -> FlatState {
        FlatState { offset: (cell.row() + 1) * self.stride() + cell.column(), orientation }
    }

    fn step(&mut self) {
        let stride = self.stride();
        std::mem::swap(&mut self.level, &mut self.previous_level);
        let room = self.level.len().max(4 * self.level_size + 1);
        self.level.resize(room, FlatState::default());
        let unseen = &mut self.unseen[..];
        let level = &mut self.level[..];
        let mut found = 0;
        for state in &self.previous_level[..self.level_size] {
            for &to in &state.rolls(stride) {
                // The state is always written, and counted only if it is new, because a branch on
                // that would be hard to predict.
                level[found] = to;
                found += (unseen[to.offset] >> to.orientation.index() & 1) as usize;
                unseen[to.offset] &= !(1 << to.orientation.index());
            }
        }
        self.level_size = found;
    }
}

impl Flood for Queue<'_> {
    type Doors = [FlatState; 4];

    fn restart(&mut self, origin: Cell) {
        let stride = self.stride();
        for row in 0..self.open.height() {
            let cells = self.unseen[(row + 1) * stride..].iter_mut().zip(self.open.row(row));
            cells.for_each(|(unseen, &open)| *unseen = if open { u32::MAX } else { 0 });
        }
        self.origin = self.flat(State::start(origin));
        self.unseen[self.origin.offset] &= !(1 << Orientation::IDENTITY.index());
        self.level[0] = self.origin;
        self.level_size = 1;
    }

    fn spread(&mut self, _check: bool) -> bool {
        self.step();
        let has_grown = self.level_size > 0;
        self.step();
        has_grown
    }

    fn doors_of(&self, state: State) -> [FlatState; 4] {
        self.flat(state).rolls(self.stride())
    }

    fn has_reached(&self, doors: &[FlatState; 4]) -> bool {
        doors.iter().any(|&door| match self.unseen[door.offset] {
            // A closed cell is reached only by starting on it.
            0 => door == self.origin,
            unseen => unseen >> door.orientation.index() & 1 == 0,
        })
    }
}
