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
//! Read `layer.rs` and `roll.rs` first, which make one move. `one_tile.rs` floods a grid that fits
//! in a tile, `mosaic.rs` floods any larger one, and `flood.rs` watches either arrive.
//!
//! Whatever handles a vector is always inlined, so that it is compiled for the instruction set of
//! the function in which it ends up.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod flood;
mod floor;
mod layer;
mod mosaic;
mod one_tile;
mod roll;
mod scout;
mod vector;

use self::vector::{Lanes, Vector};
use super::{corridors, legs::Leg};
use crate::{Cell, Grid};

// With this many cells for each fork, a grid is mostly corridors, in which a flood moves only a few
// states at a time. A flood of one tile is quick even so.
const CELLS_PER_FORK_IN_TILE: usize = 60;
const CELLS_PER_FORK_IN_MOSAIC: usize = 14;

/// Fills in the lengths of `legs`, with the best instructions that the processor has. It may stop
/// with `None` at a leg that cannot be rolled.
pub fn measure(open: &Grid<bool>, legs: &mut [Leg]) -> Option<()> {
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("avx2") {
        // SAFETY: the function needs only AVX2, which this processor has.
        return unsafe { avx2::measure(open, legs) };
    }
    measure_with::<Lanes>(open, legs)
}

/// Chooses the search by the share of the cells that are forks, and runs it with vectors `V`.
#[inline(always)]
fn measure_with<V: Vector>(open: &Grid<bool>, legs: &mut [Leg]) -> Option<()> {
    let cells = open.values().len();
    if open.height().max(open.width()) > layer::SIDE {
        let mut mosaic = mosaic::Mosaic::new::<V>(open);
        if CELLS_PER_FORK_IN_MOSAIC * mosaic.fork_count < cells
            && corridors::try_measure(open, legs).is_some()
        {
            return Some(());
        }
        return flood::measure::<V>(&mut mosaic, legs);
    }
    let floor = floor::floor_of::<V>(open, Cell::new(0, 0));
    let forks = floor::fork_count::<V>(&floor);
    if CELLS_PER_FORK_IN_TILE * (forks + 1) < cells && corridors::try_measure(open, legs).is_some()
    {
        return Some(());
    }
    // Where most cells are forks, routes are nearly straight, and scouting them gains nothing.
    if 2 * forks < cells {
        for leg in legs.iter_mut() {
            scout::measure::<V>(&floor, leg)?;
        }
    }
    flood::measure::<V>(&mut one_tile::OneTile::new(&floor), legs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::{legs, shortest, Stop};
    use crate::State;

    /// The other tests take the AVX2 path wherever there is one.
    #[test]
    fn the_portable_path_agrees_with_the_best_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut solvable = 0;
        for &side in [20, 32, 40].iter().cycle().take(30) {
            let walls = rng.u8(..35);
            let open = (0..side * side).map(|_| rng.u8(..100) >= walls).collect();
            let open = Grid::new(side, side, open);
            let cells = [(); 3].map(|_| Cell::new(rng.usize(..side), rng.usize(..side)));
            let stops = [cells[1], cells[2]].map(|cell| Stop::new(cell, |_| rng.u8(..4) == 0));
            let start = State::start(cells[0]);
            let mut legs = legs::plan(start, &stops);
            let answer = measure_with::<Lanes>(&open, &mut legs).and_then(|()| legs::chain(&legs));
            assert_eq!(answer, shortest(&open, start, &stops));
            solvable += usize::from(answer.is_some());
        }
        assert!(solvable >= 15, "only {} are solvable", solvable);
    }
}
