//! AOJ 1268, Cubic Eight-Puzzle: the fewest rolls of eight cubes into a hole that give a view.
//!
//! Thirty moves are too deep for a search from the start alone. But a roll can be rolled back, so
//! the search can also set out from the 256 puzzles that look like the view, and meet halfway.

use dice_core::search::{self, Hashed};
use dice_core::{Cell, Die, Direction, Face, Grid};
use itertools::Itertools;
use proconio::{input, read_value};

const MOST_MOVES: usize = 30;
/// The colours of a cube at the start: top, bottom, north, south, east, west.
const CUBE: Die<u8> = Die::new(*b"WWRRBB");
/// The hole, as a cube that shows the view's letter for it whichever way up it is.
const HOLE: Die<u8> = Die::new([b'E'; 6]);

/// The cube on each of the nine cells.
type Puzzle = [[Die<u8>; 3]; 3];

/// The puzzles that one roll into the hole gives.
fn rolls(board: &Grid<char>, puzzle: Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let hole = board.cells().find(|cell| puzzle[cell.row()][cell.column()] == HOLE).unwrap();
    Direction::ALL.iter().filter_map(move |&way| {
        let from = board.step(hole, way.opposite())?;
        let mut rolled = puzzle;
        rolled[hole.row()][hole.column()] = puzzle[from.row()][from.column()].roll(way);
        rolled[from.row()][from.column()] = HOLE;
        Some(rolled)
    })
}

/// Every puzzle that looks like `view` from above.
fn goals(view: &Grid<char>) -> Vec<Puzzle> {
    let mut goals = vec![[[HOLE; 3]; 3]];
    for cell in view.cells().filter(|&cell| view[cell] != 'E') {
        let looks = CUBE.poses().filter(|cube| cube[Face::Top] == view[cell] as u8).unique();
        let with_look = |(cube, &goal): (Die<u8>, &Puzzle)| {
            let mut goal = goal;
            goal[cell.row()][cell.column()] = cube;
            goal
        };
        goals = looks.cartesian_product(&goals).map(with_look).collect();
    }
    goals
}

fn solve(hole: Cell, view: &Grid<char>) -> Option<usize> {
    let mut start = [[CUBE; 3]; 3];
    start[hole.row()][hole.column()] = HOLE;
    let next = |puzzle| rolls(view, puzzle);
    search::from_both_ends(&Hashed::new(), [start], goals(view), next, MOST_MOVES)
}

fn main() {
    while let (column @ 1.., row) = read_value!((usize, usize)) {
        input! { view: [[char; 3]; 3] }
        let moves = solve(Cell::new(row - 1, column - 1), &Grid::from_rows(view));
        println!("{}", moves.map_or(-1, |moves| moves as i64));
    }
}
