//! A block that knows how it has turned, and so where the labels on its faces are.

use super::{Block, BlockSpace, Place};
use crate::{search::Space, Cell, Direction, Orientation};

/// A block with labels on its faces. It is to a [`Block`] what a [`State`](crate::State) is to a
/// cell: write the labels as a [`Die`](crate::Die) once, and read them with
/// [`Die::at`](crate::Die::at). [`LabelledSpace`] is the space in which to search.
///
/// ```
/// # use dice_core::block::{Block, Labelled};
/// # use dice_core::{Cell, Die, Direction, Face};
/// // A tall box is tipped over, and then its lid points east.
/// let labels = Die::new(["lid", "base", "back", "front", "right", "left"]);
/// let tipped = Labelled::start(Block::new(Cell::new(0, 0), 1, 1, 2)).roll(Direction::East);
/// assert_eq!(*labels.at(tipped.orientation, Face::East), "lid");
/// assert_eq!(tipped.block.columns(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Labelled<P = Cell> {
    /// The space that it fills.
    pub block: Block<P>,
    /// How it has turned since it started.
    pub orientation: Orientation,
}

impl<P: Place> Labelled<P> {
    /// A block that has not turned yet. O(1).
    #[inline]
    pub fn start(block: Block<P>) -> Labelled<P> {
        Labelled { block, orientation: Orientation::IDENTITY }
    }

    /// The block tipped over its bottom edge on the side of `direction`, labels and all. O(1).
    ///
    /// # Panics
    /// As [`Block::roll`] does.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn roll(self, direction: Direction) -> Labelled<P> {
        Labelled {
            block: self.block.roll(direction),
            orientation: self.orientation.roll(direction),
        }
    }
}

/// The poses of a [`BlockSpace`], each in every orientation: the [`Space`] of a [`Labelled`] block.
///
/// # Panics
/// As [`BlockSpace`] does.
///
/// ```
/// # use dice_core::block::{Block, BlockSpace, Labelled, LabelledSpace};
/// # use dice_core::{search, Cell, Face, Grid};
/// // In a lane, a block of 1 x 1 x 2 first stands on its head after two rolls.
/// let block = Block::new(Cell::new(0, 0), 1, 1, 2);
/// let poses = BlockSpace::new(&Grid::filled(1, 7, ()), block, |_, _| true);
/// let space = LabelledSpace(&poses);
/// let is_on_head = |at: Labelled| at.orientation.face_at(Face::Bottom) == Face::Top;
/// let rolls = search::distance(&space, Labelled::start(block), |at| space.rolls(at), is_on_head);
/// assert_eq!(rolls, Some(2));
/// ```
#[derive(Clone, Copy)]
pub struct LabelledSpace<'a>(pub &'a BlockSpace);

impl<'a> LabelledSpace<'a> {
    /// The poses one roll away from `from` in which the block can rest, in the order of
    /// [`Direction::ALL`]. O(1).
    #[inline]
    #[track_caller]
    pub fn rolls(self, from: Labelled) -> impl Iterator<Item = Labelled> + 'a {
        self.moves(from).map(|(_, to)| to)
    }

    /// The poses of [`rolls`](Self::rolls), each with the direction of its roll. O(1).
    #[inline]
    #[track_caller]
    pub fn moves(self, from: Labelled) -> impl Iterator<Item = (Direction, Labelled)> + 'a {
        self.0.moves(from.block).map(move |(way, block)| {
            (way, Labelled { block, orientation: from.orientation.roll(way) })
        })
    }
}

impl Space<Labelled> for LabelledSpace<'_> {
    fn size(&self) -> usize {
        self.0.size() * Orientation::ALL.len()
    }

    #[inline]
    fn index(&self, state: Labelled) -> usize {
        self.0.index(state.block) * Orientation::ALL.len() + state.orientation.index()
    }
}
