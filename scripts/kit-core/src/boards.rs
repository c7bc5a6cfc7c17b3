//! Boards as plain rows of bytes, and the edits that make a failing one smaller.

use dice_core::input::{Error, Result};
use dice_core::{Cell, Grid};

/// The rows of a board.
pub type Cells = Vec<Vec<u8>>;

/// The longest side of a board. The slow search and the drawing cannot cope with much more.
const MAX_SIDE: usize = 100;
/// The size of the largest board on which a change to each single cell is tried. On a larger one
/// that would take too long.
const MOST_CELLS_TO_TRY_SINGLY: usize = 400;

/// Passes a board's two sides on, unless one is above 100.
pub fn bounded(sides: (usize, usize)) -> Result<(usize, usize)> {
    if sides.0.max(sides.1) > MAX_SIDE {
        return Err(Error::refuse("a side is above 100, the most that the practice tools take"));
    }
    Ok(sides)
}

/// The rows of `grid`.
pub fn cells(grid: &Grid<u8>) -> Cells {
    let row_of = |row| (0..grid.width()).map(|column| grid[Cell::new(row, column)]).collect();
    (0..grid.height()).map(row_of).collect()
}

/// Each row as text.
pub fn lines(cells: &Cells) -> Vec<String> {
    cells.iter().map(|row| String::from_utf8_lossy(row).into()).collect()
}

/// The boards that `edit` makes by changing a board's rows, and then those that the same changes to
/// its columns make.
pub fn on_rows_and_columns<T: Copy>(
    cells: &[Vec<T>],
    edit: impl Fn(&[Vec<T>]) -> Vec<Vec<Vec<T>>>,
) -> Vec<Vec<Vec<T>>> {
    let mut boards = edit(cells);
    boards.extend(edit(&transposed(cells)).iter().map(|board| transposed(board)));
    boards
}

fn transposed<T: Copy>(cells: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..cells[0].len()).map(|column| cells.iter().map(|row| row[column]).collect()).collect()
}

/// The boards that differ from `cells` by `simplify` on one whole row and then, if the board is
/// small, on one cell. `simplify` is given a cell's row, column and character.
pub fn simplified(cells: &Cells, simplify: impl Fn(usize, usize, u8) -> u8) -> Vec<Cells> {
    let height = cells.len();
    let width = cells[0].len();
    let with_simpler = |row: usize, columns: std::ops::Range<usize>| {
        let mut board = cells.clone();
        for column in columns {
            board[row][column] = simplify(row, column, cells[row][column]);
        }
        board
    };
    let mut boards: Vec<Cells> = (0..height).map(|row| with_simpler(row, 0..width)).collect();
    if height * width <= MOST_CELLS_TO_TRY_SINGLY {
        for row in 0..height {
            boards.extend((0..width).map(|column| with_simpler(row, column..column + 1)));
        }
    }
    boards.retain(|board| board != cells);
    boards
}
