//! Running a program under limits.
//!
//! A child's peak memory starts from its parent's, and the judge holds whole outputs. So programs
//! are started by a launcher: a second copy of the judge that stays small. It takes requests over
//! a socket, and when that closes, for whatever reason, it kills what it is running.

mod group;
mod launcher;
mod meter;
mod process;
mod protocol;
mod runner;

pub use launcher::serve;
pub use protocol::{Job, Usage, LAUNCHER, OUTPUT_LIMIT};
pub use runner::{Run, Runner};
