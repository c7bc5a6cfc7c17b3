//! A state in a heap that gives the cheapest first.

use std::cmp::Ordering;

/// A state and the cost of reaching it. It is ordered by the cost alone, with the cheapest as the
/// greatest, so the state needs no order of its own.
pub struct Priced<S> {
    pub cost: u64,
    pub state: S,
}

impl<S> Ord for Priced<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.cmp(&self.cost)
    }
}

impl<S> PartialOrd for Priced<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S> PartialEq for Priced<S> {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

impl<S> Eq for Priced<S> {}
