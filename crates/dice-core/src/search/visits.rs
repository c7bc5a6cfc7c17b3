//! The list of states that a search has visited, from which a route is read backwards.

use super::records::{LeastCosts, Seen};
use super::space::Space;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A state that a search has reached by a best route.
pub struct Visit<S> {
    pub state: S,
    /// The place in the list of the visit that this one was reached from. A start has no such
    /// visit, and holds its own place instead.
    pub parent: usize,
}

/// The states from a start to the visit at `place`, both included.
pub fn route_to<S: Clone>(visits: &[Visit<S>], mut place: usize) -> Vec<S> {
    let mut route = vec![visits[place].state.clone()];
    while visits[place].parent != place {
        place = visits[place].parent;
        route.push(visits[place].state.clone());
    }
    route.reverse();
    route
}

/// What a search has found by the time that it stops.
pub struct Explored<S> {
    /// Every visit, the nearest first.
    pub visits: Vec<Visit<S>>,
    /// The place in `visits` of the goal at which the search stopped.
    pub goal: Option<usize>,
}

/// A breadth-first search that keeps every visit.
#[track_caller]
pub fn explore<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Explored<S> {
    let mut seen = Seen::new(space);
    let mut visits = Vec::new();
    for start in starts {
        if seen.insert(space, space.seen_bit(start.clone())) {
            visits.push(Visit { state: start, parent: visits.len() });
        }
    }
    let mut place = 0;
    while let Some(Visit { state, .. }) = visits.get(place) {
        if is_goal(state) {
            return Explored { visits, goal: Some(place) };
        }
        for to in next(state.clone()) {
            if seen.insert(space, space.seen_bit(to.clone())) {
                visits.push(Visit { state: to, parent: place });
            }
        }
        place += 1;
    }
    Explored { visits, goal: None }
}

/// A way to reach a state, which becomes a visit unless a cheaper way is found first.
#[derive(Clone)]
struct Offer<S> {
    state: S,
    /// The place of the visit that it comes from. A start has none.
    parent: Option<usize>,
}

/// Dijkstra's algorithm, which keeps every visit. It also gives the total cost of each.
#[track_caller]
pub fn explore_by_cost<S: Clone, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(&S) -> bool,
) -> (Explored<S>, Vec<u64>) {
    let mut least = LeastCosts::new(space);
    let mut offers = Vec::new();
    // The heap holds a cost and a place in `offers`, so that the states need not be `Ord`.
    let mut heap = BinaryHeap::new();
    for start in starts {
        if least.improve(space, space.index(start.clone()), 0) {
            heap.push(Reverse((0u64, offers.len())));
            offers.push(Offer { state: start, parent: None });
        }
    }
    let mut visits = Vec::new();
    let mut totals = Vec::new();
    while let Some(Reverse((cost, offer))) = heap.pop() {
        let Offer { state, parent } = offers[offer].clone();
        if cost > least.get(space.index(state.clone())) {
            continue;
        }
        let place = visits.len();
        visits.push(Visit { state: state.clone(), parent: parent.unwrap_or(place) });
        totals.push(cost);
        if is_goal(&state) {
            return (Explored { visits, goal: Some(place) }, totals);
        }
        for (to, price) in next(state) {
            let total = cost.saturating_add(price);
            if least.improve(space, space.index(to.clone()), total) {
                heap.push(Reverse((total, offers.len())));
                offers.push(Offer { state: to, parent: Some(place) });
            }
        }
    }
    (Explored { visits, goal: None }, totals)
}
