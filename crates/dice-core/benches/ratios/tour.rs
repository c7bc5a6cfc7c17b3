//! The tuned tour search beside the plain one.

use crate::race::race;
use dice_core::tour::{self, Stop};
use dice_core::{Cell, Face, Grid, State};
use itertools::iproduct;

/// The side of the boards in each race, and how many there are.
const SIZES: [(usize, usize); 2] = [(30, 100), (300, 3)];

type Search = fn(&Grid<bool>, State, &[Stop]) -> Option<usize>;

struct Board {
    open: Grid<bool>,
    start: State,
    stops: Vec<Stop>,
}

/// A board with six closed stops, each of which wants a different face on top.
fn board(rng: &mut fastrand::Rng, side: usize, wall_percent: u8) -> Board {
    let open = (0..side * side).map(|_| rng.u8(..100) >= wall_percent).collect();
    let mut open = Grid::new(side, side, open);
    let mut cells: Vec<Cell> = open.cells().collect();
    rng.shuffle(&mut cells);
    let stops = Face::ALL.iter().zip(&cells[1..]).map(|(&face, &cell)| {
        open[cell] = false;
        Stop::new(cell, |turned| turned.face_at(Face::Top) == face)
    });
    let stops = stops.collect();
    Board { open, start: State::start(cells[0]), stops }
}

pub fn run() {
    for ((side, count), wall_percent) in iproduct!(SIZES, [0, 10, 30]) {
        let mut rng = fastrand::Rng::with_seed(1);
        let boards: Vec<_> = (0..count).map(|_| board(&mut rng, side, wall_percent)).collect();
        let answers = |search: Search| -> Vec<_> {
            boards.iter().map(|board| search(&board.open, board.start, &board.stops)).collect()
        };
        let title = format!("tour::shortest, against a queue, side {side}, {wall_percent}% walls");
        race(&title, || answers(tour::shortest), || answers(tour::shortest_by_queue));
    }
}
