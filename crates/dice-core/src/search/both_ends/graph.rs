//! The moves of a search from both ends, and the check that they can be undone.
//!
//! The move by which a state was reached is checked when the search goes on from that state, since
//! it must list the state's moves then anyway.

use crate::search::Space;
use std::marker::PhantomData;

/// A state that an end has reached.
pub struct Step<S> {
    pub state: S,
    /// Its number in the space, and that of the state from which it was first reached. A start or a
    /// goal comes from itself.
    pub number: usize,
    pub came_from: usize,
}

/// The states and the moves between them, as the caller gave them.
pub struct Graph<'a, S, Numbering, F> {
    space: &'a Numbering,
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

    /// The starts or the goals, as steps.
    #[track_caller]
    pub fn first_steps(&self, states: impl IntoIterator<Item = S>) -> Vec<Step<S>> {
        let mut steps = Vec::new();
        for state in states {
            let number = self.space.index(state.clone());
            steps.push(Step { state, number, came_from: number });
        }
        steps
    }

    /// Adds to `further` the steps one move on from each of `steps`, with repeats. If they
    /// `must_lead_back`, it panics at one that has no move to where it came from.
    #[track_caller]
    pub fn add_steps_after(
        &mut self,
        steps: &[Step<S>],
        must_lead_back: bool,
        further: &mut Vec<Step<S>>,
    ) {
        for from in steps {
            let mut leads_back = false;
            for state in (self.next)(from.state.clone()) {
                let number = self.space.index(state.clone());
                further.push(Step { state, number, came_from: from.number });
                // The way back is never new. It is dropped again, which needs no branch.
                let is_back = number == from.came_from;
                further.truncate(further.len() - usize::from(is_back));
                leads_back |= is_back;
            }
            if must_lead_back && !leads_back {
                one_way(from);
            }
        }
    }

    /// The steps beside `goals` that have a move into one. A goal inside a wall has moves out of
    /// it, but none of these.
    #[track_caller]
    pub fn steps_that_enter(&mut self, goals: &[Step<S>]) -> Vec<Step<S>> {
        let mut beside = Vec::new();
        self.add_steps_after(goals, false, &mut beside);
        beside.retain(|step| self.leads_back(step));
        beside
    }

    /// Whether `step` has a move to where it came from.
    pub fn leads_back(&mut self, step: &Step<S>) -> bool {
        let space = self.space;
        (self.next)(step.state.clone()).into_iter().any(|to| space.index(to) == step.came_from)
    }
}

/// Panics for a step that does not lead back.
#[cold]
#[track_caller]
pub fn one_way<S>(step: &Step<S>) -> ! {
    panic!(
        "a move cannot be undone: state number {} leads to number {}, but not back. A search from \
         both ends needs the inverse of each move among the moves, and `search::distance` does not",
        step.came_from, step.number
    )
}
