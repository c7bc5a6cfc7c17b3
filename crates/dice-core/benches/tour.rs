//! The tuned tour search beside the plain one: `cargo bench -p dice-core`.

use dice_core::tour::{self, Stop};
use dice_core::{Cell, Face, Grid, State};
use divan::{counter::ItemsCount, Bencher};

const SIDE: usize = 30;
const BOARDS: usize = 100;
const WALL_PERCENTS: [u8; 3] = [0, 10, 30];

type Search = fn(&Grid<bool>, State, &[Stop]) -> Option<usize>;

/// Six closed stops, each wanting another face on top.
fn board(rng: &mut fastrand::Rng, wall_percent: u8) -> (Grid<bool>, State, Vec<Stop>) {
    let open = (0..SIDE * SIDE).map(|_| rng.u8(..100) >= wall_percent).collect();
    let mut open = Grid::new(SIDE, SIDE, open);
    let mut cells: Vec<Cell> = open.cells().collect();
    rng.shuffle(&mut cells);
    let stops = Face::ALL.iter().zip(&cells[1..]).map(|(&face, &cell)| {
        open[cell] = false;
        Stop::new(cell, |turned| turned.face_at(Face::Top) == face)
    });
    let stops = stops.collect();
    (open, State::start(cells[0]), stops)
}

fn measure(bencher: Bencher, wall_percent: u8, search: Search) {
    let mut rng = fastrand::Rng::with_seed(1);
    let boards: Vec<_> = (0..BOARDS).map(|_| board(&mut rng, wall_percent)).collect();
    bencher.counter(ItemsCount::new(BOARDS)).bench(|| {
        boards.iter().filter_map(|(open, start, stops)| search(open, *start, stops)).sum::<usize>()
    });
}

#[divan::bench(args = WALL_PERCENTS)]
fn tuned(bencher: Bencher, wall_percent: u8) {
    measure(bencher, wall_percent, tour::shortest);
}

#[divan::bench(args = WALL_PERCENTS)]
fn plain(bencher: Bencher, wall_percent: u8) {
    measure(bencher, wall_percent, tour::shortest_by_queue);
}

fn main() {
    divan::main();
}
