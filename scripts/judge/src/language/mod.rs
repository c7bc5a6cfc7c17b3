//! From a file in any language to a program.

mod cache;
mod program;
mod table;

pub use program::Program;
pub use table::{compiler, Language};
