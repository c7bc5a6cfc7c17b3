//! Known-wrong solutions: the reference, with one rule bent in each.

use crate::board::Board;
use crate::rules::{self, State};
use kit_core::{explore, Pose};

pub const ALL: &[&str] = &[
    "pose-not-in-visited",
    "only-top-in-visited",
    "leg-not-in-visited",
    "first-arrival-only",
    "colour-walkable-before",
    "colour-walkable-after",
    "target-walkable-with-any-top",
    "start-is-a-wall",
    "bottom-face-compared",
    "mirrored-cube",
    "edges-wrap",
];

pub fn answer(board: &Board, mistake: &str) -> String {
    let mut start = rules::start(board);
    if mistake == "mirrored-cube" {
        let [.., east, west] = &mut start.pose.faces;
        std::mem::swap(east, west);
    }
    let mut most_done = 0;
    let next = |State { pose, done }| {
        let rolls = match mistake {
            "edges-wrap" => pose.rolls_around(&board.cells).into(),
            _ => pose.rolls(&board.cells),
        };
        let mut states = Vec::new();
        for to in rolls {
            let is_on_colour = board.order.contains(&to.cell(&board.cells));
            if mistake == "first-arrival-only" && is_on_colour && most_done > done {
                continue;
            }
            if let Some(state) = enter(board, to, done, mistake) {
                most_done = most_done.max(state.done);
                states.push(state);
            }
        }
        states
    };
    rules::answer(&explore(start, |state| visited_key(state, mistake), next, State::is_finished))
}

/// What the search remembers of a state. It takes states with the same key for the same.
fn visited_key(state: State, mistake: &str) -> State {
    let with_faces = |faces| State { pose: Pose { faces, ..state.pose }, ..state };
    match mistake {
        "pose-not-in-visited" => with_faces([0; 6]),
        "only-top-in-visited" => with_faces([rules::top(state.pose); 6]),
        "leg-not-in-visited" => State { done: 0, ..state },
        _ => state,
    }
}

/// [`rules::enter`], as a solution with this mistake has it.
fn enter(board: &Board, pose: Pose, done: usize, mistake: &str) -> Option<State> {
    let cell = pose.cell(&board.cells);
    let place_in_order = board.order.iter().position(|&colour| colour == cell);
    let passing_over = State { pose, done };
    match (mistake, place_in_order) {
        ("start-is-a-wall", _) if cell == b'#' => None,
        ("colour-walkable-before", Some(place)) if place > done => Some(passing_over),
        ("colour-walkable-after", Some(place)) if place < done => Some(passing_over),
        ("bottom-face-compared", Some(place)) if place == done => {
            let [_top, bottom, ..] = pose.faces;
            (bottom == cell).then_some(State { pose, done: done + 1 })
        }
        ("target-walkable-with-any-top", Some(place)) if place == done => {
            rules::enter(board, pose, done).or(Some(passing_over))
        }
        _ => rules::enter(board, pose, done),
    }
}
