//! Seeded families of boards.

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
    let lines = cells.iter().chain([&order]).map(|line| String::from_utf8_lossy(line)).join("\n");
    format!("{width} {height}\n{lines}\n")
}
