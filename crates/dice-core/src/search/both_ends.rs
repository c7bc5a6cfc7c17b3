//! A search that meets in the middle.

use super::space::{Seen, Space};

/// The fewest moves from any of `starts` to any of `goals`, if that is at most `most_moves`.
/// Every move must be one that a move undoes, as a roll is.
///
/// The end with the smaller frontier takes the next step, so where states multiply with depth it
/// meets about the square root of what [`distance`](super::distance) does. Two bits for each state
/// of `space`.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::search;
/// let next = |n| [(n + 1) % 100, (n + 99) % 100];
/// assert_eq!(search::from_both_ends(&100, [0], [40, 70], next, 30), Some(30));
/// assert_eq!(search::from_both_ends(&100, [0], [40, 70], next, 29), None);
/// ```
#[track_caller]
pub fn from_both_ends<S: Copy, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    goals: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    most_moves: usize,
) -> Option<usize> {
    let end = || End { seen: Seen::new(space), frontier: Vec::new() };
    let (mut near, mut far) = (end(), end());
    near.meets(space, starts.into_iter().collect(), &far);
    if far.meets(space, goals.into_iter().collect(), &near) {
        return Some(0);
    }
    // The ends have not met, so a route is longer than their depths together.
    for depths in 0..most_moves {
        if near.frontier.len() > far.frontier.len() {
            std::mem::swap(&mut near, &mut far);
        }
        near.frontier.first()?;
        let mut further = Vec::with_capacity(3 * near.frontier.len());
        for &state in &near.frontier {
            next(state).into_iter().for_each(|to| further.push(to));
        }
        if near.meets(space, further, &far) {
            return Some(depths + 1);
        }
    }
    None
}

struct End<S> {
    seen: Seen,
    frontier: Vec<S>,
}

impl<S: Copy> End<S> {
    /// Makes the new ones of `states` its frontier, unless the other end has one of them.
    #[track_caller]
    fn meets(&mut self, space: &impl Space<S>, mut states: Vec<S>, other: &End<S>) -> bool {
        let mut new = 0;
        for at in 0..states.len() {
            let index = space.index(states[at]);
            if other.seen.holds(index) {
                return true;
            }
            // Always written, and kept only if new: with no branch, the tables' reads overlap.
            states[new] = states[at];
            new += usize::from(self.seen.insert(space, index));
        }
        states.truncate(new);
        self.frontier = states;
        false
    }
}
