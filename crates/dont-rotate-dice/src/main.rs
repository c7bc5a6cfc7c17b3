//! AOJ 3138, Don't Rotate the Dice!: can a die cross the board from corner to corner, when each
//! cell that it enters must hold the number that lands on it?
//!
//! The statement's forced walls leave one orientation a cell. The search keeps the orientation
//! in its state all the same, so that boards without those walls get the right answer too.

use dice_core::input::{self, Legend, Result, Sides, Stdin};
use dice_core::{search, Cell, Die, Face, Grid, State};
use proconio::read_value;
use std::process::ExitCode;

/// Top, bottom, north, south, east, west.
const DIE: Die<u8> = Die::new(*b"165234");
const CELLS: Legend = Legend { plain: "123456#", marks: "" };

fn parse(lines: &mut Stdin) -> Result<Grid<u8>> {
    let (height, width) = read_value!(from &mut *lines, Sides)?;
    let board = read_value!(from &mut *lines, with CELLS.rows(height, width))?;
    lines.expect_end(&format!("a row is left over, expected only {height}"))?;
    Ok(board.grid)
}

fn solve(board: &Grid<u8>) -> bool {
    let goal = Cell::new(board.height() - 1, board.width() - 1);
    let fits = |to: &State| board[to.cell] == *DIE.at(to.orientation, Face::Bottom);
    let next = |state| board.rolls(state).filter(fits);
    search::distance(board, State::start(Cell::new(0, 0)), next, |at| at.cell == goal).is_some()
}

fn main() -> ExitCode {
    input::run(|lines, out| {
        let board = parse(lines)?;
        Ok(writeln!(out, "{}", if solve(&board) { "YES" } else { "NO" })?)
    })
}
