//! What people and programs read.
//!
//! test.sh prints a [`heading`], a line for each of the [`cases`], and a [`failure`] in full.
//! compare.sh prints a [`ranking`], and contest.sh a [`board`]. All have [`json`] too. The page
//! of `contest.sh --html` is in `scripts/page`, so that test.sh need not wait for its crates.

pub mod advice;
pub mod board;
pub mod cases;
pub mod failure;
pub mod heading;
pub mod json;
mod markup;
mod not_judged;
pub mod picture;
pub mod ranking;
mod table;

pub use markup::Markup;
