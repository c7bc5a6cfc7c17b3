//! AOJ 3138, Don't Rotate the Dice!: can a die cross the board from corner to corner, when each
//! cell that it enters must hold the number that lands on it?
//!
//! The statement's forced walls leave one orientation a cell. The search keeps the orientation
//! in its state all the same, so that boards without those walls get the right answer too.
//!
//! Tested on the official samples, on the cases in `testcases/dont-rotate-dice`, and against a
//! literal search on random boards (`scripts/stress.sh dont-rotate-dice`). It has not been sent to
//! the judge.

use dice_core::input::{self, Legend};
use dice_core::{search, Cell, Die, Face, Grid, State};
use std::process::ExitCode;

/// The die at the start: top, bottom, north, south, east, west.
const DIE: Die<u8> = Die::new(*b"165234");
const CELLS: Legend = Legend { plain: "123456#", marks: "" };

fn can_cross(board: &Grid<u8>) -> bool {
    let start = State::start(Cell::new(0, 0));
    let goal = Cell::new(board.height() - 1, board.width() - 1);
    let fits = |to: &State| board[to.cell] == *DIE.at(to.orientation, Face::Bottom);
    let next = |state| board.rolls(state).filter(fits);
    search::distance(board, start, next, |at| at.cell == goal).is_some()
}

fn main() -> ExitCode {
    input::run(|lines, out| {
        let (height, width) = lines.sides()?;
        let board = lines.board(CELLS, height, width)?;
        lines.expect_end(&format!("a row is left over, expected only {height}"))?;
        writeln!(out, "{}", if can_cross(&board.grid) { "YES" } else { "NO" })?;
        Ok(())
    })
}
