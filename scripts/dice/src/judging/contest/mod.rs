//! A whole contest: every member's solutions to every problem.
//!
//! [`fill`] builds the attempts side by side, times them, and fills in the [`Board`].

mod board;
mod fill;
mod surroundings;

pub use board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
pub use fill::{fill_board, Request};
