//! Ways to number states.

use super::pace::Pace;
use super::seen_bit::{SeenBit, WordCount};
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// Gives each state of type `S` a number from 0, by which a search keeps its tables.
///
/// | Space | State |
/// | --- | --- |
/// | a [`Grid`] | a [`State`] on it |
/// | a count `n` | a number below `n` |
/// | [`Cells`] | a [`Cell`] of a grid |
/// | [`Orientations`] | an [`Orientation`] |
/// | [`Numbered`] | anything that a closure can number |
/// | [`Hashed`](super::Hashed) | anything that can be hashed, where no numbering would fit |
/// | `(&space, n)` | a state of `space` and a number below `n`, such as the keys collected |
///
/// # Panics
/// If the `space` of `(&space, n)` grows, as a [`Hashed`](super::Hashed) does: its layers would
/// overlap. Hash the whole pair instead.
///
/// ```
/// # use dice_core::{search, Cell, Grid, State};
/// // The goal counts only after the key is taken, so a state is in layer 0 or, with the key, in 1.
/// let lane = &Grid::new(1, 4, b"K.SG".to_vec());
/// let next = |(at, keys): (State, usize)| {
///     lane.rolls(at).map(move |to| (to, if lane[to.cell] == b'K' { 1 } else { keys }))
/// };
/// let start = (State::start(Cell::new(0, 2)), 0);
/// let is_goal = |(at, keys): (State, usize)| keys == 1 && lane[at.cell] == b'G';
/// assert_eq!(search::distance(&(lane, 2), start, next, is_goal), Some(5));
/// ```
pub trait Space<S> {
    /// How many numbers there are. It may grow as states are numbered.
    fn size(&self) -> usize;
    /// The number of `state`: below [`size`](Self::size), and different from every other state's.
    #[track_caller]
    fn index(&self, state: S) -> usize;

    // The methods below let this crate's spaces speed up a search. They are no part of the
    // interface: no other crate can name what they return.

    /// How large a table [`seen_bit`](Self::seen_bit) needs.
    #[doc(hidden)]
    fn seen_words(&self) -> WordCount {
        WordCount(self.size().div_ceil(32))
    }

    /// Where a search notes that it has seen `state`.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    fn seen_bit(&self, state: S) -> SeenBit {
        SeenBit::of_number(self.index(state))
    }

    /// The fastest way for a search to go through the moves.
    #[doc(hidden)]
    #[inline]
    fn pace(&self) -> Pace<'_, S> {
        Pace::OneByOne
    }
}

impl Space<usize> for usize {
    fn size(&self) -> usize {
        *self
    }

    #[inline]
    fn index(&self, state: usize) -> usize {
        if state >= *self {
            outside_the_space(state, *self);
        }
        state
    }
}

/// Panics for a number outside the space. It stands apart, so that preparing the message costs a
/// search nothing.
#[cold]
#[track_caller]
fn outside_the_space(number: usize, size: usize) -> ! {
    panic!("the state is outside the space: its number is {}, but the size is {}", number, size)
}

impl<T> Space<State> for Grid<T> {
    fn size(&self) -> usize {
        self.height() * self.width() * 24
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        self.offset(state.cell) * 24 + state.orientation.index()
    }

    fn seen_words(&self) -> WordCount {
        WordCount(self.values().len())
    }

    /// A whole word for each cell wastes a quarter of the bits, and makes a search a tenth faster.
    #[inline]
    fn seen_bit(&self, state: State) -> SeenBit {
        SeenBit { word: self.offset(state.cell), bit: state.orientation.index() as u32 }
    }

    #[inline]
    fn pace(&self) -> Pace<'_, State> {
        Pace::Unrolled
    }
}

impl<S, Inner: Space<S>> Space<(S, usize)> for (&Inner, usize) {
    fn size(&self) -> usize {
        self.0.size() * self.1
    }

    #[inline]
    fn index(&self, (state, layer): (S, usize)) -> usize {
        let layer_size = self.0.size();
        let index = self.1.index(layer) * layer_size + self.0.index(state);
        assert!(self.0.size() == layer_size, "a space that grows has no layers; hash the pair");
        index
    }
}

/// The cells of a grid, with no cube on them.
///
/// ```
/// # use dice_core::{search::{self, Cells}, Cell, Grid};
/// let grid = Grid::filled(2, 3, ());
/// let is_corner = |cell| cell == Cell::new(1, 2);
/// let next = |at| grid.neighbours(at);
/// let moves = search::distance(&Cells(&grid), Cell::new(0, 0), next, is_corner);
/// assert_eq!(moves, Some(3));
/// ```
pub struct Cells<'a, T>(pub &'a Grid<T>);

impl<T> Space<Cell> for Cells<'_, T> {
    fn size(&self) -> usize {
        self.0.height() * self.0.width()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        self.0.offset(cell)
    }

    #[inline]
    fn pace(&self) -> Pace<'_, Cell> {
        Pace::Unrolled
    }
}

/// The 24 orientations, with no board under them.
///
/// ```
/// # use dice_core::{search::{self, Orientations}, Direction, Orientation};
/// let rolls = |turned: Orientation| Direction::ALL.map(|way| turned.roll(way));
/// let reached = search::distances(&Orientations, [Orientation::IDENTITY], rolls);
/// assert_eq!(reached.iter().map(|(_, rolls)| rolls).max(), Some(4));
/// ```
pub struct Orientations;

impl Space<Orientation> for Orientations {
    fn size(&self) -> usize {
        Orientation::ALL.len()
    }

    #[inline]
    fn index(&self, orientation: Orientation) -> usize {
        orientation.index()
    }
}

/// A space of states of your own: how many numbers there are, and a closure that gives each state
/// one. States that share a number count as the same.
///
/// ```
/// # use dice_core::search::{self, Numbered};
/// let clock = Numbered(24 * 60, |(hour, minute): (usize, usize)| 60 * hour + minute);
/// let next = |(hour, minute)| [((hour + 1) % 24, minute), (hour, (minute + 1) % 60)];
/// assert_eq!(search::distance(&clock, (23, 58), next, |time| time == (0, 0)), Some(3));
/// ```
pub struct Numbered<F>(pub usize, pub F);

impl<S, F: Fn(S) -> usize> Space<S> for Numbered<F> {
    fn size(&self) -> usize {
        self.0
    }

    #[inline]
    fn index(&self, state: S) -> usize {
        self.0.index((self.1)(state))
    }
}
