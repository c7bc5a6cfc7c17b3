//! Baekjoon 23288, Rolling the Die 2: a die steers by its bottom face, and scores each cell's
//! digit times the size of its region.

use dice_core::search::{self, Cells};
use dice_core::{Cell, Die, Direction, Face, Grid, Spin};
use proconio::input;
use std::cmp::Ordering;

fn score(board: &Grid<u8>, cell: Cell) -> usize {
    let alike = |at| board.neighbours(at).filter(|&to| board[to] == board[cell]);
    let region_size = search::distances(&Cells(board), [cell], alike).iter().len();
    usize::from(board[cell]) * region_size
}

fn solve(board: &Grid<u8>, turns: usize) -> usize {
    // Top, bottom, north, south, east, west.
    let mut die = Die::new([1, 6, 2, 5, 3, 4]);
    let mut cell = Cell::new(0, 0);
    let mut heading = Direction::East;
    let mut total = 0;
    for _ in 0..turns {
        if !board.contains(cell.step(heading)) {
            heading = heading.opposite();
        }
        cell = cell.step(heading);
        die = die.roll(heading);
        total += score(board, cell);
        heading = match die[Face::Bottom].cmp(&board[cell]) {
            Ordering::Greater => heading.spin(Spin::Clockwise),
            Ordering::Less => heading.spin(Spin::Counterclockwise),
            Ordering::Equal => heading,
        };
    }
    total
}

fn main() {
    input! { height: usize, width: usize, turns: usize, rows: [[u8; width]; height] }
    println!("{}", solve(&Grid::from_rows(rows), turns));
}
