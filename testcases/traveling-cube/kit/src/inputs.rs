//! Legal inputs: random ones that are worth running, and smaller ones.

use crate::board::Board;
use crate::rules;
use fastrand::Rng;
use kit_core::{on_rows_and_columns, Cells};

/// Mostly solvable boards, since any wrong search agrees on `unreachable`.
pub fn generate(rng: &mut Rng, size: usize) -> Vec<Board> {
    let longest = 4 + 26 * size / 100;
    let count = if size < 30 { rng.usize(1..=4) } else { 1 };
    (0..count).map(|_| probably_solvable(rng, longest)).collect()
}

/// One time in six, the first random board. Otherwise the first solvable one, of up to 40.
fn probably_solvable(rng: &mut Rng, longest: usize) -> Board {
    let tries = if rng.u8(..6) == 0 { 1 } else { 40 };
    for _ in 1..tries {
        let board = random(rng, longest);
        if rules::trace(&board).solved {
            return board;
        }
    }
    random(rng, longest)
}

/// The statement does not bound the number of boards. A search over a `std::set` still gets
/// through this many in time.
pub fn heaviest(rng: &mut Rng) -> Vec<Board> {
    (0..100).map(|_| of_size(rng, 30, 30)).collect()
}

fn random(rng: &mut Rng, longest: usize) -> Board {
    let long_side = rng.usize(longest * 3 / 4..=longest);
    let any_side = rng.usize(1..=longest);
    let other_side = if rng.bool() { longest } else { any_side };
    // The start and the six colours need seven cells.
    let mut sides = [long_side.max(7usize.div_ceil(other_side)), other_side];
    rng.shuffle(&mut sides);
    of_size(rng, sides[0], sides[1])
}

fn of_size(rng: &mut Rng, height: usize, width: usize) -> Board {
    let black_percent = rng.choice([0, 10, 20, 30]).unwrap();
    // Pillars make corridors, where the cube cannot turn and the pose it arrives in matters.
    let has_pillars = rng.u8(..4) == 0;
    let is_black = |at: usize| match has_pillars {
        true => at / width % 2 == 1 && at % width % 2 == 1 && rng.u8(..10) > 0,
        false => rng.u8(..100) < black_percent,
    };
    let mut cells: Vec<u8> =
        (0..height * width).map(is_black).map(|black| if black { b'k' } else { b'w' }).collect();
    let mut places: Vec<usize> = (0..cells.len()).collect();
    rng.shuffle(&mut places);
    places.iter().zip(b"#rgbcmy").for_each(|(&at, &mark)| cells[at] = mark);
    let mut order = b"rgbcmy".to_vec();
    rng.shuffle(&mut order);
    Board { cells: cells.chunks(width).map(<[u8]>::to_vec).collect(), order }
}

/// The board with rows or columns cut out, and then with fewer black cells.
pub fn smaller(board: &Board) -> Vec<Board> {
    let shorter = [4, 2, 1]
        .into_iter()
        .flat_map(|count| on_rows_and_columns(&board.cells, |rows| without_rows(rows, count)));
    let whiter =
        kit_core::simplified(&board.cells, |_, _, cell| if cell == b'k' { b'w' } else { cell });
    shorter.chain(whiter).map(|cells| Board { cells, order: board.order.clone() }).collect()
}

/// Each way to take out `count` adjacent rows. Their marks move to the nearest free cells, or
/// else a row with a mark could never go.
fn without_rows(cells: &[Vec<u8>], count: usize) -> Vec<Cells> {
    let without = |first: usize| {
        let mut rest = cells.to_vec();
        let gone: Cells = rest.drain(first..first + count).collect();
        let marks = gone.iter().flat_map(|row| row.iter().enumerate());
        for (column, &mark) in marks.filter(|(_, cell)| !b"wk".contains(cell)) {
            let places = itertools::iproduct!(0..rest.len(), 0..cells[0].len());
            let free = places.filter(|&(y, x)| b"wk".contains(&rest[y][x]));
            let (y, x) = free.min_by_key(|&(y, x)| y.abs_diff(first) + x.abs_diff(column))?;
            rest[y][x] = mark;
        }
        Some(rest)
    };
    (0..(cells.len() + 1).saturating_sub(count)).filter_map(without).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn inputs_are_legal_and_mostly_solvable() {
        let boards = (0..20).flat_map(|seed| generate(&mut Rng::with_seed(seed), 4)).collect_vec();
        let large = (0..50).map(|seed| random(&mut Rng::with_seed(seed), 30));
        for board in boards.iter().flat_map(smaller).chain(boards.clone()).chain(large) {
            let marks = board.cells.concat().into_iter().filter(|cell| !b"wk".contains(cell));
            assert_eq!(marks.sorted().collect_vec(), b"#bcgmry");
            assert!(board.cells.len() <= 30 && board.cells[0].len() <= 30);
        }
        let solved = boards.iter().filter(|board| rules::trace(board).solved).count();
        assert!(solved * 3 > boards.len() * 2 && solved < boards.len(), "{solved}");
    }
}
