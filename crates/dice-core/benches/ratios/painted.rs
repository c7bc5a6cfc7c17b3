//! `Hashed` beside the standard `HashSet`, on states that have no easy numbering.
//!
//! A blank cube rolls on a board with six painted cells. After each roll, its bottom face and the
//! cell under it swap their paint. It must reach the goal with all six faces painted.

use crate::duel::Duel;
use dice_core::search::{self, Hashed};
use dice_core::{Cell, Die, Direction, Face, Grid};
use std::collections::{HashSet, VecDeque};

/// The board. `C` is the cube, `P` is paint and `G` is the goal.
const ROWS: [&str; 4] = ["CP..P", ".P...", "..P.P", "P...G"];

/// The cube's cell, its painted faces, and a bit for each painted cell. It is a plain tuple because
/// that is what a contestant would hash.
type Painting = (Cell, Die<bool>, u32);

pub struct PaintedCube {
    board: Grid<u8>,
}

impl PaintedCube {
    fn bit(&self, cell: Cell) -> u32 {
        1 << (cell.row() * self.board.width() + cell.column())
    }

    fn start(&self) -> Painting {
        let painted = self.board.cells().filter(|&cell| self.board[cell] == b'P');
        let paint = painted.map(|cell| self.bit(cell)).sum();
        (self.board.find(b'C').unwrap(), Die::new([false; 6]), paint)
    }

    fn next(&self, (cell, cube, paint): Painting) -> impl Iterator<Item = Painting> + '_ {
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = self.board.step(cell, way)?;
            let mut cube = cube.roll(way);
            let was_painted = std::mem::replace(&mut cube[Face::Bottom], paint & self.bit(to) != 0);
            let left_behind = if was_painted { self.bit(to) } else { 0 };
            Some((to, cube, paint & !self.bit(to) | left_behind))
        })
    }

    fn is_goal(&self, (cell, _, paint): Painting) -> bool {
        paint == 0 && self.board[cell] == b'G'
    }

    fn by_hash_set(&self) -> Option<usize> {
        let mut seen = HashSet::from([self.start()]);
        let mut queue = VecDeque::from([self.start()]);
        let mut rolls = 0;
        while !queue.is_empty() {
            for _ in 0..queue.len() {
                let state = queue.pop_front()?;
                if self.is_goal(state) {
                    return Some(rolls);
                }
                for to in self.next(state) {
                    if seen.insert(to) {
                        queue.push_back(to);
                    }
                }
            }
            rolls += 1;
        }
        None
    }
}

impl Duel for PaintedCube {
    const TITLE: &'static str = "Hashed, against HashSet, a painted cube";

    fn new() -> PaintedCube {
        PaintedCube { board: Grid::from_rows(ROWS.map(Vec::from).into()) }
    }

    fn ours(&self) -> Vec<Option<usize>> {
        let next = |state| self.next(state);
        vec![search::distance(&Hashed::new(), self.start(), next, |state| self.is_goal(state))]
    }

    fn rival(&self) -> Vec<Option<usize>> {
        vec![self.by_hash_set()]
    }
}
