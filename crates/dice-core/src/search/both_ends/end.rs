//! One end of a search from both ends. A level is the states that are equally far from that end.

use super::graph::{Graph, Step};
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
    levels: Vec<Vec<Step<S>>>,
    /// How many levels there have been, kept or not, and how many states they have had.
    level_count: usize,
    pub state_count: usize,
    keep: Keep,
}

impl<S: Clone> End<S> {
    pub fn new(side: Side, keep: Keep) -> End<S> {
        End { side, levels: Vec::new(), level_count: 0, state_count: 0, keep }
    }

    /// The number of moves that lead to the newest level.
    pub fn depth(&self) -> usize {
        self.level_count - 1
    }

    pub fn newest(&self) -> &[Step<S>] {
        &self.levels[self.levels.len() - 1]
    }

    /// Makes a level of those of `steps` that are new. If the other end has seen one of them, it
    /// stops there and gives the number of that state.
    pub fn add_level(&mut self, marks: &mut Marks, mut steps: Vec<Step<S>>) -> Option<usize> {
        let meeting = self.keep_new(marks, &mut steps, 0);
        self.push(steps);
        meeting
    }

    /// Like [`add_level`](Self::add_level), with the states one move on from the newest level.
    #[track_caller]
    pub fn spread<Next: IntoIterator<Item = S>>(
        &mut self,
        graph: &mut Graph<S, impl Space<S>, impl FnMut(S) -> Next>,
        marks: &mut Marks,
    ) -> Option<usize> {
        let mut level = Vec::with_capacity(2 * self.newest().len());
        let mut meeting = None;
        for batch in self.newest().chunks(BATCH) {
            let first_of_batch = level.len();
            // A move out of a start or a goal need not be undone.
            graph.add_steps_after(batch, self.depth() > 1, &mut level);
            meeting = self.keep_new(marks, &mut level, first_of_batch);
            if meeting.is_some() {
                break;
            }
        }
        self.push(level);
        meeting
    }

    /// The states from the one with this `number` in the newest level back to a start or a goal.
    pub fn way_back(&self, mut number: usize) -> Vec<S> {
        let step_back = |level: &Vec<Step<S>>| {
            let step = level.iter().find(|step| step.number == number);
            let step = step.expect("each state comes from the level before");
            number = step.came_from;
            step.state.clone()
        };
        self.levels.iter().rev().map(step_back).collect()
    }

    /// Marks `steps` from the place `first` on, and drops those that are not new. It stops at one
    /// that the other end has seen, and gives its number.
    fn keep_new(&self, marks: &mut Marks, steps: &mut Vec<Step<S>>, first: usize) -> Option<usize> {
        let unsorted = &mut steps[first..];
        let mut new_count = 0;
        for at in 0..unsorted.len() {
            let sighting = marks.mark(unsorted[at].number, self.side);
            if sighting.is_meeting {
                return Some(unsorted[at].number);
            }
            // Each state is moved, and counted only if it is new. With no branch to wait for, the
            // processor overlaps its slow reads of the table.
            unsorted.swap(new_count, at);
            new_count += usize::from(sighting.is_new);
        }
        steps.truncate(first + new_count);
        None
    }

    fn push(&mut self, level: Vec<Step<S>>) {
        if self.keep == Keep::NewestLevel {
            self.levels.clear();
        }
        self.level_count += 1;
        self.state_count += level.len();
        self.levels.push(level);
    }
}
