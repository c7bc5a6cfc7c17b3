//! What people and programs read.
//!
//! test.sh prints a [`heading`], a line for each of the [`cases`], and a [`failure`] in full.
//! compare.sh prints a [`ranking`], and contest.sh a [`board`]. All have [`json`] too, and a
//! board has a [`page`].

pub mod advice;
pub mod board;
pub mod cases;
pub mod failure;
pub mod heading;
pub mod json;
mod markup;
mod not_judged;
pub mod page;
pub mod picture;
pub mod ranking;
mod table;

pub use markup::Markup;
