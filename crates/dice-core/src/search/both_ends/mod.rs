//! A search that spreads from the starts and from the goals, until the two meet.

mod end;
mod graph;
mod marks;

use self::end::{End, Keep};
use self::graph::{Graph, ONE_WAY};
use self::marks::{Marks, Side};
use super::space::Space;

/// The fewest moves from any of `starts` to any of `goals`, if that is at most `most_moves`.
///
/// The end with the fewer newest states takes the next step. So where states multiply with depth,
/// it meets about the square root of what [`distance`](super::distance) does. It takes about two
/// bits for each state of `space`.
///
/// **Every move must be one that another move undoes**, as a roll is, because the search walks
/// backwards from the goals with the same `next`. Only the moves out of a start or a goal need not
/// be. So, as with `distance`, a start inside a wall can be left, and a goal inside a wall is never
/// reached.
///
/// # Panics
/// If a state is outside `space`. In a debug build, also if the search tries a move that no move
/// undoes. A release build does not check, and its answer may then be wrong.
///
/// ```
/// # use dice_core::{search::{self, Hashed}, Direction, Orientation, Point};
/// // On an endless floor, the fewest rolls that take a cube two cells east and leave it unturned.
/// let next = |(at, turned): (Point, Orientation)| {
///     Direction::ALL.map(|way| (at.step(way), turned.roll(way)))
/// };
/// let start = (Point::new(0, 0), Orientation::IDENTITY);
/// let goal = (Point::new(0, 2), Orientation::IDENTITY);
/// assert_eq!(search::from_both_ends(&Hashed::new(), [start], [goal], next, 20), Some(6));
/// assert_eq!(search::from_both_ends(&Hashed::new(), [start], [goal], next, 5), None);
/// ```
#[track_caller]
pub fn from_both_ends<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    goals: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
    most_moves: usize,
) -> Option<usize> {
    let mut search = Search::new(space, next, Keep::NewestLevel);
    search.meet(starts, goals, most_moves)?;
    Some(search.moves())
}

/// Like [`from_both_ends`], but gives the states of a shortest route, from a start to a goal.
/// It also keeps every state reached, and may take twice as long.
///
/// # Panics
/// As [`from_both_ends`] does. In any build, also if the route that it found has a move that no
/// move undoes.
///
/// ```
/// # use dice_core::search;
/// // A dial of 100 notches turns by one notch or by ten, either way.
/// let next = |notch| [1, 10, 90, 99].map(|turn| (notch + turn) % 100);
/// let route = search::route_from_both_ends(&100, [0], [70], next, 50);
/// assert_eq!(route, Some(vec![0, 90, 80, 70]));
/// ```
#[track_caller]
pub fn route_from_both_ends<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    starts: impl IntoIterator<Item = S>,
    goals: impl IntoIterator<Item = S>,
    next: impl FnMut(S) -> Next,
    most_moves: usize,
) -> Option<Vec<S>> {
    let mut search = Search::new(space, next, Keep::EveryLevel);
    let meeting = search.meet(starts, goals, most_moves)?;
    Some(search.route_through(meeting))
}

struct Search<'a, S, Numbering, F> {
    graph: Graph<'a, S, Numbering, F>,
    marks: Marks,
    from_starts: End<S>,
    from_goals: End<S>,
}

impl<'a, S, Numbering, F, Next> Search<'a, S, Numbering, F>
where
    S: Clone,
    Numbering: Space<S>,
    F: FnMut(S) -> Next,
    Next: IntoIterator<Item = S>,
{
    fn new(space: &'a Numbering, next: F, keep: Keep) -> Self {
        Search {
            graph: Graph::new(space, next),
            marks: Marks::new(space),
            from_starts: End::new(Side::Starts, keep),
            from_goals: End::new(Side::Goals, keep),
        }
    }

    /// The number of moves that the two ends have made between them.
    fn moves(&self) -> usize {
        self.from_starts.depth() + self.from_goals.depth()
    }

    /// Spreads until the ends meet, and gives a state that is in the newest level of both.
    #[track_caller]
    fn meet(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        goals: impl IntoIterator<Item = S>,
        most_moves: usize,
    ) -> Option<S> {
        let space = self.graph.space;
        self.from_starts.add_level(space, &mut self.marks, starts.into_iter().collect());
        let mut meeting =
            self.from_goals.add_level(space, &mut self.marks, goals.into_iter().collect());
        while meeting.is_none() && self.moves() < most_moves {
            if self.from_starts.newest().is_empty() {
                return None;
            }
            if self.from_goals.newest().is_empty() {
                // One-way moves can end the search from the goals before it has tried any of them.
                self.from_starts.debug_check_undoable(&mut self.graph);
                return None;
            }
            meeting = self.step();
        }
        meeting
    }

    /// Takes one end a move further, and gives the state where it meets the other, if it does.
    #[track_caller]
    fn step(&mut self) -> Option<S> {
        let Search { graph, marks, from_starts, from_goals } = self;
        // The starts go first, since walking backwards cannot find a start that no move enters.
        if from_starts.depth() == 0 || from_starts.newest().len() <= from_goals.newest().len() {
            from_starts.spread(graph, marks)
        } else if from_goals.depth() == 0 {
            let entering = graph.states_that_enter(from_goals.newest());
            from_goals.add_level(graph.space, marks, entering)
        } else {
            from_goals.spread(graph, marks)
        }
    }

    /// Finds the route level by level, outwards from the state where the ends met.
    #[track_caller]
    fn route_through(self, meeting: S) -> Vec<S> {
        let Search { mut graph, from_starts, from_goals, .. } = self;
        let mut route = vec![meeting];
        for level in from_starts.levels.iter().rev().skip(1) {
            let after = &route[route.len() - 1];
            let before = level.iter().find(|&before| graph.has_move(before, after));
            route.push(before.expect(ONE_WAY).clone());
        }
        route.reverse();
        for level in from_goals.levels.iter().rev().skip(1) {
            let before = &route[route.len() - 1];
            let after = level.iter().find(|&after| graph.has_move(before, after));
            route.push(after.expect(ONE_WAY).clone());
        }
        route
    }
}
