//! From the kept nodes to the text of the bundle.
//!
//! `assemble` puts the crates in order, and `render` gives the text of each. It does so by editing
//! the source, with the edits that `attributes`, `fastout`, `imports` and `paths` ask for.

mod added_import;
mod assemble;
mod attributes;
mod compact;
mod editor;
mod fastout;
mod imports;
mod lints;
mod macros;
mod paths;
mod plan;
mod render;
pub mod trace;

pub use assemble::Writer;
