//! Which items of the tree the bundle needs.
//!
//! No name is resolved. A word in kept code keeps every item of that name that it could reach, so
//! whatever hid or overrode something in the source does so in the bundle.

mod cut;
mod reach;
mod refusals;
mod unnamed;
mod words;

pub use cut::Cut;
pub use reach::reach;
