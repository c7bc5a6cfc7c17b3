//! Known-wrong solutions: the reference, with one rule bent in each.

use crate::rules::{self, State};
use crate::Board;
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
        start.faces.swap(4, 5);
    }
    let key = |(pose, done): State| match mistake {
        "pose-not-in-visited" => (Pose { faces: [0; 6], ..pose }, done),
        "only-top-in-visited" => (Pose { faces: [pose.faces[0]; 6], ..pose }, done),
        "leg-not-in-visited" => (pose, 0),
        _ => (pose, done),
    };
    let mut most_done = 0;
    let next = |(pose, done): State| {
        let rolls = match mistake {
            "edges-wrap" => pose.rolls_around(&board.cells).into(),
            _ => pose.rolls(&board.cells),
        };
        let enter = |to: Pose| {
            let turn = board.order.iter().position(|&colour| colour == to.cell(&board.cells));
            let state = match (mistake, turn) {
                ("start-is-a-wall", _) if to.cell(&board.cells) == b'#' => None,
                ("colour-walkable-before", Some(turn)) if turn > done => Some((to, done)),
                ("colour-walkable-after", Some(turn)) if turn < done => Some((to, done)),
                ("first-arrival-only", Some(_)) if most_done > done => None,
                ("bottom-face-compared", Some(turn)) if turn == done => {
                    (to.faces[1] == board.order[done]).then_some((to, done + 1))
                }
                ("target-walkable-with-any-top", Some(turn)) if turn == done => {
                    rules::enter(board, to, done).or(Some((to, done)))
                }
                _ => rules::enter(board, to, done),
            }?;
            most_done = most_done.max(state.1);
            Some(state)
        };
        rolls.into_iter().filter_map(enter).collect()
    };
    rules::answer(&explore((start, 0), key, next, |(_, done)| done == 6))
}
