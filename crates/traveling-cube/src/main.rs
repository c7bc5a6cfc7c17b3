//! AOJ 1290, Traveling Cube: the fewest rolls that visit six coloured cells in order, each with
//! its own colour on top. A coloured cell is a wall out of turn, so every leg has the same floor.

use dice_core::input::{self, Letters, Result, Rows, Size, Stdin};
use dice_core::tour::{self, Stop};
use dice_core::{Cell, Die, Face, Grid, State};
use itertools::Itertools;
use proconio::{input, source::Source};
use std::process::ExitCode;

/// Top, bottom, north, south, east, west.
const CUBE: Die<u8> = Die::new(*b"rcgmby");

struct Dataset {
    board: Grid<u8>,
    start: Cell,
    /// The coloured cells, in the order to visit them.
    targets: Vec<Cell>,
}

/// The next dataset, or `None` at the closing `0 0`.
fn parse(lines: &mut Stdin) -> Result<Option<Dataset>> {
    input! { from &mut *lines, size: Size }
    let Some((width, height)) = size? else { return Ok(None) };
    input! { from &mut *lines, rows: with Rows::new(height, width, "wk", "#rgbcmy") }
    let (board, marks) = rows?;
    input! { from &mut *lines, order: with Letters("rgbcmy") }
    let order = order?;
    let turn = |cell: &Cell| order.iter().position(|&colour| colour == board[*cell]);
    let targets = marks[1..].iter().copied().sorted_unstable_by_key(turn).collect();
    Ok(Some(Dataset { board, start: marks[0], targets }))
}

fn solve(Dataset { board, start, targets }: Dataset) -> Option<usize> {
    let white = board.map(|&cell| cell == b'w' || cell == b'#');
    let stop = |&cell: &Cell| Stop::new(cell, |turned| *CUBE.at(turned, Face::Top) == board[cell]);
    tour::shortest(&white, State::start(start), &targets.iter().map(stop).collect_vec())
}

fn main() -> ExitCode {
    input::run(|lines, out| {
        while let Some(dataset) = parse(lines)? {
            match solve(dataset) {
                Some(moves) => writeln!(out, "{moves}")?,
                None => writeln!(out, "unreachable")?,
            }
            if lines.is_empty() {
                break;
            }
        }
        Ok(())
    })
}
