//! AOJ 1268, Cubic Eight-Puzzle: the fewest rolls of eight cubes into a hole that give a view.

use dice_core::{search, Cell, Die, Direction, Face::Top, Grid, State};
use itertools::Itertools;
use proconio::{input, read_value};

const CUBE: Die<char> = Die::new(['W', 'W', 'R', 'R', 'B', 'B']);
/// The hole, and an octal digit a cell: which of its six looks the cube there has.
type Puzzle = (Cell, usize);

pub fn solve(hole: Cell, view: &Grid<char>) -> Option<usize> {
    let looks = CUBE.poses().unique().collect_vec();
    let look = |cube| looks.iter().position(|&known| known == cube).unwrap();
    let tipped = &looks.iter().map(|it| Direction::ALL.map(|way| look(it.roll(way)))).collect_vec();
    let shift = |cell: Cell| 3 * (3 * cell.row() + cell.column());
    let next = |(hole, cubes): Puzzle| {
        view.moves(State::start(hole)).map(move |(way, State { cell: from, .. })| {
            let cube = tipped[cubes >> shift(from) & 7][way.opposite() as usize];
            (from, cubes & !(7 << shift(from)) | cube << shift(hole))
        })
    };
    let showing = |at| looks.iter().positions(move |cube| cube[Top] == view[at]);
    let digits = view.cells().map(|at| showing(at).map(move |cube| cube << shift(at)));
    let choices = digits.map(|cell| cell.pad_using(1, |_| 0)).multi_cartesian_product();
    let goals = choices.map(|cubes| (view.find('E').unwrap(), cubes.iter().sum()));
    let number = |(hole, cubes): Puzzle| {
        let eight = cubes | cubes >> 24 << shift(hole); // The ninth digit fills the hole.
        (0..8).fold(shift(hole) / 3, |n, at| 6 * n + (eight >> (3 * at) & 7))
    };
    let space = search::Numbered(9 * 6usize.pow(8), number);
    search::from_both_ends(&space, [(hole, 0)], goals, next, 30)
}

fn main() {
    while let (column @ 1.., row) = read_value!((usize, usize)) {
        input! { view: [[char; 3]; 3] }
        let moves = solve(Cell::new(row - 1, column - 1), &Grid::from_rows(view));
        println!("{}", moves.map_or(-1, |moves| moves as i64));
    }
}
