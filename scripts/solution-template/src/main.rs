//! Say here what the problem asks, and the insight that solves it.

use dice_core::{Die, Direction, Face};
use itertools::Itertools;
use proconio::input;

/// To be replaced: the top face after each of `rolls` rolls to the east.
fn solve(rolls: usize) -> Vec<u8> {
    let dice = std::iter::successors(Some(Die::STANDARD), |die| Some(die.roll(Direction::East)));
    dice.skip(1).take(rolls).map(|die| die[Face::Top]).collect()
}

fn main() {
    input! { rolls: usize }
    println!("{}", solve(rolls).iter().join(" "));
}
