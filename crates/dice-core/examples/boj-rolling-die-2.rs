//! Baekjoon 23288, Rolling the Die 2: a die steers by its bottom face, and scores each cell's
//! digit times the size of its region.

use dice_core::search::{self, Cells};
use dice_core::{Cell, Die, Direction, Face, Grid, Spin};
use proconio::input;
use std::cmp::Ordering;

fn score(board: &Grid<u8>, cell: Cell) -> usize {
    let alike = |at| board.neighbours(at).filter(|&to| board[to] == board[cell]);
    usize::from(board[cell]) * search::distances(&Cells(board), [cell], alike).iter().len()
}

fn solve(board: &Grid<u8>, turns: usize) -> usize {
    // Top, bottom, north, south, east, west.
    let mut die = Die::new([1, 6, 2, 5, 3, 4]);
    let (mut cell, mut heading, mut total) = (Cell::new(0, 0), Direction::East, 0);
    for _ in 0..turns {
        if !board.contains(cell.step(heading)) {
            heading = heading.opposite();
        }
        (cell, die) = (cell.step(heading), die.roll(heading));
        total += score(board, cell);
        heading = match die[Face::Bottom].cmp(&board[cell]) {
            Ordering::Greater => heading.turn(Spin::Clockwise),
            Ordering::Less => heading.turn(Spin::Counterclockwise),
            Ordering::Equal => heading,
        };
    }
    total
}

fn main() {
    input! { height: usize, width: usize, turns: usize, rows: [[u8; width]; height] }
    println!("{}", solve(&Grid::from_rows(rows), turns));
}
