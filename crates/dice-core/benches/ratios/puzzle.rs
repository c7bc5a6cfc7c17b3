//! The Cubic Eight-Puzzle from both ends, beside iterative deepening on the count of wrong cubes.

use crate::race::{race, Timed};
use crate::tuned_puzzle;
use dice_core::{Cell, Grid};

const DATASETS: usize = 15;
const MOST_MOVES: usize = 30;

// A cube has one colour on each axis. These are their places in its array.
const VERTICAL: usize = 0;
const NORTH_SOUTH: usize = 1;
const EAST_WEST: usize = 2;

/// For each cell, its neighbours, each with the axis along which a cube rolls in from there.
const NEIGHBOURS: [&[(usize, usize)]; 9] = [
    &[(3, NORTH_SOUTH), (1, EAST_WEST)],
    &[(4, NORTH_SOUTH), (0, EAST_WEST), (2, EAST_WEST)],
    &[(5, NORTH_SOUTH), (1, EAST_WEST)],
    &[(0, NORTH_SOUTH), (6, NORTH_SOUTH), (4, EAST_WEST)],
    &[(1, NORTH_SOUTH), (7, NORTH_SOUTH), (3, EAST_WEST), (5, EAST_WEST)],
    &[(2, NORTH_SOUTH), (8, NORTH_SOUTH), (4, EAST_WEST)],
    &[(3, NORTH_SOUTH), (7, EAST_WEST)],
    &[(4, NORTH_SOUTH), (6, EAST_WEST), (8, EAST_WEST)],
    &[(5, NORTH_SOUTH), (7, EAST_WEST)],
];

/// The hole at the start, and the wanted view. Cells are counted from 0, row after row.
struct Dataset {
    hole: usize,
    view: [u8; 9],
}

struct Board {
    cubes: [[u8; 3]; 9],
    view: [u8; 9],
}

impl Board {
    fn new(hole: usize, view: [u8; 9]) -> Board {
        Board { cubes: std::array::from_fn(|at| if at == hole { *b"EEE" } else { *b"WRB" }), view }
    }

    fn tip(&mut self, from: usize, hole: usize, axis: usize) {
        self.cubes[from].swap(VERTICAL, axis);
        self.cubes.swap(from, hole);
    }

    /// The count of wrong cubes on one cell: 1 if its cube shows the wrong colour. A move mends one
    /// at most.
    fn wrong(&self, at: usize) -> usize {
        usize::from(self.cubes[at][VERTICAL] != self.view[at])
    }

    fn solves(&mut self, hole: usize, came_from: usize, wrong: usize, moves_left: usize) -> bool {
        if wrong == 0 || wrong > moves_left {
            return wrong == 0;
        }
        NEIGHBOURS[hole].iter().filter(|&&(from, _)| from != came_from).any(|&(from, axis)| {
            let others = wrong - self.wrong(from);
            self.tip(from, hole, axis);
            let is_solved = self.solves(from, hole, others + self.wrong(hole), moves_left - 1);
            self.tip(hole, from, axis);
            is_solved
        })
    }
}

fn deepening(&Dataset { hole, view }: &Dataset) -> Option<usize> {
    let mut board = Board::new(hole, view);
    let wrong = (0..9).filter(|&at| at != hole).map(|at| board.wrong(at)).sum();
    // The hole changes its colour of the chessboard with every move.
    let parity = (hole + view.iter().position(|&cell| cell == b'E')?) % 2;
    (parity..=MOST_MOVES).step_by(2).find(|&moves| board.solves(hole, hole, wrong, moves))
}

fn from_both_ends(&Dataset { hole, view }: &Dataset) -> Option<usize> {
    tuned_puzzle::solve(
        Cell::new(hole / 3, hole % 3),
        &Grid::new(3, 3, view.map(char::from).into()),
    )
}

fn random_datasets() -> impl Iterator<Item = Dataset> {
    let mut rng = fastrand::Rng::with_seed(1);
    std::iter::repeat_with(move || {
        let mut view = [(); 9].map(|()| b"WRB"[rng.usize(..3)]);
        view[rng.usize(..9)] = b'E';
        Dataset { hole: rng.usize(..9), view }
    })
}

/// The rival's time grows much faster with the number of moves than ours does. So the ratio depends
/// on how hard the datasets are, and there is a race for each grade.
pub fn run() {
    let grades = [
        ("28 moves or more", 28..=usize::MAX, DATASETS),
        ("24 to 27 moves", 24..=27, DATASETS),
        // A few hard datasets take most of the time, so it needs many to give a steady share.
        ("any view", 0..=usize::MAX, 20 * DATASETS),
    ];
    for (grade, moves, count) in grades {
        let is_of_grade =
            |dataset: &Dataset| moves.contains(&from_both_ends(dataset).unwrap_or(usize::MAX));
        let datasets: Vec<_> = random_datasets().filter(is_of_grade).take(count).collect();
        race(
            Timed::ThisProcess,
            &format!("the puzzle, against iterative deepening, {grade}"),
            || datasets.iter().map(from_both_ends).collect::<Vec<_>>(),
            || datasets.iter().map(deepening).collect(),
        );
    }
}
