//! What a tour has to visit.

use crate::orientation::Orientation;
use crate::place::Cell;

/// A cell to roll onto, and the orientations that count once the cube is there.
///
/// ```
/// # use dice_core::{tour::Stop, Cell, Face};
/// let upright = Stop::new(Cell::new(0, 4), |turned| turned.face_at(Face::Top) == Face::Top);
/// assert_ne!(upright, Stop::new(Cell::new(0, 4), |_| true));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub(super) cell: Cell,
    /// A bit for each orientation.
    pub(super) accepted: u32,
}

impl Stop {
    /// A stop on `cell`. Asks `accepts` about each of the 24 orientations.
    ///
    /// ```
    /// # use dice_core::{tour::{self, Stop}, Cell, Grid, Orientation, State};
    /// let unturned = Stop::new(Cell::new(0, 4), |turned| turned == Orientation::IDENTITY);
    /// let lane = Grid::new(1, 5, vec![true; 5]);
    /// assert_eq!(tour::shortest(&lane, State::default(), &[unturned]), Some(4));
    /// ```
    #[inline]
    pub fn new(cell: Cell, mut accepts: impl FnMut(Orientation) -> bool) -> Stop {
        let bits =
            Orientation::ALL.iter().map(|&turned| u32::from(accepts(turned)) << turned.index());
        Stop { cell, accepted: bits.sum() }
    }
}
