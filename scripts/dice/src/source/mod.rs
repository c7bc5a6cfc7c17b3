//! What kind of file a file is, and the one way to [`sort`] a folder.
//!
//! Nothing here reads a source or runs a compiler. A file's name says what kind it is.

pub mod kinds;
mod sorting;
mod tools;

pub use sorting::{sort, Leftover, Sorted};
pub use tools::Tool;
