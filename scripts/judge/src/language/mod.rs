//! From a file in any language to a program that can be run. `scripts/languages.toml` says how.
//!
//! [`Source`] finds the files of a program, and a [`Recipe`] says what the problem adds to them.
//! Building both gives a [`BuiltSolution`], which holds either a [`Program`] or a [`CompileError`].

mod alone;
mod build;
mod cache;
mod command_line;
mod compilation;
mod compiler;
mod copy;
mod cpp;
mod imports;
mod java;
mod program;
mod recipe;
pub mod rust;
mod solution;
mod source;
mod standards;
mod table;

pub use compiler::{CompileError, Compiler};
pub use program::Program;
pub use recipe::Recipe;
pub use solution::BuiltSolution;
pub use source::{CannotRun, Source};
pub use table::{Language, Languages};
