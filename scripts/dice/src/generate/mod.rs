//! Inputs that are made up, and their answers: from a problem's kit, or from a team's own programs.

mod kit;
pub mod large;
mod makers;
pub mod stress;
mod variety;

pub use kit::{Dataset, Kit};
pub use makers::{Maker, MakerFlags, Makers};
pub use variety::Variety;
