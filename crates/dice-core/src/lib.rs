//! Orientations, dice, grids and searches for rolling-dice contest problems.

#![warn(missing_docs)]

mod die;
mod face;
mod grid;
pub mod input;
mod orientation;
pub mod search;
mod tables;
pub mod tour;

pub use crate::die::Die;
pub use crate::face::{Direction, Face, Spin};
pub use crate::grid::{Cell, Grid, State};
pub use crate::orientation::Orientation;
