//! The practice kit of Traveling Cube.

mod inputs;
mod mistakes;
mod rules;

use dice_core::input::{Letters, Result, Rows, Size, Stdin};
use kit_core::{Cells, Dataset, Trace};
use proconio::{input, source::Source};

#[derive(Clone)]
struct Board {
    cells: Cells,
    order: Vec<u8>,
}

impl Dataset for Board {
    const MISTAKES: &'static [&'static str] = mistakes::ALL;

    fn parse(lines: &mut Stdin) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        while boards.is_empty() || !lines.is_empty() {
            input! { from &mut *lines, size: Size }
            let Some((width, height)) = size?.map(kit_core::bounded).transpose()? else { break };
            input! { from &mut *lines, rows: with Rows::new(height, width, "wk", "#rgbcmy") }
            let cells = kit_core::cells(&rows?.0);
            input! { from &mut *lines, order: with Letters("rgbcmy") }
            boards.push(Board { cells, order: order? });
        }
        Ok(boards)
    }

    fn format(boards: &[Board]) -> String {
        let texts = boards.iter().map(|Board { cells, order }| {
            let (rows, order) = (kit_core::lines(cells).join("\n"), String::from_utf8_lossy(order));
            format!("{} {}\n{rows}\n{order}\n", cells[0].len(), cells.len())
        });
        texts.collect::<String>() + "0 0"
    }

    fn generate(rng: &mut fastrand::Rng, size: usize) -> Vec<Board> {
        inputs::generate(rng, size)
    }

    fn heaviest(rng: &mut fastrand::Rng) -> Vec<Board> {
        inputs::heaviest(rng)
    }

    fn smaller(&self) -> Vec<Board> {
        inputs::smaller(self)
    }

    fn trace(&self) -> Trace {
        rules::trace(self)
    }

    fn wrong_answer(&self, mistake: &str) -> String {
        mistakes::answer(self, mistake)
    }
}

fn main() -> std::process::ExitCode {
    kit_core::main::<Board>()
}
