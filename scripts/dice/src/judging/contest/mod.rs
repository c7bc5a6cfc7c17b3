//! A whole contest: every member's solutions to every problem.
//!
//! [`fill`] builds each problem's [`Field`], times it, and fills in the [`Board`]. A comparison is
//! a board with one problem.

mod board;
mod field;
mod fill;
mod surroundings;

pub use board::{Attempt, Author, Board, JudgedProblem, Row, RowState};
pub use field::Field;
pub use fill::{fill_board, Request};
