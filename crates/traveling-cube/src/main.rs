//! AOJ 1290, Traveling Cube: the fewest rolls that visit six coloured cells in order, each with
//! its own colour on top. A coloured cell is a wall out of turn, so every leg has the same floor.

use dice_core::input::{self, Board, Legend, Letters, Result, Size, Stdin};
use dice_core::tour::{self, Stop};
use dice_core::{Die, Face, State};
use itertools::Itertools;
use proconio::{read_value, source::Source};
use std::process::ExitCode;

/// Top, bottom, north, south, east, west.
const CUBE: Die<u8> = Die::new(*b"rcgmby");
const CELLS: Legend = Legend { plain: "wk", marks: "#rgbcmy" };

/// The next board and the order of its colours, or `None` at the closing `0 0`.
fn parse(lines: &mut Stdin) -> Result<Option<(Board<'static>, Vec<u8>)>> {
    let Some((width, height)) = read_value!(from &mut *lines, Size)? else { return Ok(None) };
    let board = read_value!(from &mut *lines, with CELLS.rows(height, width))?;
    let order = read_value!(from &mut *lines, with Letters("rgbcmy"))?;
    Ok(Some((board, order)))
}

fn solve(board: &Board, order: &[u8]) -> Option<usize> {
    let white = board.grid.map(|&cell| cell == b'w' || cell == b'#');
    let stop =
        |&colour| Stop::new(board.mark(colour), |turned| *CUBE.at(turned, Face::Top) == colour);
    tour::shortest(&white, State::start(board.mark(b'#')), &order.iter().map(stop).collect_vec())
}

fn main() -> ExitCode {
    input::run(|lines, out| {
        while let Some((board, order)) = parse(lines)? {
            match solve(&board, &order) {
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
