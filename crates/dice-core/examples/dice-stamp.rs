//! AOJ 2703, Dice Stamp: the order of throws that leaves the largest total. Seen from the last
//! throw back, a die scores only the cells that no later one covers.

use dice_core::{Compass, Die, Face::*, Point};
use itertools::{iproduct, Itertools};
use proconio::{input, read_value};
use std::collections::HashMap;

const MOVES: Compass = Compass { north: "F", south: "B", east: "R", west: "L" };

/// What a throw leaves on each cell.
fn stamp((x, y, labels, path): (i64, i64, Vec<u32>, String)) -> HashMap<Point, u32> {
    let mut die = Die::from_sides([West, East, North, South, Bottom, Top], labels);
    let mut at = Point::new(y, x);
    let mut marks = HashMap::from([(at, die[Bottom])]);
    for way in MOVES.path(&path) {
        (at, die) = (at.step(way), die.roll(way));
        marks.insert(at, die[Bottom]);
    }
    marks
}

fn solve(stamps: &[HashMap<Point, u32>]) -> u32 {
    let dice = 0..stamps.len();
    let covering = |at| dice.clone().filter(|&i| stamps[i].contains_key(at)).map(|i| 1 << i).sum();
    let marks = stamps.iter().map(|own| own.iter().map(|(at, &n)| (covering(at), n)).collect());
    let marks: Vec<Vec<(usize, u32)>> = marks.collect();
    let mut best = vec![0; 1 << stamps.len()];
    for (later, die) in iproduct!(0..best.len(), dice.clone()) {
        let seen = marks[die].iter().map(|&(covers, n)| if covers & later == 0 { n } else { 0 });
        best[later | 1 << die] = best[later | 1 << die].max(best[later] + seen.sum::<u32>());
    }
    best[best.len() - 1]
}

fn main() {
    while let count @ 1.. = read_value!(usize) {
        input! { dice: [(i64, i64, [u32; 6], String); count] }
        println!("{}", solve(&dice.into_iter().map(stamp).collect_vec()));
    }
}
