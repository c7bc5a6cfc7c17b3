//! What kind of file a file is: the table of languages, and the one way to [`sort`] a folder.
//!
//! Nothing here reads a source for hints. A file's name says what kind it is, and all else comes
//! from a toolchain as a [`Finding`].

mod command_line;
pub mod kinds;
mod sorting;
mod table;

pub use command_line::{CommandLine, Substitutions};
pub use sorting::{sort, Finding, Leftover, Sorted, Start};
pub use table::{Language, Languages, Standard};
