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
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Numbers states of type `S` from 0.
///
/// | Space | State |
/// | --- | --- |
/// | a [`Grid`] | a [`State`] on it |
/// | a count `n` | a number below `n` |
/// | `(&space, n)` | a state of `space` and a number below `n`, such as the keys collected |
///
/// ```
/// # use dice_core::{search::Space, Grid, State};
/// let grid = Grid::new(1, 2, vec![(); 2]);
/// assert_eq!((&grid, 3).size(), 2 * 24 * 3);
/// assert_eq!((&grid, 3).index((State::default(), 1)), 2 * 24);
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

impl<S, Inner: Space<S>> Space<(S, usize)> for (&Inner, usize) {
    fn size(&self) -> usize {
        self.0.size() * self.1
    }

    #[inline]
    fn index(&self, (state, layer): (S, usize)) -> usize {
        self.1.index(layer) * self.0.size() + self.0.index(state)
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

/// The least total cost from `start` to a state that `is_goal` accepts, by Dijkstra's algorithm.
/// `next` gives each state with the cost of the move to it. O(m log m) for m moves tried, and
/// eight bytes for each state of `space`. A route that costs `u64::MAX` or more counts as none.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::search;
/// let next = |n| [(n * 2 % 10, 5), ((n + 1) % 10, 1)];
/// assert_eq!(search::cheapest(&10, 1, next, |n| n == 9), Some(8));
/// ```
pub fn cheapest<S: Copy + Ord, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    start: S,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<u64> {
    let mut best = vec![u64::MAX; space.size()];
    best[space.index(start)] = 0;
    let mut heap = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((Reverse(cost), state)) = heap.pop() {
        if cost > best[space.index(state)] {
            continue;
        }
        if is_goal(state) {
            return Some(cost);
        }
        for (to, price) in next(state) {
            let (total, known) = (cost.saturating_add(price), &mut best[space.index(to)]);
            if total < *known {
                *known = total;
                heap.push((Reverse(total), to));
            }
        }
    }
    None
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
