//! Whether an output is right: line for line, token for token, or by the word of a checker.

mod checks;
mod comparison;
mod excerpt;
mod given;
mod lines;
mod probe;
mod program;
mod tokens;

pub use checks::BuiltChecks;
pub use excerpt::{record_output, FailureExcerpt};
pub use given::CheckerFiles;
pub use lines::{differences, Difference};
pub use probe::ensure_nonsense_fails;
pub use program::CheckerProgram;
