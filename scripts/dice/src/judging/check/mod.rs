//! Whether an output is right: line for line, token for token, or by the word of a checker.

mod checks;
mod comparison;
mod given;
mod probe;
mod program;

pub use checks::BuiltChecks;
pub use given::CheckerFiles;
pub use probe::ensure_nonsense_fails;
pub use program::CheckerProgram;
