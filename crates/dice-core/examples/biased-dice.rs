//! AOJ 1181, Biased Dice: dice fall on one cell, and each tumbles down towards its largest face
//! of 4, 5 and 6 while it can. Counts the faces seen from above.

use dice_core::{Die, Direction, Face, Point};
use itertools::Itertools;
use proconio::input;
use std::collections::HashMap;

fn solve(drops: &[(u8, u8)]) -> [usize; 6] {
    // The top face of each die in a pile, from the floor up.
    let mut piles: HashMap<Point, Vec<u8>> = HashMap::new();
    for &(top, south) in drops {
        let (mut cell, mut die) =
            (Point::new(0, 0), Die::STANDARD.with_top_south(top, south).unwrap());
        loop {
            let height = |cell| piles.get(&cell).map_or(0, Vec::len);
            let is_open = |&way: &Direction| die[way] >= 4 && height(cell.step(way)) < height(cell);
            match Direction::ALL.iter().copied().filter(is_open).max_by_key(|&way| die[way]) {
                Some(way) => (cell, die) = (cell.step(way), die.roll(way)),
                None => break,
            }
        }
        piles.entry(cell).or_default().push(die[Face::Top]);
    }
    [1, 2, 3, 4, 5, 6].map(|face| piles.values().filter(|pile| pile.last() == Some(&face)).count())
}

fn main() {
    loop {
        input! { drops: [(u8, u8)] }
        if drops.is_empty() {
            break;
        }
        println!("{}", solve(&drops).iter().join(" "));
    }
}
