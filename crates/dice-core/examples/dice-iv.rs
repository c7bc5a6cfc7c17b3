//! AOJ ITP1_11_D, Dice IV: whether the dice are all different, however they are turned.

use dice_core::{Die, Face, Face::*};
use itertools::Itertools;
use proconio::input;

const LISTED: [Face; 6] = [Top, South, East, West, North, Bottom];

fn main() {
    input! { dice: [[u32; 6]] }
    let mut forms = dice.into_iter().map(|labels| Die::from_sides(LISTED, labels).canonical());
    println!("{}", if forms.all_unique() { "Yes" } else { "No" });
}
