//! From the kept items to the text of the bundle.

mod assemble;
mod attributes;
mod compact;
mod editor;
mod fastout;
mod paths;
mod render;

pub use assemble::{assemble, largest_parts};
