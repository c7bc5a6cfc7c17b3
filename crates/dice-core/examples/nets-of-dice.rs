//! AOJ 1118, Nets of Dice: whether a sheet folds into a proper die, of either hand.

use dice_core::{Die, Grid};
use proconio::input;

fn solve(sheet: &Grid<u8>) -> bool {
    let proper = [Die::STANDARD.canonical(), Die::STANDARD.mirrored().canonical()];
    let folded = Die::fold(&sheet.map(|&number| (number > 0).then_some(number)));
    folded.is_some_and(|die| proper.contains(&die.canonical()))
}

fn main() {
    input! { count: usize }
    for _ in 0..count {
        input! { rows: [[u8; 5]; 5] }
        println!("{}", solve(&Grid::from_rows(rows)));
    }
}
