//! Whether an output is right: line for line, token for token, or by the word of a checker.

mod checks;
mod comparison;
mod given;
mod lines;
mod program;
mod tokens;

pub use checks::BuiltChecks;
pub use given::CheckerFiles;
pub use lines::{differences, Difference};
pub use program::CheckerProgram;

/// How many bytes two texts start with that are the same.
///
/// A wrong output is mostly right, and may be tens of megabytes long. Skipping that part in large
/// steps makes a WA as quick to explain as an AC.
fn common_start(one: &[u8], other: &[u8]) -> usize {
    const STEP: usize = 1024;
    let steps = one.chunks_exact(STEP).zip(other.chunks_exact(STEP));
    let skipped = STEP * steps.take_while(|(mine, theirs)| mine == theirs).count();
    let rest = one[skipped..].iter().zip(&other[skipped..]);
    skipped + rest.take_while(|(mine, theirs)| mine == theirs).count()
}
