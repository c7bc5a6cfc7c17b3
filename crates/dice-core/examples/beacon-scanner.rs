//! Advent of Code 2021, day 19, Beacon Scanner: join the views of scanners that are each turned in
//! an unknown way, and count the beacons.
//!
//! Neither a turn nor a shift changes the distance between two beacons. So only two scanners whose
//! beacons have many distances in common need be tried in all 24 orientations.

use dice_core::Orientation;
use itertools::{iproduct, Itertools};
use std::collections::HashMap;

/// How many beacons two scanners must both see to be placed against each other.
const COMMON_BEACONS: usize = 12;
const COMMON_PAIRS: usize = COMMON_BEACONS * (COMMON_BEACONS - 1) / 2;

type Vector = [i64; 3];

fn minus(a: Vector, b: Vector) -> Vector {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

struct Scanner {
    position: Vector,
    beacons: Vec<Vector>,
    /// The square of the distance between each two of its beacons, in sorted order.
    spans: Vec<i64>,
}

impl Scanner {
    /// A scanner in its own coordinates.
    fn new(beacons: Vec<Vector>) -> Scanner {
        let span = |(&a, &b)| minus(a, b).iter().map(|length| length * length).sum();
        let spans = beacons.iter().tuple_combinations().map(span).sorted_unstable().collect();
        Scanner { position: [0; 3], beacons, spans }
    }

    fn may_overlap(&self, other: &Scanner) -> bool {
        let spans = self.spans.iter().merge_join_by(&other.spans, Ord::cmp);
        spans.filter(|span| span.is_both()).count() >= COMMON_PAIRS
    }

    /// This scanner in the coordinates of `placed`, if the two see enough beacons in common.
    fn placed_against(&self, placed: &Scanner) -> Option<Scanner> {
        if !self.may_overlap(placed) {
            return None;
        }
        Orientation::ALL.iter().find_map(|orientation| {
            let turned = self.beacons.iter().map(|&at| orientation.turn_point(at)).collect_vec();
            let shift = common_shift(&turned, &placed.beacons)?;
            Some(Scanner {
                position: minus([0; 3], shift),
                beacons: turned.iter().map(|&at| minus(at, shift)).collect(),
                spans: self.spans.clone(),
            })
        })
    }
}

/// A shift by which enough of `seen` differ from beacons in `known`, if there is one.
fn common_shift(seen: &[Vector], known: &[Vector]) -> Option<Vector> {
    let mut votes = HashMap::with_capacity(seen.len() * known.len());
    iproduct!(seen, known).map(|(&a, &b)| minus(a, b)).find(|&shift| {
        let count = votes.entry(shift).or_insert(0);
        *count += 1;
        *count == COMMON_BEACONS
    })
}

/// All the scanners, in the coordinates of one of them.
fn place_all(mut unplaced: Vec<Scanner>) -> Vec<Scanner> {
    let mut placed = vec![unplaced.remove(0)];
    let mut anchor = 0;
    while !unplaced.is_empty() {
        for scanner in std::mem::take(&mut unplaced) {
            match scanner.placed_against(&placed[anchor]) {
                Some(scanner) => placed.push(scanner),
                None => unplaced.push(scanner),
            }
        }
        anchor += 1;
    }
    placed
}

/// Reads one scanner's part of the input. Its beacons are the lines that have commas.
fn parse_scanner(text: &str) -> Scanner {
    let beacon = |line: &str| line.split(',').map(|n| n.trim().parse().unwrap()).collect_array();
    Scanner::new(text.lines().filter(|line| line.contains(',')).filter_map(beacon).collect())
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let scanners = place_all(input.split("scanner").skip(1).map(parse_scanner).collect());
    let beacons = scanners.iter().flat_map(|scanner| &scanner.beacons).unique();
    let manhattan = |(a, b): (&Scanner, &Scanner)| -> i64 {
        minus(a.position, b.position).iter().map(|length| length.abs()).sum()
    };
    println!("{}", beacons.count());
    println!("{}", scanners.iter().tuple_combinations().map(manhattan).max().unwrap_or(0));
}
