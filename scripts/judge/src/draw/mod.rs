//! Pictures of a kit's trace.

mod colour;
mod legs;
mod svg;
mod terminal;

pub use svg::svg;
pub use terminal::terminal;
