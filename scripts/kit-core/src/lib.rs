//! What the practice kits share: their command line, and a literal die and search.
//!
//! A kit checks the solutions, so it takes only input reading from `dice-core`.
//! `testcases/README.md` describes the commands.

mod literal;

pub use kit_trace::{Step, Trace};
pub use literal::{explore, Explored, Pose};

use dice_core::input::{self, Error, Result, Stdin};
use fastrand::Rng;
use std::process::ExitCode;

/// The rows of a board.
pub type Cells = Vec<Vec<u8>>;

/// One dataset of a problem.
pub trait Dataset: Clone {
    /// The known-wrong solutions that a legal input can expose.
    const MISTAKES: &'static [&'static str];

    /// Reads a whole input.
    fn parse(lines: &mut Stdin) -> Result<Vec<Self>>;
    /// Writes a whole input.
    fn format(datasets: &[Self]) -> String;
    /// A legal input. `size` runs from 0, the smallest, to 100, the statement's bound.
    fn generate(rng: &mut Rng, size: usize) -> Vec<Self>;
    /// A legal input that takes solutions about as long as any does.
    fn heaviest(rng: &mut Rng) -> Vec<Self> {
        Self::generate(rng, 100)
    }
    /// Legal datasets that are a step smaller or simpler, the boldest steps first.
    fn smaller(&self) -> Vec<Self>;
    /// The right answer, with its route.
    fn trace(&self) -> Trace;
    /// The answer of a solution that makes one of [`Self::MISTAKES`].
    fn wrong_answer(&self, mistake: &str) -> String;
}

/// Reads a board's size, which the slow search and the drawing need to be modest.
pub fn bounded((a, b): (usize, usize)) -> Result<(usize, usize)> {
    match a.max(b) {
        ..=100 => Ok((a, b)),
        _ => Err(Error::refuse("a side is above 100, the most that the practice tools take")),
    }
}

pub fn cells(grid: &dice_core::Grid<u8>) -> Cells {
    let all: Vec<u8> = grid.cells().map(|cell| grid[cell]).collect();
    all.chunks(grid.width()).map(<[u8]>::to_vec).collect()
}

pub fn lines(cells: &Cells) -> Vec<String> {
    cells.iter().map(|row| String::from_utf8_lossy(row).into()).collect()
}

/// The boards that an `edit` of rows gives, then those that it gives when used on the columns.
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

/// The board with `simplify` applied to one row or, on a small board, to one cell.
pub fn simplified(cells: &Cells, simplify: impl Fn(usize, usize, u8) -> u8) -> Vec<Cells> {
    let (height, width) = (cells.len(), cells[0].len());
    let rows = (0..height).map(|row| (row, 0..width));
    let single = (0..height * width).map(|at| (at / width, at % width..at % width + 1));
    let parts = rows.chain(single.filter(|_| height * width <= 400));
    let boards = parts.map(|(row, columns)| {
        let mut board = cells.clone();
        columns.for_each(|column| board[row][column] = simplify(row, column, cells[row][column]));
        board
    });
    boards.filter(|board| board != cells).collect()
}

/// A kit's `main`.
pub fn main<D: Dataset>() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let number = |word: &str| word.parse::<u64>().map_err(|_| Error::refuse("expected a number"));
    input::run(|lines, out| {
        let mut read = || D::parse(lines).and_then(|datasets| lines.locate(Ok(datasets)));
        let printed: Vec<String> = match arguments[..] {
            ["generate", seed, size] => {
                let datasets = D::generate(
                    &mut Rng::with_seed(number(seed)?),
                    number(size)?.min(100) as usize,
                );
                vec![D::format(&datasets)]
            }
            ["heaviest", seed] => vec![D::format(&D::heaviest(&mut Rng::with_seed(number(seed)?)))],
            ["answer"] => read()?.iter().map(|dataset| dataset.trace().answer).collect(),
            ["smaller"] => smaller(&read()?).iter().map(|input| json(&D::format(input))).collect(),
            ["trace"] => read()?.iter().map(|dataset| json(&dataset.trace())).collect(),
            ["mistakes"] => D::MISTAKES.iter().map(ToString::to_string).collect(),
            ["wrong", mistake] if D::MISTAKES.contains(&mistake) => {
                read()?.iter().map(|dataset| dataset.wrong_answer(mistake)).collect()
            }
            _ => {
                eprintln!("usage: generate SEED SIZE | heaviest SEED | answer | smaller | trace | mistakes | wrong MISTAKE");
                std::process::exit(2);
            }
        };
        Ok(printed.iter().try_for_each(|text| writeln!(out, "{text}"))?)
    })
}

/// One dataset alone, then all but one, then one made smaller.
fn smaller<D: Dataset>(datasets: &[D]) -> Vec<Vec<D>> {
    let with = |at: usize, new: &[D]| [&datasets[..at], new, &datasets[at + 1..]].concat();
    let several = (0..datasets.len()).filter(|_| datasets.len() > 1);
    let alone = several.clone().map(|at| vec![datasets[at].clone()]);
    let edited = datasets
        .iter()
        .enumerate()
        .flat_map(|(at, dataset)| dataset.smaller().into_iter().map(move |new| with(at, &[new])));
    alone.chain(several.map(|at| with(at, &[]))).chain(edited).collect()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it has no map with odd keys")
}
