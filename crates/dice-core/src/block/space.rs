//! Where on a board a block can rest.

use super::cuboid::Block;
use super::lie::{Lie, NUMBER_BOUND};
use crate::face::Direction;
use crate::four_ways::FourWays;
use crate::grid::Grid;
use crate::place::Cell;
use crate::search::{Pace, SeenBit, Space, WordCount};

/// The poses of a block on a board: which of them it can rest in, and a [`Space`] to search.
///
/// A pose is a place together with a lie, which is a choice of the side that runs along each axis.
/// Only the poses that differ are numbered. So each cell has one for a cube, three for a block with
/// two equal sides, and six for any other. [The module](super) has an example.
///
/// # Panics
/// As a space, if a block's corner is outside the board. Also if it is given a block with other
/// sides than the one that it was made for.
#[derive(Clone)]
pub struct BlockSpace {
    lie_count: usize,
    /// The lie that has each number. One of them also fills the numbers that are not used.
    lies: [Lie; NUMBER_BOUND],
    /// For each cell, a bit for each lie in which the block can rest with its corner there.
    resting_lies: Grid<u8>,
    /// For each lie and each direction, where a roll takes a block whose corner is `(0, 0)`.
    rolled_from_origin: [[Block; 4]; NUMBER_BOUND],
}

impl BlockSpace {
    /// The poses on `board` of a block with the same sides as `block`. It can rest wherever it is
    /// wholly on the board and every cell under it bears it. `bears` is given a cell's value and
    /// the height that the block has there. O(cells, times the block's longest side).
    ///
    /// For a floor that changes as the block moves, let every cell bear it here, and test the
    /// block's [`cells`](Block::cells) after each roll.
    pub fn new<T>(
        board: &Grid<T>,
        block: Block,
        mut bears: impl FnMut(&T, usize) -> bool,
    ) -> BlockSpace {
        let all_lies = block.lie.all();
        let mut lies = [block.lie; NUMBER_BOUND];
        let mut resting_lies = vec![0; board.values().len()];
        let mut rolled_from_origin = [[block; 4]; NUMBER_BOUND];
        for &lie in &all_lies {
            lies[lie.number()] = lie;
            let bearing = board.map(|value| bears(value, lie.height().into()));
            let bit = 1 << lie.number();
            for (bits, rests) in resting_lies.iter_mut().zip(resting_corners(&bearing, lie)) {
                *bits |= if rests { bit } else { 0 };
            }
            let at_origin = Block { corner: Cell::new(0, 0), lie };
            rolled_from_origin[lie.number()] = Direction::ALL.map(|way| at_origin.roll(way));
        }
        let resting_lies = Grid::new(board.height(), board.width(), resting_lies);
        BlockSpace { lie_count: all_lies.len(), lies, resting_lies, rolled_from_origin }
    }

    /// Whether `block` can rest where it is. O(1).
    #[inline]
    #[track_caller]
    pub fn can_rest(&self, block: Block) -> bool {
        self.rests(block.corner, self.lie_number(block))
    }

    #[inline]
    fn rests(&self, corner: Cell, lie_number: usize) -> bool {
        self.resting_lies.get(corner).is_some_and(|bits| bits >> lie_number & 1 == 1)
    }

    /// The poses one roll away from `block` in which it can rest, in the order of
    /// [`Direction::ALL`]. O(1).
    #[inline]
    #[track_caller]
    pub fn rolls(&self, block: Block) -> impl Iterator<Item = Block> + '_ {
        FourWays::new(self.roller(block))
    }

    /// The poses of [`rolls`](Self::rolls), each with the direction of its roll. O(1).
    #[inline]
    #[track_caller]
    pub fn moves(&self, block: Block) -> impl Iterator<Item = (Direction, Block)> + '_ {
        let roll = self.roller(block);
        FourWays::new(move |way| Some((way, roll(way)?)))
    }

    /// A function that rolls `block` in a direction, and gives `None` if it cannot rest there.
    #[inline]
    #[track_caller]
    fn roller(&self, block: Block) -> impl Fn(Direction) -> Option<Block> + '_ {
        let rolled_from_origin = &self.rolled_from_origin[self.lie_number(block)];
        move |way| {
            let Block { corner: shift, lie } = rolled_from_origin[way as usize];
            let corner = block.corner.plus(shift);
            self.rests(corner, lie.number()).then_some(Block { corner, lie })
        }
    }

    #[inline]
    #[track_caller]
    fn lie_number(&self, block: Block) -> usize {
        if self.lies[block.lie.number()] != block.lie {
            other_sides(block.lie);
        }
        block.lie.number()
    }
}

impl Space<Block> for BlockSpace {
    fn size(&self) -> usize {
        self.resting_lies.values().len() * self.lie_count
    }

    #[inline]
    fn index(&self, block: Block) -> usize {
        self.resting_lies.offset(block.corner) * self.lie_count + self.lie_number(block)
    }

    fn seen_words(&self) -> WordCount {
        WordCount(self.resting_lies.values().len().div_ceil(4))
    }

    /// A whole byte for each cell saves a multiplication.
    #[inline]
    fn seen_bit(&self, block: Block) -> SeenBit {
        SeenBit::of_number(
            self.resting_lies.offset(block.corner) * NUMBER_BOUND + self.lie_number(block),
        )
    }

    #[inline]
    fn pace(&self) -> Pace<'_, Block> {
        Pace::Unrolled
    }
}

/// Panics for a block of the wrong shape. It stands apart, so that preparing the message costs a
/// search nothing.
#[cold]
#[track_caller]
fn other_sides(lie: Lie) -> ! {
    let sides = [lie.rows(), lie.columns(), lie.height()];
    panic!("the space was made for a block with other sides than {:?}", sides)
}

/// For each cell, row after row, whether a block with its corner there covers only bearing cells.
fn resting_corners(bearing: &Grid<bool>, lie: Lie) -> Vec<bool> {
    let rows = usize::from(lie.rows());
    let columns = usize::from(lie.columns());
    let width = bearing.width();
    let mut rests = vec![false; bearing.values().len()];
    if rows > bearing.height() || columns > width {
        return rests;
    }
    for top in 0..=bearing.height() - rows {
        let mut bears_in_all_rows = vec![true; width];
        for row in top..top + rows {
            keep_where(&mut bears_in_all_rows, bearing.row(row));
        }
        let corners = &mut rests[top * width..][..=width - columns];
        corners.fill(true);
        for column in 0..columns {
            keep_where(corners, &bears_in_all_rows[column..]);
        }
    }
    rests
}

/// Clears each of `kept` whose `condition` is false. It works on whole rows, so that the compiler
/// makes it a few vector instructions.
fn keep_where(kept: &mut [bool], condition: &[bool]) {
    for (kept, &holds) in kept.iter_mut().zip(condition) {
        *kept &= holds;
    }
}
