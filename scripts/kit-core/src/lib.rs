//! What the practice kits share: their command line, and a literal die and search.
//!
//! A kit checks the solutions, so it takes only input reading from `dice-core`.
//! `testcases/README.md` describes the commands.

mod boards;
mod commands;
mod literal;
mod trace;

pub use boards::{bounded, cells, lines, on_rows_and_columns, simplified, Cells};
pub use commands::main;
pub use literal::{explore, Explored, Pose};
pub use trace::{Step, Trace};

use dice_core::input::{Result, Stdin};
use fastrand::Rng;

/// One dataset of a problem.
pub trait Dataset: Clone {
    /// The names of the known-wrong solutions that a legal input can expose.
    const MISTAKES: &'static [&'static str];

    /// Reads a whole input.
    fn parse(lines: &mut Stdin) -> Result<Vec<Self>>;
    /// Writes a whole input.
    fn format(datasets: &[Self]) -> String;
    /// A legal input. `size` runs from 0, the smallest, to 100, the statement's bound.
    fn generate(rng: &mut Rng, size: usize) -> Vec<Self>;
    /// A legal input that takes solutions about as long as any does.
    fn heaviest(rng: &mut Rng) -> Vec<Self> {
        Self::generate(rng, 100)
    }
    /// Legal datasets that are a step smaller or simpler, the boldest steps first.
    fn smaller(&self) -> Vec<Self>;
    /// The right answer, with its route.
    fn trace(&self) -> Trace;
    /// The answer of a solution that makes one of [`Self::MISTAKES`].
    fn wrong_answer(&self, mistake: &str) -> String;
}
