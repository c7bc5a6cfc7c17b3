//! Timus 1016, Cube on the Walk: a cheapest route over a chessboard, where each square costs the
//! face that stands on it.

use dice_core::{search, Cell, Die, Face::*, Grid, State};
use itertools::Itertools;
use proconio::{input, marker::Bytes};

fn square(name: &[u8]) -> Cell {
    Cell::new(usize::from(b'8' - name[1]), usize::from(name[0] - b'a'))
}

fn name(square: Cell) -> String {
    format!("{}{}", char::from(b'a' + square.column() as u8), 8 - square.row())
}

struct Walk {
    cost: u64,
    route: Vec<State>,
}

fn solve(cube: Die<u64>, start: Cell, goal: Cell) -> Walk {
    let board = Grid::filled(8, 8, ());
    let next = |at| board.rolls(at).map(|to| (to, *cube.at(to.orientation, Bottom)));
    let is_goal = |at: State| at.cell == goal;
    let (cost, route) = search::cheapest_route(&board, State::start(start), next, is_goal).unwrap();
    Walk { cost: cube[Bottom] + cost, route }
}

fn main() {
    input! { start: Bytes, goal: Bytes, numbers: [u64; 6] }
    let cube = Die::from_sides([South, North, Top, East, Bottom, West], numbers);
    let Walk { cost, route } = solve(cube, square(&start), square(&goal));
    println!("{cost} {}", route.iter().map(|at| name(at.cell)).join(" "));
}
