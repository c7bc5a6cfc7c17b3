//! UVa 810, A Dicey Problem: a route back to the start, where a cell can be entered if it is wild
//! or shows the face that was on top before the move.

use dice_core::{search, Cell, Die, Face, Grid, State};
use itertools::Itertools;
use proconio::{input, marker::Usize1};

const WILD: i8 = -1;

fn solve(maze: &Grid<i8>, start: Cell, die: Die<u8>) -> Option<Vec<Cell>> {
    // The die may come back just as it left, so a state also tells whether it has moved.
    let next = |(at, _): (State, usize)| {
        let top = *die.at(at.orientation, Face::Top) as i8;
        maze.rolls(at).filter(move |to| [WILD, top].contains(&maze[to.cell])).map(|to| (to, 1))
    };
    let is_back = |(at, moved): (State, usize)| moved == 1 && at.cell == start;
    let route = search::route(&(maze, 2), (State::start(start), 0), next, is_back)?;
    Some(route.iter().map(|(at, _)| at.cell).collect())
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
        let show = |cell: &Cell| format!("({},{})", cell.row() + 1, cell.column() + 1);
        let answer = match solve(&Grid::from_rows(rows), Cell::new(row, column), die) {
            Some(route) => {
                route.chunks(9).map(|line| line.iter().map(show).join(",")).join(",\n  ")
            }
            None => "No Solution Possible".to_string(),
        };
        println!("{name}\n  {answer}");
    }
}
