//! From Cargo's packages to a tree of items.

mod cfg_attr;
mod crates;
pub mod entry;
mod items;
mod modules;
mod notice;
mod parse;
mod switched_off;
pub mod workspace;

pub use crates::load;
