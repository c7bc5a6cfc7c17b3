//! One dataset of the problem.

use kit_core::Cells;

#[derive(Clone)]
pub struct Board {
    pub cells: Cells,
    /// The colours in the order in which the cube must visit them.
    pub order: Vec<u8>,
}
