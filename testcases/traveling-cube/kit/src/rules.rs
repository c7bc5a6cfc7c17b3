//! The slow reference: the statement, move by move.

use crate::board::Board;
use itertools::Itertools;
use kit_core::{explore, Explored, Pose, Step, Trace};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub pose: Pose,
    /// How many colours the cube has visited.
    pub done: usize,
}

impl State {
    pub fn is_finished(self) -> bool {
        self.done == 6
    }
}

const COLOURS: [(char, u32); 9] = [
    ('w', 0xffffff),
    ('#', 0xffffff),
    ('k', 0x33363d),
    ('r', 0xe5484d),
    ('g', 0x30a46c),
    ('b', 0x3e63dd),
    ('c', 0x4ccce6),
    ('m', 0xd864d8),
    ('y', 0xffdc3d),
];

pub fn start(board: &Board) -> State {
    let (row, cells) = board.cells.iter().find_position(|row| row.contains(&b'#')).unwrap();
    let column = cells.iter().position(|&cell| cell == b'#').unwrap();
    State { pose: Pose { row, column, faces: *b"rcgmby" }, done: 0 }
}

pub fn top(pose: Pose) -> u8 {
    let [top, ..] = pose.faces;
    top
}

/// The state after a roll that ends in `pose`, if a cube that has visited `done` colours may make it.
pub fn enter(board: &Board, pose: Pose, done: usize) -> Option<State> {
    match pose.cell(&board.cells) {
        b'w' | b'#' => Some(State { pose, done }),
        colour if colour == board.order[done] && colour == top(pose) => {
            Some(State { pose, done: done + 1 })
        }
        _ => None,
    }
}

pub fn answer(found: &Explored<State>) -> String {
    match found.goal {
        Some(goal) => (found.route(goal).len() - 1).to_string(),
        None => "unreachable".into(),
    }
}

pub fn trace(board: &Board) -> Trace {
    let next = |State { pose, done }| {
        pose.rolls(&board.cells).into_iter().filter_map(|to| enter(board, to, done)).collect()
    };
    let found = explore(start(board), |state| state, next, State::is_finished);
    let most_done = found.states.iter().map(|state| state.done).max().unwrap();
    let furthest = found.states.iter().position(|state| state.done == most_done).unwrap();
    let last_leg = found.states.iter().filter(|state| state.done == most_done);
    let route = found.route(furthest).into_iter().map(|State { pose, .. }| Step {
        row: pose.row,
        column: pose.column,
        face: top(pose).into(),
        stop: !b"w#".contains(&pose.cell(&board.cells)),
    });
    Trace {
        answer: answer(&found),
        rows: kit_core::lines(&board.cells),
        deciding_face: "top",
        colours: COLOURS.into(),
        solved: found.goal.is_some(),
        route: route.collect(),
        reached: last_leg.map(|state| state.pose.place()).unique().collect(),
    }
}
