//! The tuned flood: all cells at once, with a bit for each cell and orientation.
//!
//! The grid is split four ways by the parities of row and column. Each part is 16 x 16 bits, one
//! 256-bit vector, and a cell's neighbours are in the other parts at the same place, or one bit or
//! one lane along. An orientation occurs on one colour of the chessboard only, so it needs two
//! parts, and a move updates 12 orientations: 24 vectors, each from four others and a mask.
//!
//! There is no set of visited states. A cube can roll back and forth, so what is reachable in
//! exactly `n` moves is reachable in `n + 2`, and the flood is over when it stops changing.

use super::legs::{self, Flood};
use super::stop::Stop;
use crate::face::Direction;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Cell, State};
use std::convert::TryInto;

pub const SIDE: usize = 32;
/// A part has a `u16` for each of its rows.
const LANES: usize = SIDE / 2;
/// Empty lanes around a part. The first and last rows read them as their neighbours, and they
/// round a part up to one cache line, so that no load straddles two.
const PAD: usize = 8;
const PART: usize = PAD + LANES + PAD;
/// The parts of one colour: 12 orientations, on even and on odd rows.
const COLOUR: usize = 12 * 2 * PART;

#[repr(C, align(64))]
struct Bitboard {
    /// By orientation, even ones first, then by the parity of the row.
    reached: [u16; 2 * COLOUR],
    /// By colour, then by the parity of the row.
    open: [[[u16; LANES]; 2]; 2],
    /// Renames the orientations so that the even ones are on the even cells.
    rename: Orientation,
    seed_colour: usize,
    /// Looking for a change costs about as much as a spread, so only every so many look.
    spreads_per_look: usize,
    spreads: usize,
}

pub fn shortest(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("avx2") {
        // The same code, compiled for whole vectors. `cargo bench` measures the search.
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
            portable(open, start, stops)
        }
        // SAFETY: the body is safe code that needs only AVX2, which this processor has.
        return unsafe { with_avx2(open, start, stops) };
    }
    portable(open, start, stops)
}

#[inline(always)]
fn portable(grid: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
    let mut cells = [[0; SIDE]; SIDE];
    for (row, padded) in cells[..grid.height()].iter_mut().enumerate() {
        padded.iter_mut().zip(grid.row(row)).for_each(|(cell, &open)| *cell = u8::from(open));
    }
    let mut open = [[[0; LANES]; 2]; 2];
    for (row, padded) in cells[..grid.height()].iter().enumerate() {
        for odd in 0..2 {
            open[(row + odd) % 2][row % 2][row / 2] = alternate_cells(padded, odd);
        }
    }
    let (reached, rename) = ([0; 2 * COLOUR], Orientation::IDENTITY);
    let spreads_per_look = 2 + (grid.height() + grid.width()) / 10;
    let mut flood =
        Bitboard { reached, open, rename, seed_colour: 0, spreads_per_look, spreads: 0 };
    legs::shortest(&mut flood, grid, start, stops)
}

/// A bit for every second cell of a row, starting with cell `first`.
#[inline(always)]
fn alternate_cells(cells: &[u8; SIDE], first: usize) -> u16 {
    cells.chunks_exact(8).rev().fold(0, |bits, eight| {
        let four =
            u64::from_le_bytes(eight.try_into().unwrap()) >> (8 * first) & 0x1_0001_0001_0001;
        // The product lines bits 0, 16, 32 and 48 up from bit 48.
        bits << 4 | (four.wrapping_mul(1 << 48 | 1 << 33 | 1 << 18 | 1 << 3) >> 48) as u16
    })
}

impl Bitboard {
    /// One move, onto the cells of colour `TO`.
    #[inline(always)]
    fn step<const TO: usize>(&mut self) {
        // Spelt out, so that every offset becomes a constant.
        macro_rules! unroll {
            ($($k:expr)*) => { $(self.roll_into(Orientation::ALL[12 * TO + $k]);)* };
        }
        unroll!(0 1 2 3 4 5 6 7 8 9 10 11);
    }

    /// Finds the cells that the cube can enter with this orientation.
    #[inline(always)]
    fn roll_into(&mut self, orientation: Orientation) {
        let colour = orientation.parity();
        for row in 0..2 {
            let column = row ^ colour;
            let north = self.part(lane(orientation.roll(Direction::North), 1 - row) + row - 1);
            let south = self.part(lane(orientation.roll(Direction::South), 1 - row) + row);
            let east = self.part(lane(orientation.roll(Direction::East), row));
            let west = self.part(lane(orientation.roll(Direction::West), row));
            let mut entered = self.open[colour][row];
            for i in 0..LANES {
                entered[i] &= north[i] | south[i] | east[i] >> column | west[i] << (1 - column);
            }
            self.reached[lane(orientation, row)..][..LANES].copy_from_slice(&entered);
        }
    }

    #[inline(always)]
    fn part(&self, first_lane: usize) -> &[u16] {
        &self.reached[first_lane..][..LANES]
    }

    #[inline(always)]
    fn colour(&self, colour: usize) -> &[u16; COLOUR] {
        self.reached[colour * COLOUR..][..COLOUR].try_into().unwrap()
    }
}

/// Where the cubes of this orientation on this row of the grid are in `reached`.
#[inline(always)]
fn lane(orientation: Orientation, row: usize) -> usize {
    (2 * orientation.index() + row % 2) * PART + PAD + row / 2
}

impl Flood for Bitboard {
    /// A lane and a bit in it.
    type Mark = (usize, u16);

    #[inline(always)]
    fn restart(&mut self, origin: Cell) {
        self.reached.fill(0);
        self.seed_colour = origin.parity();
        self.rename = Orientation::ALL[12 * self.seed_colour];
        let (lane, bit) = self.mark(State::start(origin));
        self.reached[lane] = bit;
        self.spreads = 0;
    }

    #[inline(always)]
    fn spread(&mut self) -> bool {
        self.spreads += 1;
        // The colour that moves first: if it stays the same, so does the one made from it.
        let watched = 1 - self.seed_colour;
        let mut before = None;
        if self.spreads == self.spreads_per_look {
            self.spreads = 0;
            before = Some(*self.colour(watched));
        }
        if watched == 0 {
            self.step::<0>();
            self.step::<1>();
        } else {
            self.step::<1>();
            self.step::<0>();
        }
        before.as_ref() != Some(self.colour(watched))
    }

    #[inline(always)]
    fn mark(&self, State { cell, orientation }: State) -> Self::Mark {
        (lane(self.rename.then(orientation), cell.row()), 1 << (cell.column() / 2))
    }

    #[inline(always)]
    fn has_reached(&self, (lane, bit): Self::Mark) -> bool {
        self.reached[lane] & bit != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The other tests take the AVX2 path wherever there is one.
    #[test]
    fn the_portable_path_agrees_with_the_queue() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..30 {
            let open = Grid::new(SIDE, SIDE, (0..SIDE * SIDE).map(|_| rng.u8(..5) > 0).collect());
            let cells = [(); 3].map(|_| Cell::new(rng.usize(..SIDE), rng.usize(..SIDE)));
            let stops = [cells[1], cells[2]].map(|cell| Stop::new(cell, |_| rng.u8(..4) == 0));
            let start = State::start(cells[0]);
            let expected = super::super::shortest_by_queue(&open, start, &stops);
            assert_eq!(portable(&open, start, &stops), expected);
        }
    }
}
