//! The Cubic Eight-Puzzle from both ends, beside iterative deepening on the count of wrong cubes.

#[allow(dead_code, reason = "its main is not needed here")]
#[path = "../../examples/cubic-eight-puzzle.rs"]
mod example;

use crate::race::race;
use dice_core::{Cell, Grid};

const DATASETS: usize = 15;
/// For each cell, its neighbours and the axis that a cube from there swaps with its top.
const SIDES: [&[(usize, usize)]; 9] = [
    &[(3, 1), (1, 2)],
    &[(4, 1), (0, 2), (2, 2)],
    &[(5, 1), (1, 2)],
    &[(0, 1), (6, 1), (4, 2)],
    &[(1, 1), (7, 1), (3, 2), (5, 2)],
    &[(2, 1), (8, 1), (4, 2)],
    &[(3, 1), (7, 2)],
    &[(4, 1), (6, 2), (8, 2)],
    &[(5, 1), (7, 2)],
];

/// Each cube's colours on top, to the north and to the east.
struct Board {
    cubes: [[u8; 3]; 9],
    view: [u8; 9],
}

impl Board {
    fn new(hole: usize, view: [u8; 9]) -> Board {
        Board { cubes: std::array::from_fn(|at| if at == hole { *b"EEE" } else { *b"WRB" }), view }
    }

    fn tip(&mut self, from: usize, hole: usize, axis: usize) {
        self.cubes[from].swap(0, axis);
        self.cubes.swap(from, hole);
    }

    /// 1 for a cube that shows the wrong colour. A move mends one at most.
    fn wrong(&self, at: usize) -> usize {
        usize::from(self.cubes[at][0] != self.view[at])
    }

    fn solves(&mut self, hole: usize, came_from: usize, wrong: usize, moves_left: usize) -> bool {
        if wrong == 0 || wrong > moves_left {
            return wrong == 0;
        }
        SIDES[hole].iter().filter(|side| side.0 != came_from).any(|&(from, axis)| {
            let others = wrong - self.wrong(from);
            self.tip(from, hole, axis);
            let is_solved = self.solves(from, hole, others + self.wrong(hole), moves_left - 1);
            self.tip(hole, from, axis);
            is_solved
        })
    }
}

fn deepening(&(hole, view): &(usize, [u8; 9])) -> Option<usize> {
    let mut board = Board::new(hole, view);
    let wrong = (0..9).filter(|&at| at != hole).map(|at| board.wrong(at)).sum();
    // The hole changes its colour of the chessboard with every move.
    let parity = (hole + view.iter().position(|&cell| cell == b'E')?) % 2;
    (parity..=30).step_by(2).find(|&moves| board.solves(hole, hole, wrong, moves))
}

fn from_both_ends(&(hole, view): &(usize, [u8; 9])) -> Option<usize> {
    example::solve(Cell::new(hole / 3, hole % 3), &Grid::new(3, 3, view.map(char::from).into()))
}

pub fn run() {
    let mut rng = fastrand::Rng::with_seed(1);
    let random = std::iter::repeat_with(|| {
        let mut view = [(); 9].map(|()| b"WRB"[rng.usize(..3)]);
        view[rng.usize(..9)] = b'E';
        (rng.usize(..9), view)
    });
    let long = random.filter(|dataset| from_both_ends(dataset).unwrap_or(31) >= 28);
    let datasets: Vec<_> = long.take(DATASETS).collect();
    race(
        "the puzzle, against iterative deepening, 28 moves or more",
        || datasets.iter().map(from_both_ends).collect::<Vec<_>>(),
        || datasets.iter().map(deepening).collect(),
    );
}
