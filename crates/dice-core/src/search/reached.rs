//! Searches that go everywhere, and keep all that they find.

use super::space::{Best, Seen, Space};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A state, and the place in the list of visits of the one before it. A start has its own.
type Visit<S> = (S, usize);

/// Every state that a search reached, with its distance or cost and a best route to it.
///
/// It borrows the space, so one that is built on the spot needs a `let` of its own.
///
/// ```
/// # use dice_core::{search::{self, Cells}, Cell, Grid};
/// let board = Grid::new(1, 4, b"..#.".to_vec());
/// let next = |at| board.neighbours(at).filter(|&to| board[to] == b'.');
/// let cells = Cells(&board);
/// let reached = search::distances(&cells, [Cell::new(0, 0)], next);
/// assert_eq!([1, 3].map(|column| reached.get(Cell::new(0, column))), [Some(1), None]);
/// ```
pub struct Reached<'a, S, Cost> {
    space: &'a dyn Space<S>,
    visits: Vec<Visit<S>>,
    costs: Vec<Cost>,
    /// By a state's number: one more than its place in `visits`, or 0.
    places: Vec<u32>,
}

impl<'a, S: Copy, Cost: Copy> Reached<'a, S, Cost> {
    fn new(space: &'a impl Space<S>, visits: Vec<Visit<S>>, costs: Vec<Cost>) -> Self {
        let mut places = vec![0; space.size()];
        visits.iter().zip(1..).for_each(|(visit, place)| places[space.index(visit.0)] = place);
        Reached { space, visits, costs, places }
    }

    /// The distance or cost of `state` from the nearest start, if it was reached. O(1).
    ///
    /// # Panics
    /// If `state` is outside the space.
    ///
    /// ```
    /// let reached = dice_core::search::distances(&10, [0], |n| [(n + 2) % 10]);
    /// assert_eq!([reached.get(6), reached.get(7)], [Some(3), None]);
    /// ```
    #[track_caller]
    pub fn get(&self, state: S) -> Option<Cost> {
        Some(self.costs[self.place(state)?])
    }

    /// A best route from a start to `state`, both included. O(its length).
    ///
    /// # Panics
    /// If `state` is outside the space.
    ///
    /// ```
    /// let reached = dice_core::search::distances(&10, [0, 5], |n| [(n + 1) % 10]);
    /// assert_eq!(reached.route(7), Some(vec![5, 6, 7]));
    /// ```
    #[track_caller]
    pub fn route(&self, state: S) -> Option<Vec<S>> {
        Some(route_to(&self.visits, self.place(state)?))
    }

    /// Each state with its distance or cost, the nearest first. O(1) each.
    ///
    /// ```
    /// let reached = dice_core::search::distances(&9, [0], |n| [(n + 3) % 9]);
    /// assert_eq!(reached.iter().collect::<Vec<_>>(), [(0, 0), (3, 1), (6, 2)]);
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, Cost)> + ExactSizeIterator + '_ {
        self.visits.iter().zip(&self.costs).map(|(visit, &cost)| (visit.0, cost))
    }

    #[track_caller]
    fn place(&self, state: S) -> Option<usize> {
        (*self.places.get(self.space.index(state))? as usize).checked_sub(1)
    }
}

/// The fewest moves from any of `starts` to every state, by breadth-first search.
/// O(moves tried), and four bytes for each state of `space`.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// let reached = dice_core::search::distances(&10, [1, 3], |n| [n * 2 % 10]);
/// assert_eq!(reached.get(6), Some(1));
/// ```
#[track_caller]
pub fn distances<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
) -> Reached<'_, S, usize> {
    let (visits, _) = breadth_first(space, starts, next, |_| false);
    let mut moves = Vec::with_capacity(visits.len());
    for &(_, parent) in &visits {
        moves.push(moves.get(parent).map_or(0, |before| before + 1));
    }
    Reached::new(space, visits, moves)
}

/// The least total cost from any of `starts` to every state, by Dijkstra's algorithm. `next` gives
/// each state with the cost of the move to it. O(m log m) for m moves tried, and twelve bytes for
/// each state of `space`. A route that costs `u64::MAX` or more counts as none.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// let reached = dice_core::search::costs(&10, [1], |n| [(n * 2 % 10, 3), ((n + 1) % 10, 1)]);
/// assert_eq!((reached.get(8), reached.route(8)), (Some(6), Some(vec![1, 2, 3, 4, 8])));
/// ```
#[track_caller]
pub fn costs<S: Copy, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
) -> Reached<'_, S, u64> {
    let mut best = Best::new(space);
    // The heap holds places in `offers`, so that states need no order.
    let (mut offers, mut heap) = (Vec::new(), BinaryHeap::new());
    for start in starts {
        if best.improve(space, space.index(start), 0) {
            heap.push(Reverse((0u64, offers.len())));
            offers.push((start, None));
        }
    }
    let (mut visits, mut totals) = (Vec::new(), Vec::new());
    while let Some(Reverse((cost, offer))) = heap.pop() {
        let ((state, parent), place) = (offers[offer], visits.len());
        if cost > best.cost(space.index(state)) {
            continue;
        }
        visits.push((state, parent.unwrap_or(place)));
        totals.push(cost);
        for (to, price) in next(state) {
            let total = cost.saturating_add(price);
            if best.improve(space, space.index(to), total) {
                heap.push(Reverse((total, offers.len())));
                offers.push((to, Some(place)));
            }
        }
    }
    Reached::new(space, visits, totals)
}

/// The visits in order, and the place of the first goal, where it stops.
#[track_caller]
pub fn breadth_first<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> (Vec<Visit<S>>, Option<usize>) {
    let (mut seen, mut visits) = (Seen::new(space), Vec::new());
    for start in starts {
        if seen.insert(space, space.index(start)) {
            visits.push((start, visits.len()));
        }
    }
    let mut place = 0;
    while let Some(&(state, _)) = visits.get(place) {
        if is_goal(state) {
            return (visits, Some(place));
        }
        for to in next(state) {
            if seen.insert(space, space.index(to)) {
                visits.push((to, place));
            }
        }
        place += 1;
    }
    (visits, None)
}

pub fn route_to<S: Copy>(visits: &[Visit<S>], place: usize) -> Vec<S> {
    let back =
        std::iter::successors(Some(place), |&at| Some(visits[at].1).filter(|&parent| parent != at));
    let mut route: Vec<S> = back.map(|at| visits[at].0).collect();
    route.reverse();
    route
}
