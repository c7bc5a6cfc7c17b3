//! What kind of file a file is: the table of languages, and the one way to [`sort`] a folder.
//!
//! Nothing here reads a source for hints. A file's name says what kind it is, and all else comes
//! from a toolchain as a [`Finding`].

pub mod kinds;
mod sorting;

pub use sorting::{sort, Finding, Leftover, Sorted, Start};
