//! Searches over states that a [`Space`] numbers densely, so that nothing is hashed.
//!
//! Each takes the start and a closure that lists the states one move away.
//!
//! ```
//! # use dice_core::{search, Cell, Grid, State};
//! let grid = Grid::new(2, 2, vec![(); 4]);
//! let start = State::start(Cell::new(0, 0));
//! let back = |state: State| state.cell == start.cell && state != start;
//! assert_eq!(search::distance(&grid, start, |state| grid.rolls(state), back), Some(4));
//! ```

use crate::grid::{Grid, State};
use std::collections::VecDeque;

/// Numbers states of type `S` from 0. A [`Grid`] does it for a [`State`], and a count `n` for
/// the numbers `0..n`. Implement it when a state holds more, such as keys collected.
///
/// ```
/// # use dice_core::{search::Space, Grid, State};
/// struct WithKey(Grid<u8>);
/// impl Space<(State, bool)> for WithKey {
///     fn size(&self) -> usize {
///         2 * self.0.size()
///     }
///     fn index(&self, (state, key): (State, bool)) -> usize {
///         2 * self.0.index(state) + usize::from(key)
///     }
/// }
/// assert_eq!(WithKey(Grid::new(1, 2, vec![0, 0])).size(), 2 * 2 * 24);
/// ```
pub trait Space<S> {
    /// How many numbers there are.
    fn size(&self) -> usize;
    /// The number of `state`: below [`size`](Self::size), and no other state's.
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

/// The fewest moves from `start` to a state that `is_goal` accepts, by breadth-first search.
/// O(moves tried), and one bit for each state of `space`.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::search;
/// assert_eq!(search::distance(&10, 1, |n| [n * 2 % 10, (n + 1) % 10], |n| n == 9), Some(4));
/// ```
pub fn distance<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<usize> {
    let mut is_new = first_visits(space);
    is_new(start);
    let mut queue = VecDeque::from([start]);
    let mut moves = 0;
    while !queue.is_empty() {
        for _ in 0..queue.len() {
            let state = queue.pop_front()?;
            if is_goal(state) {
                return Some(moves);
            }
            for to in next(state) {
                if is_new(to) {
                    queue.push_back(to);
                }
            }
        }
        moves += 1;
    }
    None
}

/// Like [`distance`], but gives the states of a shortest route, both ends included.
/// It also keeps every state reached, with a link to its parent.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::search;
/// let route = search::route(&10, 1, |n| [n * 2 % 10, (n + 1) % 10], |n| n == 9);
/// assert_eq!(route, Some(vec![1, 2, 4, 8, 9]));
/// ```
pub fn route<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<Vec<S>> {
    let mut is_new = first_visits(space);
    is_new(start);
    let mut queue = vec![(start, 0)];
    let mut head = 0;
    while !is_goal(queue.get(head)?.0) {
        let fresh = next(queue[head].0).into_iter().filter(|&to| is_new(to));
        queue.extend(fresh.map(|to| (to, head)));
        head += 1;
    }
    let back = std::iter::successors(Some(head), |&at| (at > 0).then(|| queue[at].1));
    let mut route: Vec<S> = back.map(|at| queue[at].0).collect();
    route.reverse();
    Some(route)
}

/// A test that holds only the first time that it is given a state.
fn first_visits<S>(space: &impl Space<S>) -> impl FnMut(S) -> bool + '_ {
    let mut seen = vec![0u64; space.size().div_ceil(64)];
    move |state| {
        let index = space.index(state);
        let (word, bit) = (&mut seen[index / 64], 1 << (index % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
