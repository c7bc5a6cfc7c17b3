//! The search that gives only a number of moves. It is tuned to match a loop written by hand, and
//! `cargo bench -p dice-core` measures whether it does.

use super::pace::{Batches, Pace};
use super::records::Seen;
use super::seen_bit::SeenBit;
use super::space::Space;
use std::collections::VecDeque;

/// The fewest moves from `start` to a state that `is_goal` accepts, by breadth-first search.
/// It takes O(moves tried), and about one bit for each state of `space`. `is_goal` and `next` get
/// the states in the order in which a plain queue would hold them.
///
/// # Panics
/// If a state is outside `space`. A debug build names the caller's line in that panic, but a
/// release build may name a line of this crate.
///
/// ```
/// # use dice_core::{search, Cell, Grid, State};
/// // The fewest rolls that bring a cube back to its cell, turned another way.
/// let board = Grid::filled(2, 2, ());
/// let start = State::start(Cell::new(0, 0));
/// let is_back_turned = |at: State| at.cell == start.cell && at != start;
/// assert_eq!(search::distance(&board, start, |at| board.rolls(at), is_back_turned), Some(4));
/// ```
// Inlined into its caller, the search can see that `space` and the board in `next` are the same
// grid, and works out each cell's offset once.
#[inline(always)]
#[track_caller]
pub fn distance<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    next: impl FnMut(S) -> Next,
    is_goal: impl FnMut(S) -> bool,
) -> Option<usize> {
    distance_from_any(space, Some(start), next, is_goal)
}

/// Like [`distance`], but from whichever of `starts` is nearest to a goal. With no start, there is
/// no answer.
///
/// # Panics
/// As [`distance`] does.
///
/// ```
/// # use dice_core::{search, Cell, Grid, State};
/// // A cube may start on any cell of the first row, and must reach the far corner.
/// let board = Grid::filled(3, 5, ());
/// let starts = (0..5).map(|column| State::start(Cell::new(0, column)));
/// let is_goal = |at: State| at.cell == Cell::new(2, 4);
/// assert_eq!(search::distance_from_any(&board, starts, |at| board.rolls(at), is_goal), Some(2));
/// ```
#[inline(always)]
#[track_caller]
pub fn distance_from_any<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<usize> {
    let unrolls = match space.pace() {
        Pace::OneByOne => false,
        // A debug build's panics name the caller's line, which one inside a closure cannot do.
        Pace::Unrolled => !cfg!(debug_assertions),
        Pace::InBatches(batches) => {
            return distance_in_batches(space, batches, starts, next, is_goal)
        }
    };
    let mut seen = Seen::new(space);
    let mut level = Level { states: Vec::new(), count: 0 };
    for start in starts {
        level.add_if_new(space, &mut seen, start);
    }
    let mut next_level = Level { states: Vec::new(), count: 0 };
    let mut moves = 0;
    while level.count > 0 {
        for state in &level.states[..level.count] {
            if is_goal(state.clone()) {
                return Some(moves);
            }
            let further = next(state.clone()).into_iter();
            if unrolls {
                further.for_each(|to| next_level.add_if_new(space, &mut seen, to));
            } else {
                for to in further {
                    next_level.add_if_new(space, &mut seen, to);
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.count = 0;
        moves += 1;
    }
    None
}

/// The states that are equally many moves from the start.
///
/// A processor cannot guess whether a state is new, and a wrong guess is slow. So every state is
/// written after the last one that was kept, and whether it is new only decides if `count` grows.
struct Level<S> {
    /// The level's states, followed from `count` on by left-over ones that may be overwritten.
    states: Vec<S>,
    count: usize,
}

impl<S: Clone> Level<S> {
    #[inline(always)]
    #[track_caller]
    fn add_if_new(&mut self, space: &impl Space<S>, seen: &mut Seen, state: S) {
        let is_new = seen.insert(space, space.seen_bit(state.clone()));
        match self.states.get_mut(self.count) {
            Some(left_over) => *left_over = state,
            None => self.states = lengthened(std::mem::take(&mut self.states), state),
        }
        self.count += usize::from(is_new);
    }
}

/// `states` with `state` added. This is kept out of the inner loop, which needs it only while the
/// levels grow.
#[cold]
#[inline(never)]
fn lengthened<S>(mut states: Vec<S>, state: S) -> Vec<S> {
    states.push(state);
    states
}

/// How many states are numbered at once: enough to keep the memory busy, and few enough to stay in
/// the fastest cache.
const BATCH: usize = 128;

/// The same search, in the same order, for a space that likes to number many states at once.
fn distance_in_batches<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    batches: &dyn Batches<S>,
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> Next,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<usize> {
    let mut seen = Seen::new(space);
    let is_new = |start: &S| seen.insert(space, space.seen_bit(start.clone()));
    let mut queue: VecDeque<S> = starts.into_iter().filter(is_new).collect();
    let mut batch = Vec::new();
    let mut numbers = Vec::new();
    let mut moves = 0;
    while !queue.is_empty() {
        for left_in_level in (0..queue.len()).rev() {
            let state = queue.pop_front()?;
            if is_goal(state.clone()) {
                // The caller may ask the space how many states the search has met.
                batches.index_all(&batch, &mut numbers);
                return Some(moves);
            }
            next(state).into_iter().for_each(|to| batch.push(to));
            if batch.len() < BATCH && left_in_level > 0 {
                continue;
            }
            batches.index_all(&batch, &mut numbers);
            for (to, &number) in batch.drain(..).zip(&numbers) {
                if seen.insert(space, SeenBit::of_number(number)) {
                    queue.push_back(to);
                }
            }
        }
        moves += 1;
    }
    None
}
