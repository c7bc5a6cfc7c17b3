//! The flood of a grid that fits in one tile.

use super::layer::{lane_of, Layer, PLANE, SIDE};
use super::{flood::Flood, floor::Floor, roll::Roll, vector::LANES, Vector};
use crate::{Cell, State};

/// A flood of a grid of at most 32 x 32 cells.
pub struct OneTile<'a> {
    /// The states reached on each colour.
    layers: [Layer; 2],
    floor: &'a Floor,
    /// The sum of the lanes of colour 0, when it was last asked whether the flood has stopped.
    last_sum: Option<u32>,
}

impl OneTile<'_> {
    #[inline]
    pub fn new(floor: &Floor) -> OneTile<'_> {
        OneTile { layers: [Layer::EMPTY; 2], floor, last_sum: None }
    }
}

impl Flood for OneTile<'_> {
    #[inline(always)]
    fn restart(&mut self, origin: State) {
        // The gaps between the parts stay empty, and the first move replaces the other layer.
        let layer = &mut self.layers[origin.cell.parity()];
        for plane in layer.0.chunks_exact_mut(PLANE) {
            plane[..LANES].fill(0);
            plane[lane_of(1)..].fill(0);
        }
        layer.insert(origin.cell, origin.orientation);
        self.last_sum = None;
    }

    #[inline(always)]
    fn spread<V: Vector>(&mut self, colour: usize) {
        let open = self.floor[colour];
        let [even, odd] = &mut self.layers;
        // Each colour has its own copy of the move, in which the offsets are constants.
        match colour {
            0 => Roll { colour, open, from: odd, beside: None }.onto::<V>(even),
            _ => Roll { colour: 1, open, from: even, beside: None }.onto::<V>(odd),
        };
    }

    /// A layer only gains bits, so it is the same as before if the sum of its lanes is.
    #[inline]
    fn has_stopped(&mut self) -> bool {
        let sum = Some(self.layers[0].0.iter().map(|&lane| u32::from(lane)).sum());
        std::mem::replace(&mut self.last_sum, sum) == sum
    }

    #[inline]
    fn layer_of(&self, cell: Cell) -> Option<usize> {
        (cell.row() | cell.column() < SIDE).then_some(cell.parity())
    }

    #[inline]
    fn layers(&self) -> &[Layer] {
        &self.layers
    }
}
