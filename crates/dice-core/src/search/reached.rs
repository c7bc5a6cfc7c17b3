//! Searches that go everywhere, and keep all that they find.

use super::space::Space;
use super::visits::{explore, explore_by_cost, route_to, Visit};

/// Every state that a search reached, with its distance or cost and a best route to it.
///
/// It borrows the space, so a space that is built on the spot needs a `let` of its own.
///
/// ```
/// # use dice_core::{search::{self, Cells}, Cell, Grid};
/// let board = Grid::new(1, 4, b"..#.".to_vec());
/// let next = |at| board.neighbours(at).filter(|&to| board[to] == b'.');
/// let cells = Cells(&board);
/// let reached = search::distances(&cells, [Cell::new(0, 0)], next);
/// assert_eq!(reached.get(Cell::new(0, 1)), Some(1));
/// assert_eq!(reached.get(Cell::new(0, 3)), None);
/// ```
pub struct Reached<'a, S, Cost> {
    space: &'a dyn Space<S>,
    visits: Vec<Visit<S>>,
    /// The distance or cost of each visit.
    costs: Vec<Cost>,
    /// For each state of the space, its place in `visits` counted from 1, or 0 if it has none.
    places: Vec<u32>,
}

impl<'a, S: Clone, Cost: Copy> Reached<'a, S, Cost> {
    fn new(space: &'a impl Space<S>, visits: Vec<Visit<S>>, costs: Vec<Cost>) -> Self {
        let mut places = vec![0; space.size()];
        for (visit, place) in visits.iter().zip(1..) {
            places[space.index(visit.state.clone())] = place;
        }
        Reached { space, visits, costs, places }
    }

    /// The distance or cost of `state` from the nearest start, if it was reached. O(1).
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[track_caller]
    pub fn get(&self, state: S) -> Option<Cost> {
        Some(self.costs[self.place(state)?])
    }

    /// A best route from a start to `state`, both included. O(its length).
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[track_caller]
    pub fn route(&self, state: S) -> Option<Vec<S>> {
        Some(route_to(&self.visits, self.place(state)?))
    }

    /// Each state with its distance or cost, the nearest first. O(1) each.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, Cost)> + ExactSizeIterator + '_ {
        self.visits.iter().zip(&self.costs).map(|(visit, &cost)| (visit.state.clone(), cost))
    }

    #[track_caller]
    fn place(&self, state: S) -> Option<usize> {
        let counted_from_one = *self.places.get(self.space.index(state))?;
        (counted_from_one as usize).checked_sub(1)
    }
}

/// The fewest moves from any of `starts` to every state, by breadth-first search.
/// O(moves tried), and four bytes for each state of `space`.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::{search, Cell, Grid, State};
/// // On a board this large, a cube can come back to its cell in half of its 24 orientations.
/// let board = Grid::filled(3, 3, ());
/// let home = Cell::new(1, 1);
/// let reached = search::distances(&board, [State::start(home)], |at| board.rolls(at));
/// assert_eq!(reached.iter().filter(|(at, _)| at.cell == home).count(), 12);
/// ```
#[track_caller]
pub fn distances<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
) -> Reached<'_, S, usize> {
    let visits = explore(space, starts, next, |_| false).visits;
    let mut moves = Vec::with_capacity(visits.len());
    for (place, visit) in visits.iter().enumerate() {
        let is_start = visit.parent == place;
        moves.push(if is_start { 0 } else { moves[visit.parent] + 1 });
    }
    Reached::new(space, visits, moves)
}

/// The least total cost from any of `starts` to every state, by Dijkstra's algorithm. `next` gives
/// each state with the cost of the move to it. O(m log m) for m moves tried, and twelve bytes for
/// each state of `space`. A route that costs `u64::MAX` or more counts as none.
///
/// # Panics
/// If a state is outside `space`.
///
/// ```
/// # use dice_core::{search::{self, Cells}, Cell, Grid};
/// // Each cell costs its toll to enter, so the way round the 9 is the cheaper one.
/// let tolls = Grid::from_rows(vec![vec![0, 9, 1], vec![1, 1, 1]]);
/// let next = |at| tolls.neighbours(at).map(|to| (to, tolls[to]));
/// let cells = Cells(&tolls);
/// let reached = search::costs(&cells, [Cell::new(0, 0)], next);
/// assert_eq!(reached.get(Cell::new(0, 2)), Some(4));
/// assert_eq!(reached.route(Cell::new(0, 2)).unwrap()[1], Cell::new(1, 0));
/// ```
#[track_caller]
pub fn costs<S: Clone, Next: IntoIterator<Item = (S, u64)>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
) -> Reached<'_, S, u64> {
    let (explored, totals) = explore_by_cost(space, starts, next, |_| false);
    Reached::new(space, explored.visits, totals)
}
