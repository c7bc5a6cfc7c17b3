//! The tuned floods, which move the cube on all cells at once, with a bit for each state.
//!
//! A roll changes the colour of the cell, as on a chessboard, and the parity of the orientation. So
//! a move reads the states on one colour, which have 12 orientations, and writes those on the
//! other. In a tile of 32 x 32 cells, each orientation takes two vectors of 256 bits, and each
//! vector is made from four others and a mask of the open cells.
//!
//! There is no set of visited states. A cube can roll back and forth, so what is reachable in
//! exactly `n` moves is reachable in `n + 2`, and a flood is over when it stops changing.
//!
//! Read `plane.rs`, `layer.rs` and `roll.rs` first, which make one move. `one_tile.rs` floods a
//! grid that fits in a tile, and `mosaic.rs` any larger one.
//!
//! Whatever handles a vector is always inlined, so that it is compiled for the instruction set of
//! the function in which it ends up.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod choose;
mod floor;
mod layer;
mod mosaic;
mod one_tile;
mod plane;
mod roll;
mod scout;
mod vector;

pub use self::plane::SIDE;

use self::vector::Portable;
use super::stop::Stop;
use crate::grid::Grid;
use crate::place::State;

/// The fewest rolls from `start` over `stops`, with the best instructions that the processor has.
pub fn shortest(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(answer) = avx2::try_shortest(open, start, stops) {
        return answer;
    }
    choose::shortest::<Portable>(open, start, stops)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::place::Cell;

    /// The other tests take the AVX2 path wherever there is one.
    #[test]
    fn the_portable_path_agrees_with_the_queue() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &side in [32, 40].iter().cycle().take(20) {
            let open = Grid::new(side, side, (0..side * side).map(|_| rng.u8(..5) > 0).collect());
            let cells = [(); 3].map(|_| Cell::new(rng.usize(..side), rng.usize(..side)));
            let stops = [cells[1], cells[2]].map(|cell| Stop::new(cell, |_| rng.u8(..4) == 0));
            let start = State::start(cells[0]);
            let expected = crate::tour::shortest_by_queue(&open, start, &stops);
            assert_eq!(choose::shortest::<Portable>(&open, start, &stops), expected);
        }
    }
}
