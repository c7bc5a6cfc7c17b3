//! Which items of the tree the bundle needs.

mod facts;
mod reach;
pub mod resolve;
mod unnamed;

pub use reach::reach;
