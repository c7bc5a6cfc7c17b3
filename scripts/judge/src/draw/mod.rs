//! Pictures of a kit's trace.

mod colour;
mod svg;
mod terminal;

pub use svg::svg;
pub use terminal::terminal;
