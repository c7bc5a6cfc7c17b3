//! The plain flood: one state at a time, on a grid of any size.

use super::legs::Flood;
use crate::face::Direction;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// A cell's offset in the walled grid, and an orientation.
type Mark = (usize, Orientation);

pub struct Queue<'a> {
    open: &'a Grid<bool>,
    /// For each cell, a bit for each orientation that may still enter. Walls, which also line
    /// the edges, have none, so a move takes one test.
    unseen: Vec<u32>,
    /// Its first `len` are the newest states. The rest is room, which need not be cleared.
    level: Vec<Mark>,
    len: usize,
    previous: Vec<Mark>,
    origin: Mark,
}

impl<'a> Queue<'a> {
    pub fn new(open: &'a Grid<bool>) -> Self {
        let unseen = vec![0; (open.height() + 2) * (open.width() + 1)];
        Queue {
            open,
            unseen,
            level: vec![Mark::default()],
            len: 0,
            previous: Vec::new(),
            origin: Mark::default(),
        }
    }

    fn stride(&self) -> usize {
        self.open.width() + 1
    }

    fn step(&mut self) {
        let stride = self.stride();
        std::mem::swap(&mut self.level, &mut self.previous);
        self.level.resize(self.level.len().max(4 * self.len + 1), Mark::default());
        let (unseen, level, mut len) = (&mut self.unseen[..], &mut self.level[..], 0);
        for &(cell, orientation) in &self.previous[..self.len] {
            let neighbours = [cell - stride, cell + stride, cell + 1, cell - 1];
            for (&to, &direction) in neighbours.iter().zip(&Direction::ALL) {
                // Always write, and keep it only if new: a branch here is unpredictable.
                let rolled = orientation.roll(direction);
                level[len] = (to, rolled);
                len += (unseen[to] >> rolled.index() & 1) as usize;
                unseen[to] &= !(1 << rolled.index());
            }
        }
        self.len = len;
    }
}

impl Flood for Queue<'_> {
    type Mark = Mark;

    fn restart(&mut self, origin: Cell) {
        let stride = self.stride();
        for row in 0..self.open.height() {
            let cells = self.unseen[(row + 1) * stride..].iter_mut().zip(self.open.row(row));
            cells.for_each(|(unseen, &open)| *unseen = if open { u32::MAX } else { 0 });
        }
        self.origin = self.mark(State::start(origin));
        self.unseen[self.origin.0] &= !(1 << Orientation::IDENTITY.index());
        (self.level[0], self.len) = (self.origin, 1);
    }

    fn spread(&mut self) -> bool {
        self.step();
        let alive = self.len > 0;
        self.step();
        alive
    }

    fn mark(&self, state: State) -> Mark {
        ((state.cell.row() + 1) * self.stride() + state.cell.column(), state.orientation)
    }

    fn has_reached(&self, (cell, orientation): Mark) -> bool {
        match self.unseen[cell] {
            // A closed cell is reached only by starting on it.
            0 => (cell, orientation) == self.origin,
            unseen => unseen >> orientation.index() & 1 == 0,
        }
    }
}
