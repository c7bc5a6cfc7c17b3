//! Searches that stop at the nearest goal, and give the route to it or its cost.

use super::priced::Priced;
use super::records::LeastCosts;
use super::space::Space;
use super::visits::{explore, explore_by_cost, route_to};
use std::collections::BinaryHeap;

/// Like [`distance`](super::distance), but gives the states of a shortest route, both ends
/// included. It also keeps every state reached, with a link to its parent.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::{search::{self, Cells}, Cell, Grid};
/// let maze = Grid::from_lines(["S#G", "..."]);
/// let next = |at| maze.neighbours(at).filter(|&to| maze[to] != b'#');
/// let route = search::route(&Cells(&maze), Cell::new(0, 0), next, |at| maze[at] == b'G').unwrap();
/// let rows: Vec<usize> = route.iter().map(|cell| cell.row()).collect();
/// assert_eq!(rows, [0, 1, 1, 1, 0]);
/// ```
#[track_caller]
pub fn route<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    next: impl FnMut(S) -> Next,
    is_goal: impl FnMut(S) -> bool,
) -> Option<Vec<S>> {
    route_from_any(space, Some(start), next, is_goal)
}

/// Like [`route`], but from whichever of `starts` is nearest to a goal. The route begins with that
/// start.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::search;
/// let route = search::route_from_any(&10, [0, 6], |n| [(n + 1) % 10], |n| n == 8);
/// assert_eq!(route, Some(vec![6, 7, 8]));
/// ```
#[track_caller]
pub fn route_from_any<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<Vec<S>> {
    let explored = explore(space, starts, next, |state| is_goal(state.clone()));
    Some(route_to(&explored.visits, explored.goal?))
}

/// The least total cost from `start` to a state that `is_goal` accepts, by Dijkstra's algorithm.
/// `next` gives each state with the cost of the move to it. O(m log m) for m moves tried, and
/// eight bytes for each state of `space`. A route that costs `u64::MAX` or more counts as none.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::{search, Cell, Die, Face, Grid, State};
/// // A roll costs the number that lands on the board. South lands 2, and then east lands 3.
/// let board = Grid::filled(2, 2, ());
/// let price = |at: State| u64::from(*Die::STANDARD.at(at.orientation, Face::Bottom));
/// let next = |at| board.rolls(at).map(|to| (to, price(to)));
/// let start = State::start(Cell::new(0, 0));
/// assert_eq!(search::cheapest(&board, start, next, |at| at.cell == Cell::new(1, 1)), Some(5));
/// ```
#[track_caller]
pub fn cheapest<S: Clone, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    start: S,
    next: impl FnMut(S) -> Next,
    is_goal: impl FnMut(S) -> bool,
) -> Option<u64> {
    cheapest_from_any(space, Some(start), next, is_goal)
}

/// Like [`cheapest`], but from whichever of `starts` gives the least cost.
///
/// # Panics
/// If a state is outside `space`.
#[track_caller]
pub fn cheapest_from_any<S: Clone, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<u64> {
    let mut least = LeastCosts::new(space);
    let mut heap = BinaryHeap::new();
    for state in starts {
        if least.improve(space, space.index(state.clone()), 0) {
            heap.push(Priced { cost: 0, state });
        }
    }
    while let Some(Priced { cost, state }) = heap.pop() {
        if cost > least.get(space.index(state.clone())) {
            continue;
        }
        if is_goal(state.clone()) {
            return Some(cost);
        }
        for (to, price) in next(state) {
            let total = cost.saturating_add(price);
            if least.improve(space, space.index(to.clone()), total) {
                heap.push(Priced { cost: total, state: to });
            }
        }
    }
    None
}

/// The least total cost from `start` to a state that `is_goal` accepts, and the states of a
/// route that costs so much, both ends included. `next` gives each state with the cost of the move
/// to it. O(m log m) for m moves tried. A route that costs `u64::MAX` or more counts as none.
///
/// It stops at the first goal. So it ends on an endless board too, if a goal can be reached and
/// only finitely many states are as cheap.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::{search::{self, Hashed}, Die, Direction, Face, Point};
/// // On an endless floor, a roll costs the number that lands on it.
/// let next = |(at, die): (Point, Die<u8>)| {
///     Direction::ALL.map(|way| {
///         let rolled = die.roll(way);
///         ((at.step(way), rolled), u64::from(rolled[Face::Bottom]))
///     })
/// };
/// let start = (Point::new(0, 0), Die::STANDARD);
/// let is_goal = |(at, _)| at == Point::new(1, 1);
/// let (cost, route) = search::cheapest_route(&Hashed::new(), start, next, is_goal).unwrap();
/// assert_eq!((cost, route.len()), (5, 3));
/// ```
#[track_caller]
pub fn cheapest_route<S: Clone, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    start: S,
    next: impl FnMut(S) -> Next,
    is_goal: impl FnMut(S) -> bool,
) -> Option<(u64, Vec<S>)> {
    cheapest_route_from_any(space, Some(start), next, is_goal)
}

/// Like [`cheapest_route`], but from whichever of `starts` gives the least cost. The route begins
/// with that start.
///
/// # Panics
/// If a state is outside `space`.
#[track_caller]
pub fn cheapest_route_from_any<S: Clone, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<(u64, Vec<S>)> {
    let (explored, totals) = explore_by_cost(space, starts, next, |state| is_goal(state.clone()));
    let goal = explored.goal?;
    Some((totals[goal], route_to(&explored.visits, goal)))
}
