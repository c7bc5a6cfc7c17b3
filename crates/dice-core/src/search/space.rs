//! Ways to number states, and the tables that a search keeps by those numbers.

use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// Numbers states of type `S` from 0.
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
/// # use dice_core::{search::Space, Grid, State};
/// let grid = Grid::new(1, 2, vec![(); 2]);
/// assert_eq!((&grid, 3).size(), 2 * 24 * 3);
/// assert_eq!((&grid, 3).index((State::default(), 1)), 2 * 24);
/// ```
pub trait Space<S> {
    /// How many numbers there are. It may grow as states are numbered.
    fn size(&self) -> usize;
    /// The number of `state`: below [`size`](Self::size), and no other state's.
    #[track_caller]
    fn index(&self, state: S) -> usize;
}

impl Space<usize> for usize {
    fn size(&self) -> usize {
        *self
    }

    #[inline]
    fn index(&self, state: usize) -> usize {
        assert!(state < *self, "the state is outside the space");
        state
    }
}

impl<T> Space<State> for Grid<T> {
    fn size(&self) -> usize {
        self.height() * self.width() * 24
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        self.offset(state.cell) * 24 + state.orientation.index()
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
/// let moves = search::distance(&Cells(&grid), Cell::new(0, 0), |at| grid.neighbours(at), is_corner);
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

/// States of your own: how many numbers there are, and a closure that gives each state one.
/// States that share a number count as the same.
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

/// The least cost found so far for each number of a space.
pub struct Best(Vec<u64>);

impl Best {
    pub fn new<S>(space: &impl Space<S>) -> Best {
        Best(vec![u64::MAX; space.size()])
    }

    #[inline]
    pub fn cost(&self, index: usize) -> u64 {
        self.0[index]
    }

    /// Keeps `cost` if it is the least so far, and tells whether it was.
    #[inline]
    #[track_caller]
    pub fn improve<S>(&mut self, space: &impl Space<S>, index: usize, cost: u64) -> bool {
        if index >= self.0.len() {
            self.0.resize(space.size(), u64::MAX);
        }
        let known = &mut self.0[index];
        if cost >= *known {
            return false;
        }
        *known = cost;
        true
    }
}

/// A bit for each number of a space.
pub struct Seen(Vec<u64>);

impl Seen {
    pub fn new<S>(space: &impl Space<S>) -> Seen {
        Seen(vec![0; space.size().div_ceil(64)])
    }

    #[inline]
    pub fn holds(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// Whether it is new.
    #[inline]
    #[track_caller]
    pub fn insert<S>(&mut self, space: &impl Space<S>, index: usize) -> bool {
        if index / 64 >= self.0.len() {
            self.0.resize(space.size().div_ceil(64), 0);
        }
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
