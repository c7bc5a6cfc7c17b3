//! AOJ 1290, Traveling Cube: the fewest rolls that visit six coloured cells in order, each with
//! its own colour on top.
//!
//! It is fast because a coloured cell is a wall out of turn, so all six legs cross the same floor,
//! and one search from every second colour measures the legs on both sides of it. A search moves
//! the cube on 32 x 32 cells at once, as bits, or along a whole corridor.
//!
//! Tested on the official sample, on the cases in `testcases/traveling-cube`, and against a literal
//! search on random boards (`scripts/stress.sh traveling-cube`). It has not been sent to the judge.

use dice_core::input::{self, Board, Legend};
use dice_core::tour::{self, Stop};
use dice_core::{Die, Face, State};
use itertools::Itertools;
use std::process::ExitCode;

/// The cube at the start: top, bottom, north, south, east, west.
const CUBE: Die<u8> = Die::new(*b"rcgmby");
const CELLS: Legend = Legend { plain: "wk", marks: "#rgbcmy" };

fn solve(board: &Board, order: &[u8]) -> Option<usize> {
    let white = board.grid.map(|&cell| cell == b'w' || cell == b'#');
    let start = State::start(board.mark(b'#'));
    let stop_on =
        |&colour| Stop::new(board.mark(colour), |turned| *CUBE.at(turned, Face::Top) == colour);
    let stops = order.iter().map(stop_on).collect_vec();
    tour::shortest(&white, start, &stops)
}

fn main() -> ExitCode {
    input::run(|lines, out| {
        while let Some((width, depth)) = lines.next_sides()? {
            let board = lines.board_ignoring_case(CELLS, depth, width)?;
            let order = lines.permutation_ignoring_case("rgbcmy")?;
            match solve(&board, &order) {
                Some(rolls) => writeln!(out, "{rolls}")?,
                None => writeln!(out, "unreachable")?,
            }
        }
        Ok(())
    })
}
