//! The moves of a search from both ends, and the check that each can be undone.

use crate::search::Space;
use std::marker::PhantomData;

pub const ONE_WAY: &str = "a move cannot be undone, so the search cannot run from both ends";

/// The states and the moves between them, as the caller gave them.
pub struct Graph<'a, S, Numbering, F> {
    pub space: &'a Numbering,
    next: F,
    states: PhantomData<S>,
}

impl<'a, S, Numbering, F, Next> Graph<'a, S, Numbering, F>
where
    S: Clone,
    Numbering: Space<S>,
    F: FnMut(S) -> Next,
    Next: IntoIterator<Item = S>,
{
    pub fn new(space: &'a Numbering, next: F) -> Self {
        Graph { space, next, states: PhantomData }
    }

    /// Adds to `further` the states one move on from each of `states`, with repeats.
    pub fn add_states_after(&mut self, states: &[S], further: &mut Vec<S>) {
        for state in states {
            (self.next)(state.clone()).into_iter().for_each(|to| further.push(to));
        }
    }

    /// The states beside `goals` that have a move into one. A goal inside a wall has moves out of
    /// it, but none of these.
    #[track_caller]
    pub fn states_that_enter(&mut self, goals: &[S]) -> Vec<S> {
        let mut entering = Vec::new();
        for goal in goals {
            for beside in (self.next)(goal.clone()) {
                if self.has_move(&beside, goal) {
                    entering.push(beside);
                }
            }
        }
        entering
    }

    #[track_caller]
    pub fn has_move(&mut self, from: &S, to: &S) -> bool {
        let wanted = self.space.index(to.clone());
        for state in (self.next)(from.clone()) {
            if self.space.index(state) == wanted {
                return true;
            }
        }
        false
    }

    /// Panics unless every move out of `states` can be undone.
    #[track_caller]
    pub fn assert_undoable(&mut self, states: &[S]) {
        for from in states {
            for to in (self.next)(from.clone()) {
                assert!(
                    self.has_move(&to, from),
                    "{}: state number {} leads to number {}, but not back",
                    ONE_WAY,
                    self.space.index(from.clone()),
                    self.space.index(to)
                );
            }
        }
    }
}
