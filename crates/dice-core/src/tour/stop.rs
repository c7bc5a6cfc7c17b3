//! What a tour has to visit.

use super::set::OrientationSet;
use crate::{Cell, Orientation};

/// A cell to roll onto, and the orientations that count once the cube is there.
///
/// ```
/// # use dice_core::{tour::{self, Stop}, Cell, Face, Grid, State};
/// // In a lane the cube cannot turn, and is upright again after every fourth roll.
/// let lane = Grid::filled(1, 5, true);
/// let upright_on =
///     |column| Stop::new(Cell::new(0, column), |turned| turned.face_at(Face::Top) == Face::Top);
/// let start = State::start(Cell::new(0, 0));
/// assert_eq!(tour::shortest(&lane, start, &[upright_on(4)]), Some(4));
/// assert_eq!(tour::shortest(&lane, start, &[upright_on(3)]), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub(super) cell: Cell,
    pub(super) accepted: OrientationSet,
}

impl Stop {
    /// A stop on `cell`. Asks `accepts` about each of the 24 orientations.
    #[inline]
    pub fn new(cell: Cell, mut accepts: impl FnMut(Orientation) -> bool) -> Stop {
        let mut accepted = OrientationSet::default();
        for &orientation in &Orientation::ALL {
            accepted.insert_if(accepts(orientation), orientation);
        }
        Stop { cell, accepted }
    }
}
