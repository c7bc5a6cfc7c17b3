//! UVa 810, A Dicey Problem: a route back to the start, where a cell can be entered if it is wild
//! or shows the face that was on top before the move.

use dice_core::{search, Cell, Die, Face, Grid, State};
use itertools::Itertools;
use proconio::{input, marker::Usize1};

const WILD: i8 = -1;

fn solve(maze: &Grid<i8>, start: Cell, die: Die<u8>) -> Option<Vec<Cell>> {
    // The die may come back just as it left, so the states have two layers: 0 before the first
    // move and 1 after it.
    let next = |(at, _): (State, usize)| {
        let top = *die.at(at.orientation, Face::Top) as i8;
        maze.rolls(at).filter(move |to| [WILD, top].contains(&maze[to.cell])).map(|to| (to, 1))
    };
    let is_back = |(at, layer): (State, usize)| layer == 1 && at.cell == start;
    let route = search::route(&(maze, 2), (State::start(start), 0), next, is_back)?;
    Some(route.iter().map(|(at, _)| at.cell).collect())
}

/// The route as it is printed: nine cells to a line, counted from 1.
fn format_route(route: &[Cell]) -> String {
    let format_cell = |cell: &Cell| format!("({},{})", cell.row() + 1, cell.column() + 1);
    let mut lines = route.chunks(9).map(|cells| cells.iter().map(format_cell).join(","));
    lines.join(",\n  ")
}

fn main() {
    loop {
        input! { name: String }
        if name == "END" {
            break;
        }
        input! { height: usize, width: usize, row: Usize1, column: Usize1, top: u8, south: u8 }
        input! { rows: [[i8; width]; height] }
        let die = Die::STANDARD.with_top_south(top, south).unwrap();
        match solve(&Grid::from_rows(rows), Cell::new(row, column), die) {
            Some(route) => println!("{name}\n  {}", format_route(&route)),
            None => println!("{name}\n  No Solution Possible"),
        }
    }
}
