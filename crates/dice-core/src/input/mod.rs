//! Reads input as people save it, and refuses the rest with the line and the cause.
//!
//! proconio's own sources panic on bad bytes, know no lines and, in release builds, wait for the
//! end of the file. [`Lines`] is a source whose tokens are whole lines, and the readers here give
//! a [`Result`]. A reader knows only the cause of an [`Error`]; [`run`] adds the line.
//!
//! ```
//! use dice_core::input::{Legend, Lines, Sides};
//! use proconio::read_value;
//!
//! const CELLS: Legend = Legend { plain: ".", marks: "#" };
//! let mut lines = Lines::new("\u{feff}2 3\r\n\r\n. # .\r\n...".as_bytes());
//! let (height, width) = read_value!(from &mut lines, Sides)?;
//! let board = read_value!(from &mut lines, with CELLS.rows(height, width))?;
//! assert_eq!(board.mark(b'#'), dice_core::Cell::new(0, 1));
//! # Ok::<(), dice_core::input::Error>(())
//! ```
//!
//! # A token is a whole line
//!
//! So **read [`Lines`] only with the readers here**, or as a `String`. A plain type such as `usize`
//! is given all of `3 4`, and panics:
//!
//! ```should_panic
//! # let lines = dice_core::input::Lines::new("3 4".as_bytes());
//! proconio::input! { from lines, a: usize, b: usize }
//! ```
//!
//! Two sides are [`Sides`]. For any other line of words, read the line and then its words. A
//! solution that can trust its input needs nothing of this module, only `input!`.
//!
//! ```
//! # use proconio::{input, read_value, source::once::OnceSource};
//! # let mut lines = dice_core::input::Lines::new("3 -4".as_bytes());
//! let line = read_value!(from &mut lines, String);
//! input! { from OnceSource::from(line.as_str()), a: i32, b: i32 }
//! assert_eq!((a, b), (3, -4));
//! ```

mod board;
mod error;
mod lines;
mod readers;
mod run;

pub use self::board::{Board, BoardRows, Legend, Rows};
pub use self::error::{Error, Result};
pub use self::lines::Lines;
pub use self::readers::{Letters, Sides, Size};
pub use self::run::{run, Stdin};
