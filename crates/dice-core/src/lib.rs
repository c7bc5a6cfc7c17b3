//! Dice, blocks, solids, cube surfaces, grids and searches for rolling-dice contest problems.
//!
//! # Faces and directions
//!
//! ```text
//!              North (row - 1)
//!                .---------.                     Die::STANDARD, as it prints:
//!               /   Top   /|
//!    West      .---------. |   East                  5          north
//! (column - 1) |         | .   (column + 1)        4 1 3 6      west, top, east, bottom
//!              |  South  |/                          2          south
//!              '---------'
//!              South (row + 1)
//! ```
//!
//! A roll turns the top face to the way that the die travels: rolled east, the standard die has
//! 1 to the east, 3 on the bottom and 4 on top. Spins are seen from above. A point in space is
//! `[x, y, z]`, where x grows to the east, y to the north and z upwards.
//!
//! # A whole solution
//!
//! This program reads a board whose walls are `#`. It prints the fewest rolls that take a die from
//! corner to corner and leave 1 on top. The search's [`State`] is a cell and an [`Orientation`],
//! which says how the die has turned since the start.
//!
//! ```
//! use dice_core::{search, Cell, Die, Face, Grid, State};
//! use proconio::{input, marker::Chars};
//!
//! fn main() {
//! #   macro_rules! input { ($($all:tt)*) => { proconio::input! {
//! #       from proconio::source::once::OnceSource::from("3 3 ... .#. ..."), $($all)* } } }
//!     input! { height: usize, width: usize, rows: [Chars; height] }
//!     let board = Grid::from_rows(rows);
//!     let corner = Cell::new(height - 1, width - 1);
//!     let next = |at| board.rolls(at).filter(|to| board[to.cell] != '#');
//!     let top = |at: State| *Die::STANDARD.at(at.orientation, Face::Top);
//!     let is_goal = |at: State| at.cell == corner && top(at) == 1;
//!     let moves = search::distance(&board, State::start(Cell::new(0, 0)), next, is_goal);
//!     println!("{}", moves.map_or(-1, |moves| moves as i64));
//! #   assert_eq!(moves, Some(4));
//! }
//! ```
//!
//! # Where to look
//!
//! | For | Take |
//! | --- | --- |
//! | labels: rolling, spinning, comparing, folding | [`Die`] |
//! | a rotation in one byte | [`Orientation`] |
//! | a board, and a cube on it | [`Grid`], [`Cell`], [`State`] |
//! | a board with no edge | [`Point`] |
//! | points and solids that turn in space | [`Orientation::turn_point`], [`Polycube`] |
//! | a block that is no cube, and tips over its edges | [`block`] |
//! | a walk on a cube, a net with many cells a face | [`surface`] |
//! | the moves of a Rubik's cube | [`surface::Twist`] |
//! | a problem's own letters for the directions | [`Compass`] |
//! | the fewest moves, the least cost, all that is reached, the route | [`search`] |
//! | the fewest rolls to a stop, or over several in order, on a floor that never changes | [`tour`] |
//! | input that may be imperfect | [`input`] |
//!
//! Each item states its cost, and says under *Panics* which arguments it refuses. In a debug build
//! such a panic names the caller's line, but in a release build a search may name a line of this
//! crate. Running out of memory and overflowing a 64-bit number are not listed.

#![warn(missing_docs)]

// It comes first, so that all the others can use its macro.
#[macro_use]
mod tables;

pub mod block;
mod compass;
mod die;
mod face;
mod four_ways;
mod grid;
pub mod input;
mod net;
mod orientation;
mod place;
mod polycube;
pub mod search;
pub mod surface;
pub mod tour;

pub use crate::compass::Compass;
pub use crate::die::Die;
pub use crate::face::{Direction, Face, Spin};
pub use crate::grid::Grid;
pub use crate::orientation::Orientation;
pub use crate::place::{Cell, Point, State};
pub use crate::polycube::Polycube;

/// Makes the README's examples doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
