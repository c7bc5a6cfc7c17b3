//! Pictures of a kit's trace.

mod characters;
mod colour;
mod legs;
mod svg;

pub use characters::characters;
pub use svg::svg;
