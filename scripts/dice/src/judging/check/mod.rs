//! Whether an output is right: line for line, token for token, or by the word of a checker.
//!
//! For an output that is wrong, `places` finds where it differs from the expected one, and
//! `account` tells of those places in the one form that the terminal and the page both print.

mod account;
mod checks;
mod comparison;
mod excerpt;
mod given;
mod lines;
mod places;
mod probe;
mod program;
mod tokens;

pub use checks::BuiltChecks;
pub use excerpt::{record_output, FailureExcerpt};
pub use given::CheckerFiles;
pub use lines::differences;
pub use probe::ensure_nonsense_fails;
pub use program::CheckerProgram;
