//! Reads input as people save it, and refuses the rest with the line and the cause.
//!
//! A solution that can trust its input needs nothing of this module, only proconio's `input!`.
//! But proconio panics on bad bytes, knows no line numbers and, in release builds, waits for the
//! end of the file. Here [`run`] hands a solution the [`Lines`] of standard input, whose methods
//! each give a [`Result`]. If the solution returns an [`Error`], `run` prints it with the number of
//! the line that was read last.
//!
//! This whole program prints the row of the start on each board, until `0 0` or the end of input:
//!
//! ```no_run
//! use dice_core::input::{self, Legend};
//! use std::process::ExitCode;
//!
//! const CELLS: Legend = Legend { plain: ".#", marks: "S" };
//!
//! fn main() -> ExitCode {
//!     input::run(|lines, out| {
//!         while let Some((height, width)) = lines.next_sides()? {
//!             let board = lines.board(CELLS, height, width)?;
//!             writeln!(out, "{}", board.mark(b'S').row())?;
//!         }
//!         Ok(())
//!     })
//! }
//! ```

#[macro_use]
mod error;

mod board;
mod clean;
mod decode;
mod legend;
mod lines;
mod not_plain;
mod numbers;
mod permutation;
mod run;
mod sides;
mod symbols;

pub use self::error::{Error, Result};
pub use self::legend::{Board, Legend};
pub use self::lines::Lines;
pub use self::run::{run, Stdin};
