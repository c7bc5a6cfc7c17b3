//! From the kept nodes to the text of the bundle.
//!
//! `assemble` puts the crates in order, and `render` gives the text of each. It does so by editing
//! the source, with the edits that `attributes`, `fastout`, `imports` and `paths` ask for.
//! `shared_imports` spares a tested library most of its `use` lines.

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
mod shared_imports;
pub mod trace;
mod use_tree;

pub use assemble::Writer;
