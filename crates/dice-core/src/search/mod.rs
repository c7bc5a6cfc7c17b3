//! Searches for the fewest moves or the least cost. The usual one is [`distance`].
//!
//! Each search takes a space, where to start, and a closure `next` that lists the states one move
//! away. A [`Space`] gives each state a number, so that the search can use arrays and need not
//! hash. A [`Grid`](crate::Grid) is the space of a cube on that grid, and [`Hashed`] serves for any
//! state that has no easy numbering.
//!
//! | To find | By moves | By cost |
//! | --- | --- | --- |
//! | the nearest goal | [`distance`], [`route`] | [`cheapest`], [`cheapest_route`] |
//! | the nearest goal, from several starts | [`distance_from_any`], [`route_from_any`] | [`cheapest_from_any`], [`cheapest_route_from_any`] |
//! | everything, from several starts | [`distances`] | [`costs`] |
//! | a known goal that is far away | [`from_both_ends`], [`route_from_both_ends`] | |
//!
//! A state can be of any type that is `Clone`. The searches clone it for each move, which costs
//! nothing if it is `Copy`, and an allocation if it is a `Vec` or a `String`.
//!
//! # How `next` borrows the board
//!
//! `next` returns an iterator, which outlives the call. An inner closure that uses the argument of
//! `next` must therefore be `move` (or it is error E0373). But `move` would take the board as well
//! (error E0525 or E0507). So first make the board a reference, which can be moved any number of
//! times. In a function that takes `&Grid`, it is one already.
//!
//! ```
//! # use dice_core::{search, Cell, Grid, State};
//! let heights = Grid::new(1, 4, vec![3, 2, 1, 5]);
//! let heights = &heights;
//! let downhill =
//!     |at: State| heights.rolls(at).filter(move |to| heights[to.cell] < heights[at.cell]);
//! let reached = search::distances(heights, [State::start(Cell::new(0, 0))], downhill);
//! assert_eq!(reached.iter().len(), 3);
//! ```

mod both_ends;
mod distance;
mod hashed;
mod nearest;
mod pace;
mod priced;
mod reached;
mod records;
mod seen_bit;
mod space;
mod visits;

pub use self::both_ends::{from_both_ends, route_from_both_ends};
pub use self::distance::{distance, distance_from_any};
pub use self::hashed::Hashed;
pub use self::nearest::{
    cheapest, cheapest_from_any, cheapest_route, cheapest_route_from_any, route, route_from_any,
};
pub(crate) use self::pace::Pace;
pub use self::reached::{costs, distances, Reached};
pub(crate) use self::seen_bit::{SeenBit, WordCount};
pub use self::space::{Cells, Numbered, Orientations, Space};
