//! A whole contest: every member's solutions to every problem.
//!
//! [`team`] finds which solution is for which problem, by the names that they bear. [`fill`]
//! builds them all side by side, times them one at a time, and fills in the [`Board`].

mod board;
mod fill;
mod parts;
mod team;

pub use board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
pub use fill::{fill_board, Request};
