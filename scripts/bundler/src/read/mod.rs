//! From Cargo's packages to a tree of items.

pub mod cfg;
mod items;
mod load;
mod source;
pub mod workspace;

pub use load::load;
