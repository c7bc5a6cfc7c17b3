//! POJ 3322, Bloxorz I: the fewest rolls that leave a block of 1 x 1 x 2 upright on the target. It
//! may never cover an empty cell, nor stand upright on a fragile one.

use dice_core::block::{Block, BlockSpace};
use dice_core::{search, Cell, Direction, Grid};
use proconio::{input, marker::Bytes};

const EMPTY: u8 = b'#';
const FRAGILE: u8 = b'E';
const START: u8 = b'X';
const TARGET: u8 = b'O';

fn upright(cell: Cell) -> Block {
    Block::new(cell, 1, 1, 2)
}

/// The block on the one or two cells that are marked as the start.
fn start(board: &Grid<u8>) -> Block {
    let corner = board.find(START).unwrap();
    if board[corner.step(Direction::East)] == START {
        Block::new(corner, 1, 2, 1)
    } else if board[corner.step(Direction::South)] == START {
        Block::new(corner, 2, 1, 1)
    } else {
        upright(corner)
    }
}

pub fn solve(board: &Grid<u8>) -> Option<usize> {
    let start = start(board);
    let goal = upright(board.find(TARGET).unwrap());
    let bears = |&cell: &u8, height| cell != EMPTY && !(cell == FRAGILE && height == 2);
    let space = BlockSpace::new(board, start, bears);
    search::distance(&space, start, |block| space.rolls(block), |block| block == goal)
}

fn main() {
    loop {
        input! { height: usize, _width: usize }
        if height == 0 {
            break;
        }
        input! { rows: [Bytes; height] }
        match solve(&Grid::from_rows(rows)) {
            Some(rolls) => println!("{rolls}"),
            None => println!("Impossible"),
        }
    }
}
