//! `Die::roll` beside a `match` written by hand.

use crate::race::{race, Timed};
use dice_core::{Die, Direction, Face};
use std::hint::black_box;

fn by_hand([t, b, n, s, e, w]: [u32; 6], direction: Direction) -> [u32; 6] {
    match direction {
        Direction::North => [s, n, t, b, e, w],
        Direction::South => [n, s, b, t, e, w],
        Direction::East => [w, e, n, s, t, b],
        Direction::West => [e, w, n, s, b, t],
    }
}

/// The sum of the top faces along `path`.
fn tops<D>(
    mut die: D,
    path: &[Direction],
    roll: impl Fn(D, Direction) -> D,
    top: impl Fn(&D) -> u32,
) -> u32 {
    let mut sum = 0;
    for &direction in black_box(path) {
        die = roll(die, direction);
        sum += top(&die);
    }
    sum
}

pub fn run() {
    let mut rng = fastrand::Rng::with_seed(1);
    let labels = black_box([1, 6, 5, 2, 3, 4]);
    // A processor learns a path that repeats, and then only the roll itself takes time.
    for (kind, period) in [("random", 1_000_000), ("repeating", 16)] {
        let part: Vec<_> = (0..period).map(|_| Direction::ALL[rng.usize(..4)]).collect();
        let path = part.repeat(1_000_000 / period);
        race(
            Timed::ThisProcess,
            &format!("Die::roll, against a match, {kind} path"),
            || tops(Die::new(labels), &path, |die, way| die.roll(way), |die| die[Face::Top]),
            || tops(labels, &path, by_hand, |die| die[0]),
        );
    }
}
