//! What a tour asks of a way to flood a grid.

use crate::place::{Cell, State};

/// The states that a cube reaches from one cell, where it started unturned.
pub trait Flood {
    /// Where the flood records the four states that are one roll from some state. They are worked
    /// out once for the many times that they are asked about.
    type Doors;

    /// Forgets what has been reached, and puts the cube on `origin`, which need not be open.
    fn restart(&mut self, origin: Cell);
    /// Spreads over the open cells by two moves. `false` means that no state is left to find.
    /// A flood for which it is costly to tell that may do so only when it is asked to `check`.
    fn spread(&mut self, check: bool) -> bool;
    /// The doors of a state on the grid, whose own cell may be closed. They hold until a restart.
    fn doors_of(&self, state: State) -> Self::Doors;
    /// Whether any of `doors` is reached. A flood may forget a state that has no move out of it,
    /// so ask after every spread.
    fn has_reached(&self, doors: &Self::Doors) -> bool;
}
