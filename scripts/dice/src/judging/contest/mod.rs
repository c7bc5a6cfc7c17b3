//! A whole contest: every member's solutions to every problem.
//!
//! [`team`] finds which solution is for which problem, by the names that they bear and the
//! [`rounds`] that they lie in. [`fill`] builds them all side by side, times them, and fills
//! in the [`Board`].

mod board;
mod fill;
mod left_out;
mod parts;
mod rounds;
mod team;

pub use board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
pub use fill::{fill_board, Request};
pub use left_out::{LeftOut, Reason};
