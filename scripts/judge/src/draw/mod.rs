//! Pictures of a kit's trace.

mod svg;
mod terminal;

pub use svg::svg;
pub use terminal::terminal;

/// Whether text on this colour should be white.
fn is_dark([red, green, blue]: [u8; 3]) -> bool {
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) < 140_000
}
