//! Seeded families of boards.

use dice_core::{Cell, Die, Direction, Face};
use fastrand::Rng;
use itertools::Itertools;

type Cells = Vec<Vec<u8>>;

#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// No black cell.
    Open,
    /// A tenth of the cells are black.
    Sparse,
    /// Three tenths of the cells are black.
    Dense,
    /// Corridors, with a few loops.
    Maze,
    /// Sides of up to 8, and up to a quarter black.
    Small,
    /// One corridor that winds to and fro, with the colours along it in their order.
    Snake,
    /// The same, with a room at its head in which the cube can turn.
    Loop,
}

/// A whole input of `count` boards.
pub fn input(family: Family, count: usize, side: usize) -> String {
    let rng = &mut Rng::with_seed(1);
    let datasets = (0..count).map(|_| {
        let cells = match family {
            Family::Open => scattered(rng, side, side, 0),
            Family::Sparse => scattered(rng, side, side, 10),
            Family::Dense => scattered(rng, side, side, 30),
            Family::Maze => maze(rng, side),
            Family::Small => {
                let height = rng.usize(1..=side);
                // The start and the six colours need seven cells.
                let width = rng.usize(7usize.div_ceil(height)..=side);
                let percent = [0, 10, 25][rng.usize(..3)];
                scattered(rng, height, width, percent)
            }
            Family::Snake => return corridor(rng, side, false),
            Family::Loop => return corridor(rng, side, true),
        };
        dataset(rng, cells)
    });
    datasets.collect::<String>() + "0 0\n"
}

fn scattered(rng: &mut Rng, height: usize, width: usize, black_percent: u8) -> Cells {
    let mut cell = |_| if rng.u8(..100) < black_percent { b'k' } else { b'w' };
    (0..height).map(|_| (0..width).map(&mut cell).collect()).collect()
}

/// A depth-first tree over every second row and column, and then one cell in twelve made white.
fn maze(rng: &mut Rng, side: usize) -> Cells {
    let mut cells = vec![vec![b'k'; side]; side];
    let mut pending = vec![((0, 0), (0, 0))];
    while let Some(((row, column), (from_row, from_column))) = pending.pop() {
        if row < side && column < side && cells[row][column] == b'k' {
            cells[row][column] = b'w';
            cells[(row + from_row) / 2][(column + from_column) / 2] = b'w';
            let mut further = [
                (row + 2, column),
                (row.wrapping_sub(2), column),
                (row, column + 2),
                (row, column.wrapping_sub(2)),
            ];
            rng.shuffle(&mut further);
            pending.extend(further.map(|to| (to, (row, column))));
        }
    }
    (0..side * side / 12).for_each(|_| cells[rng.usize(..side)][rng.usize(..side)] = b'w');
    cells
}

/// The rolls along a corridor that runs through every second row of a square, to and fro.
fn winding_path(side: usize) -> Vec<Direction> {
    let headings = [Direction::East, Direction::West].into_iter().cycle();
    let rows = headings.take(side.div_ceil(2)).map(|heading| vec![heading; side - 1]);
    rows.collect_vec().join(&[Direction::South; 2][..])
}

/// A dataset whose colours are spread along one corridor, each where a cube that rolls straight
/// there shows it. In a room at the corridor's head, the cube could also turn first.
fn corridor(rng: &mut Rng, side: usize, has_room: bool) -> String {
    let mut cells = vec![vec![b'k'; side]; side];
    cells[0][0] = b'#';
    if has_room {
        cells[1][..3].fill(b'w');
    }
    let path = winding_path(side);
    let mut at = Cell::new(0, 0);
    let mut cube = Die::new(*b"rcgmby");
    let mut order = Vec::new();
    for (rolls, &way) in path.iter().enumerate() {
        at = at.step(way);
        cube = cube.roll(way);
        let top = cube[Face::Top];
        let is_due = 7 * rolls >= path.len() * (order.len() + 1);
        let is_stop = is_due && !order.contains(&top) && rng.bool();
        cells[at.row()][at.column()] = if is_stop { top } else { b'w' };
        order.extend(is_stop.then_some(top));
    }
    if order.len() < 6 {
        return corridor(rng, side, has_room);
    }
    text(&cells, order)
}

/// Adds the marks and an order of colours. A mark goes on a black cell only if no white one is
/// left.
fn dataset(rng: &mut Rng, mut cells: Cells) -> String {
    let height = cells.len();
    let width = cells[0].len();
    let mut places = (0..height).cartesian_product(0..width).collect_vec();
    rng.shuffle(&mut places);
    places.sort_by_key(|&(row, column)| cells[row][column] == b'k');
    places.iter().zip(b"#rgbcmy").for_each(|(&(row, column), &mark)| cells[row][column] = mark);
    let mut order = b"rgbcmy".to_vec();
    rng.shuffle(&mut order);
    text(&cells, order)
}

fn text(cells: &Cells, order: Vec<u8>) -> String {
    let lines = cells.iter().chain([&order]).map(|line| String::from_utf8_lossy(line)).join("\n");
    format!("{} {}\n{lines}\n", cells[0].len(), cells.len())
}
