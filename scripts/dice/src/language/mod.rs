//! From a file in any language to a program that can be run.
//!
//! Read the files in this order, in which each uses only earlier ones:
//!
//! 1. Plain data: `errors`, the [`Source`] of a program, and the [`Recipe`] that a problem adds.
//! 2. The steps of any build: `copy`, `compiler`, `standards`, `dependency_file` and `kept_build`.
//!    `compilation` joins them.
//! 3. What a build gives: a [`Program`], which `assemble` makes. It may be a `script`.
//! 4. `toolchain`, which says what every language must do, and `toolchains/`. The
//!    judge's `profile` changes their commands, and `environment` gives a program its variables.
//! 5. What the rest of the judge calls: `build`, `open`, `crash`, `facts` and
//!    [`BuiltSolution`].

mod alone;
mod assemble;
mod build;
mod compilation;
mod compiler;
mod copy;
mod crash;
mod dependency_file;
mod environment;
mod errors;
mod facts;
mod kept_build;
mod open;
mod profile;
mod program;
mod recipe;
mod script;
mod solution;
mod source;
mod standards;
mod toolchain;
mod toolchains;

pub use build::list_includes;
pub use compiler::Compiler;
pub use crash::read_crash;
pub use errors::{CannotRun, CompileError};
pub use facts::{compiles_files_together, demanded_name, name_on_aoj, older_dialect, template};
pub use open::open;
pub use program::Program;
pub use recipe::{Recipe, RustOptions};
pub use solution::BuiltSolution;
pub use source::Source;
pub use toolchain::Listing;
pub use toolchains::{file_in_marker, rust, WHOLE_LIBRARY};
