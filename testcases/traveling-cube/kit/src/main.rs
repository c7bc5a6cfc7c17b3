//! The practice kit of Traveling Cube.

mod board;
mod inputs;
mod mistakes;
mod rules;

use board::Board;
use dice_core::input::{Legend, Result, Stdin};
use kit_core::{Dataset, Trace};

const CELLS: Legend = Legend { plain: "wk", marks: "#rgbcmy" };

impl Dataset for Board {
    const MISTAKES: &'static [&'static str] = mistakes::ALL;

    fn parse(lines: &mut Stdin) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        while let Some(sides) = lines.next_sides()? {
            let (width, depth) = kit_core::bounded(sides)?;
            let board = lines.board_ignoring_case(CELLS, depth, width)?;
            let order = lines.permutation_ignoring_case("rgbcmy")?;
            boards.push(Board { cells: kit_core::cells(&board.grid), order });
        }
        Ok(boards)
    }

    fn format(boards: &[Board]) -> String {
        let texts = boards.iter().map(|Board { cells, order }| {
            let rows = kit_core::lines(cells).join("\n");
            let order = String::from_utf8_lossy(order);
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
