//! One end of a search from both ends. A level is the states that are equally far from that end.

use super::graph::Graph;
use super::marks::{Marks, Side};
use crate::search::Space;

/// How many states are moved at once. Their moves stay in the fastest cache, and the search stops
/// soon after it has met the other end.
const BATCH: usize = 128;

/// Which of its levels an end holds on to.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    NewestLevel,
    EveryLevel,
}

/// The part of the search that spreads from the starts, or the part that spreads from the goals.
pub struct End<S> {
    side: Side,
    /// The states after each number of moves, or only after the greatest.
    pub levels: Vec<Vec<S>>,
    /// How many levels there have been, kept or not.
    level_count: usize,
    keep: Keep,
}

impl<S: Clone> End<S> {
    pub fn new(side: Side, keep: Keep) -> End<S> {
        End { side, levels: Vec::new(), level_count: 0, keep }
    }

    /// The number of moves that lead to the newest level.
    pub fn depth(&self) -> usize {
        self.level_count - 1
    }

    pub fn newest(&self) -> &[S] {
        &self.levels[self.levels.len() - 1]
    }

    /// Makes a level of those of `states` that are new. If the other end has seen one of them, it
    /// stops there and gives that state.
    #[track_caller]
    pub fn add_level(
        &mut self,
        space: &impl Space<S>,
        marks: &mut Marks,
        mut states: Vec<S>,
    ) -> Option<S> {
        let meeting = self.keep_new(space, marks, &mut states, 0);
        self.push(states);
        meeting
    }

    /// Like [`add_level`](Self::add_level), with the states one move on from the newest level.
    #[track_caller]
    pub fn spread<Next: IntoIterator<Item = S>>(
        &mut self,
        graph: &mut Graph<S, impl Space<S>, impl FnMut(S) -> Next>,
        marks: &mut Marks,
    ) -> Option<S> {
        self.debug_check_undoable(graph);
        let mut level = Vec::with_capacity(2 * self.newest().len());
        let mut meeting = None;
        for batch in self.newest().chunks(BATCH) {
            let first_of_batch = level.len();
            graph.add_states_after(batch, &mut level);
            meeting = self.keep_new(graph.space, marks, &mut level, first_of_batch);
            if meeting.is_some() {
                break;
            }
        }
        self.push(level);
        meeting
    }

    /// In a debug build, checks the moves out of the newest level, unless that level is the starts
    /// or the goals.
    #[track_caller]
    pub fn debug_check_undoable<Next: IntoIterator<Item = S>>(
        &self,
        graph: &mut Graph<S, impl Space<S>, impl FnMut(S) -> Next>,
    ) {
        if cfg!(debug_assertions) && self.depth() > 0 {
            graph.assert_undoable(self.newest());
        }
    }

    /// Marks `states` from the place `first` on, and drops those that are not new. It stops at one
    /// that the other end has seen, and gives that.
    #[track_caller]
    fn keep_new(
        &self,
        space: &impl Space<S>,
        marks: &mut Marks,
        states: &mut Vec<S>,
        first: usize,
    ) -> Option<S> {
        let unsorted = &mut states[first..];
        let mut new_count = 0;
        for at in 0..unsorted.len() {
            let sighting = marks.mark(space, space.seen_bit(unsorted[at].clone()), self.side);
            if sighting.is_meeting {
                return Some(unsorted[at].clone());
            }
            // Each state is moved, and counted only if it is new. With no branch to wait for, the
            // processor overlaps its slow reads of the table.
            unsorted.swap(new_count, at);
            new_count += usize::from(sighting.is_new);
        }
        states.truncate(first + new_count);
        None
    }

    fn push(&mut self, level: Vec<S>) {
        if self.keep == Keep::NewestLevel {
            self.levels.clear();
        }
        self.level_count += 1;
        self.levels.push(level);
    }
}
