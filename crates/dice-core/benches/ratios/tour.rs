//! The tuned tour search beside the plain one.

use crate::race::{race, Timed};
use dice_core::tour::{self, Stop};
use dice_core::{search, Cell, Face, Grid, State};
use itertools::iproduct;

/// The side of the boards in each race, and how many there are.
const SIZES: [(usize, usize); 2] = [(30, 100), (300, 3)];

struct Board {
    open: Grid<bool>,
    start: State,
    /// The cell of each stop, and the face that it wants on top.
    targets: Vec<(Cell, Face)>,
    stops: Vec<Stop>,
}

/// A board with six closed stops, each of which wants a different face on top.
fn board(rng: &mut fastrand::Rng, side: usize, wall_percent: u8) -> Board {
    let open = (0..side * side).map(|_| rng.u8(..100) >= wall_percent).collect();
    let mut open = Grid::new(side, side, open);
    let mut cells: Vec<Cell> = open.cells().collect();
    rng.shuffle(&mut cells);
    let targets: Vec<_> = cells[1..].iter().copied().zip(Face::ALL).collect();
    let stops = targets.iter().map(|&(cell, face)| {
        open[cell] = false;
        Stop::new(cell, |turned| turned.face_at(Face::Top) == face)
    });
    let stops = stops.collect();
    Board { open, start: State::start(cells[0]), targets, stops }
}

/// One breadth-first search, whose state has the number of stops done.
fn by_plain_search(Board { open, start, targets, .. }: &Board) -> Option<usize> {
    let next = |(at, done): (State, usize)| {
        let (cell, face) = targets[done];
        open.rolls(at).filter_map(move |to| {
            let is_stop = to.cell == cell && to.orientation.face_at(Face::Top) == face;
            (is_stop || open[to.cell]).then_some((to, done + usize::from(is_stop)))
        })
    };
    let space = (open, targets.len() + 1);
    search::distance(&space, (*start, 0), next, |(_, done)| done == targets.len())
}

fn by_tour(board: &Board) -> Option<usize> {
    tour::shortest(&board.open, board.start, &board.stops)
}

pub fn run() {
    for ((side, count), wall_percent) in iproduct!(SIZES, [0, 10, 30]) {
        let mut rng = fastrand::Rng::with_seed(1);
        let boards: Vec<_> = (0..count).map(|_| board(&mut rng, side, wall_percent)).collect();
        race(
            Timed::ThisProcess,
            &format!("tour::shortest, against distance, side {side}, {wall_percent}% walls"),
            || boards.iter().map(by_tour).collect::<Vec<_>>(),
            || boards.iter().map(by_plain_search).collect(),
        );
    }
}
