//! The practice kit of Don't Rotate the Dice!

mod inputs;
mod mistakes;
mod rules;

use dice_core::input::{Error, Result, Rows, Size, Stdin};
use kit_core::{Cells, Dataset, Trace};
use proconio::{input, source::Source};

#[derive(Clone)]
struct Board(Cells);

impl Dataset for Board {
    const MISTAKES: &'static [&'static str] = mistakes::ALL;

    fn parse(lines: &mut Stdin) -> Result<Vec<Board>> {
        input! { from &mut *lines, size: Size }
        let (height, width) = kit_core::bounded(size?.ok_or(Error::refuse("the board is empty"))?)?;
        input! { from &mut *lines, rows: with Rows::new(height, width, "123456#", "") }
        let board = Board(kit_core::cells(&rows?.0));
        lines.is_empty().then(|| vec![board]).ok_or(Error::refuse("a row is left over"))
    }

    fn format(boards: &[Board]) -> String {
        let Board(cells) = &boards[0];
        format!("{} {}\n{}", cells.len(), cells[0].len(), kit_core::lines(cells).join("\n"))
    }

    fn generate(rng: &mut fastrand::Rng, size: usize) -> Vec<Board> {
        vec![Board(inputs::generate(rng, size))]
    }

    fn heaviest(rng: &mut fastrand::Rng) -> Vec<Board> {
        vec![Board(inputs::heaviest(rng))]
    }

    fn smaller(&self) -> Vec<Board> {
        inputs::smaller(&self.0).into_iter().map(Board).collect()
    }

    fn trace(&self) -> Trace {
        rules::trace(&self.0)
    }

    fn wrong_answer(&self, mistake: &str) -> String {
        mistakes::answer(&self.0, mistake)
    }
}

fn main() -> std::process::ExitCode {
    kit_core::main::<Board>()
}
