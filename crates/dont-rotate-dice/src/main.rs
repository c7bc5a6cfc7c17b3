//! AOJ 3138, Don't Rotate the Dice!: can a die cross the board from corner to corner, when each
//! cell that it enters must hold the number that lands on it?
//!
//! The statement's forced walls leave one orientation a cell. The search keeps the orientation
//! in its state all the same, so that boards without those walls get the right answer too.

use dice_core::input::{self, Error, Result, Rows, Size, Stdin};
use dice_core::{search, Cell, Die, Face, Grid, State};
use proconio::{input, source::Source};
use std::process::ExitCode;

/// Top, bottom, north, south, east, west.
const DIE: Die<u8> = Die::new(*b"165234");

fn parse(lines: &mut Stdin) -> Result<Grid<u8>> {
    input! { from &mut *lines, size: Size }
    let no_size = || Error::refuse("expected two positive numbers, found \"0 0\"");
    let (height, width) = size?.ok_or_else(no_size)?;
    input! { from &mut *lines, rows: with Rows::new(height, width, "123456#", "") }
    let (board, _) = rows?;
    if !lines.is_empty() {
        return Err(Error::refuse(format!("a row is left over, expected only {height}")));
    }
    Ok(board)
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
        // An unreadable line looks like the end of the input, and must not get an answer.
        lines.locate(Ok(()))?;
        Ok(writeln!(out, "{}", if solve(&board) { "YES" } else { "NO" })?)
    })
}
