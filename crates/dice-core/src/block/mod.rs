//! A block with sides of any lengths, which tips over its edges as in Bloxorz.
//!
//! A [`Block`] rolls and tells which cells it covers. [`BlockSpace`] works out where on a board it
//! can rest, and is the space in which to search. If its faces have labels, take [`Labelled`] and
//! [`LabelledSpace`] as well.
//!
//! ```
//! use dice_core::block::{Block, BlockSpace};
//! use dice_core::{search, Cell, Grid};
//!
//! // A block of 1 x 1 x 2 stands in the west of a lane, and must stand in the east.
//! let floor = Grid::filled(1, 7, true);
//! let start = Block::new(Cell::new(0, 0), 1, 1, 2);
//! let goal = Block::new(Cell::new(0, 6), 1, 1, 2);
//! let space = BlockSpace::new(&floor, start, |&is_firm, _height| is_firm);
//! let rolls = search::distance(&space, start, |block| space.rolls(block), |block| block == goal);
//! assert_eq!(rolls, Some(4));
//! ```

mod cuboid;
mod labelled;
mod lie;
mod place;
mod space;

pub use self::cuboid::Block;
pub use self::labelled::{Labelled, LabelledSpace};
pub use self::place::Place;
pub use self::space::BlockSpace;
