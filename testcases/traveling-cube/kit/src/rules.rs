//! The slow reference: the statement, move by move.

use crate::Board;
use itertools::Itertools;
use kit_core::{explore, Explored, Pose, Step, Trace};

/// The cube, and how many colours it has visited.
pub type State = (Pose, usize);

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

pub fn start(board: &Board) -> Pose {
    let (row, cells) = board.cells.iter().find_position(|row| row.contains(&b'#')).unwrap();
    Pose { row, column: cells.iter().position(|&cell| cell == b'#').unwrap(), faces: *b"rcgmby" }
}

/// The state after a roll to `to`, if that is allowed.
pub fn enter(board: &Board, to: Pose, done: usize) -> Option<State> {
    match to.cell(&board.cells) {
        b'w' | b'#' => Some((to, done)),
        colour if colour == board.order[done] && colour == to.faces[0] => Some((to, done + 1)),
        _ => None,
    }
}

pub fn answer(found: &Explored<State>) -> String {
    found.goal.map_or("unreachable".into(), |goal| (found.route(goal).len() - 1).to_string())
}

pub fn trace(board: &Board) -> Trace {
    let next = |(pose, done): State| {
        pose.rolls(&board.cells).into_iter().filter_map(|to| enter(board, to, done)).collect()
    };
    let found = explore((start(board), 0), |state| state, next, |(_, done)| done == 6);
    let furthest = found.states.iter().position_min_by_key(|(_, done)| 6 - done).unwrap();
    let last_leg = found.states.iter().filter(|state| state.1 == found.states[furthest].1);
    let route = found.route(furthest).into_iter().map(|(pose, _)| Step {
        row: pose.row,
        column: pose.column,
        face: pose.faces[0].into(),
        stop: !b"w#".contains(&pose.cell(&board.cells)),
    });
    Trace {
        answer: answer(&found),
        rows: kit_core::lines(&board.cells),
        deciding_face: "top",
        colours: COLOURS.into(),
        solved: found.goal.is_some(),
        route: route.collect(),
        reached: last_leg.map(|state| state.0.place()).unique().collect(),
    }
}
