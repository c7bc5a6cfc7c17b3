//! Searches that stop at the nearest goal.

use super::reached::{breadth_first, route_to};
use super::space::{Best, Seen, Space};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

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
#[track_caller]
pub fn distance<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<usize> {
    let mut seen = Seen::new(space);
    seen.insert(space, space.index(start));
    let mut queue = VecDeque::from([start]);
    let mut moves = 0;
    while !queue.is_empty() {
        for _ in 0..queue.len() {
            let state = queue.pop_front()?;
            if is_goal(state) {
                return Some(moves);
            }
            for to in next(state) {
                if seen.insert(space, space.index(to)) {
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
#[track_caller]
pub fn route<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    next: impl FnMut(S) -> Next,
    is_goal: impl FnMut(S) -> bool,
) -> Option<Vec<S>> {
    let (visits, goal) = breadth_first(space, Some(start), next, is_goal);
    Some(route_to(&visits, goal?))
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
#[track_caller]
pub fn cheapest<S: Copy + Ord, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    start: S,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<u64> {
    let mut best = Best::new(space);
    best.improve(space, space.index(start), 0);
    let mut heap = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((Reverse(cost), state)) = heap.pop() {
        if cost > best.cost(space.index(state)) {
            continue;
        }
        if is_goal(state) {
            return Some(cost);
        }
        for (to, price) in next(state) {
            let total = cost.saturating_add(price);
            if best.improve(space, space.index(to), total) {
                heap.push((Reverse(total), to));
            }
        }
    }
    None
}
