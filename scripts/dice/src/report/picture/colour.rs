//! The colours that a kit gives to cells and faces.

use crate::base::trace::Trace;

/// A colour, as its three parts.
#[derive(Clone, Copy)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Colour {
    pub const WHITE: Colour = Colour { red: 255, green: 255, blue: 255 };

    /// The colour that the kit gives to a character, or `None` if it gives it none.
    pub fn of(trace: &Trace, symbol: char) -> Option<Colour> {
        let (_, number) = trace.colours.iter().find(|(own, _)| *own == symbol)?;
        let [_, red, green, blue] = number.to_be_bytes();
        Some(Colour { red, green, blue })
    }

    /// Whether text on this colour should be white. Each part counts by how bright it looks.
    pub fn is_dark(self) -> bool {
        let brightness = 0.299 * f64::from(self.red)
            + 0.587 * f64::from(self.green)
            + 0.114 * f64::from(self.blue);
        brightness < 140.0
    }

    /// The colour as CSS writes it, such as `#ff8000`.
    pub fn hex(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }
}
