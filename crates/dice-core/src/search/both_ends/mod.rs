//! A search that spreads from the starts and from the goals, until the two meet.

mod end;
mod graph;
mod marks;

use self::end::{End, Keep};
use self::graph::{one_way, Graph};
use self::marks::{Marks, Side};
use super::space::Space;

/// How many states are reached from the starts alone. That takes a small part of a millisecond, and
/// gives the right answer whatever the moves are.
const HEAD_START: usize = 4096;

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
/// In every build, the search checks the move by which it first reaches each state, so its answer
/// is always the length of a real route. It cannot check a part of the space that neither end comes
/// to, and would miss a one-way shortcut there. If there may be one, take `distance`.
///
/// # Panics
/// If a state is outside `space`, or the search finds that no move undoes one that it made.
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
/// It also keeps every state reached.
///
/// # Panics
/// As [`from_both_ends`] does.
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
    let mut route = search.from_starts.way_back(meeting);
    route.reverse();
    route.extend(search.from_goals.way_back(meeting).into_iter().skip(1));
    Some(route)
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
            marks: Marks::new(space.size()),
            from_starts: End::new(Side::Starts, keep),
            from_goals: End::new(Side::Goals, keep),
        }
    }

    /// The number of moves that the two ends have made between them.
    fn moves(&self) -> usize {
        self.from_starts.depth() + self.from_goals.depth()
    }

    /// Spreads until the ends meet, and gives the number of a state in the newest level of both.
    #[track_caller]
    fn meet(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        goals: impl IntoIterator<Item = S>,
        most_moves: usize,
    ) -> Option<usize> {
        self.from_starts.add_level(&mut self.marks, self.graph.first_steps(starts));
        let mut meeting = self.from_goals.add_level(&mut self.marks, self.graph.first_steps(goals));
        while meeting.is_none() && self.moves() < most_moves {
            if self.from_starts.newest().is_empty() {
                return None;
            }
            meeting = self.step();
        }
        self.check_meeting(meeting?);
        meeting
    }

    /// Takes one end a move further, and gives the state where it meets the other, if it does.
    #[track_caller]
    fn step(&mut self) -> Option<usize> {
        let Search { graph, marks, from_starts, from_goals } = self;
        // A walk backwards finds no state that has only a one-way move towards the goals. So the
        // starts go first, and go on alone if the goals run out.
        let is_turn_of_starts = from_starts.state_count < HEAD_START
            || from_starts.depth() == 0
            || from_goals.newest().is_empty()
            || from_starts.newest().len() <= from_goals.newest().len();
        if is_turn_of_starts {
            from_starts.spread(graph, marks)
        } else if from_goals.depth() == 0 {
            from_goals.add_level(marks, graph.steps_that_enter(from_goals.newest()))
        } else {
            from_goals.spread(graph, marks)
        }
    }

    /// Checks the moves into the state where the ends met, from which neither has gone on.
    #[track_caller]
    fn check_meeting(&mut self, meeting: usize) {
        let Search { graph, from_starts, from_goals, .. } = self;
        let [forwards, backwards] = [&*from_starts, &*from_goals]
            .map(|end| end.newest().iter().find(|step| step.number == meeting));
        match (forwards, backwards) {
            (Some(_), Some(step)) if from_goals.depth() == 0 || graph.leads_back(step) => {}
            (Some(_), Some(step)) => one_way(step),
            // The other end has gone on from this state, and yet did not come the same way back.
            (Some(step), None) | (None, Some(step)) => one_way(step),
            (None, None) => unreachable!("an end keeps the state at which it stops"),
        }
    }
}
