//! compare.sh: whose solution is right, and whose is fastest.

mod command;
mod entrants;
mod failures;
mod large;
mod measure;
mod page;
mod ranking;

pub use command::{run, Options};
