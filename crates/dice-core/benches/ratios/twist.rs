//! `Twist::apply` beside the two tables that a contestant writes for a Rubik's cube.

use crate::race::{race, Timed};
use dice_core::surface::{Surface, Twist};
use dice_core::{Face, Spin};
use std::hint::black_box;

const TWISTS: usize = 1_000_000;
const STICKERS: usize = 54;

type Stickers = [u8; STICKERS];

/// For each face, the five cycles in which its clockwise twist moves the stickers.
const CYCLES: [[[u8; 4]; 5]; 6] = [
    [[0, 2, 8, 6], [1, 5, 7, 3], [24, 36, 29, 53], [25, 39, 28, 50], [26, 42, 27, 47]],
    [[9, 11, 17, 15], [10, 14, 16, 12], [18, 51, 35, 38], [19, 48, 34, 41], [20, 45, 33, 44]],
    [[0, 45, 9, 36], [1, 46, 10, 37], [2, 47, 11, 38], [18, 20, 26, 24], [19, 23, 25, 21]],
    [[6, 42, 15, 51], [7, 43, 16, 52], [8, 44, 17, 53], [27, 29, 35, 33], [28, 32, 34, 30]],
    [[2, 20, 15, 29], [5, 23, 12, 32], [8, 26, 9, 35], [36, 38, 44, 42], [37, 41, 43, 39]],
    [[0, 27, 17, 18], [3, 30, 14, 21], [6, 33, 11, 24], [45, 47, 53, 51], [46, 50, 52, 48]],
];

/// Each sticker is different, so that the sides agree only if they move every one alike.
fn numbered() -> Stickers {
    std::array::from_fn(|place| place as u8)
}

/// The stickers after the twists with these numbers, each of which `twist` makes.
fn twisted(numbers: &[u8], twist: impl Fn(usize, &mut Stickers)) -> Stickers {
    let mut stickers = numbered();
    for &number in black_box(numbers) {
        twist(usize::from(number), &mut stickers);
    }
    stickers
}

fn turn_cycles(cycles: &[[u8; 4]; 5], stickers: &mut Stickers) {
    for cycle in cycles {
        let [a, b, c, d] = cycle.map(usize::from);
        let moved = [stickers[a], stickers[b], stickers[c], stickers[d]];
        [stickers[b], stickers[c], stickers[d], stickers[a]] = moved;
    }
}

pub fn run() {
    // Twists 0 to 5 are clockwise, and 6 to 11 counterclockwise.
    let mut rng = fastrand::Rng::with_seed(1);
    let numbers: Vec<u8> = (0..TWISTS).map(|_| rng.u8(..12)).collect();

    let cube = Surface::new(black_box(3));
    let each_face = |spin| Face::ALL.map(|side| cube.twist(side, 0, spin));
    let twists: Vec<Twist> = [Spin::Clockwise, Spin::Counterclockwise].map(each_face).concat();
    let ours = || twisted(&numbers, |number, stickers| twists[number].apply(stickers));

    let backwards = CYCLES.map(|cycles| cycles.map(|[a, b, c, d]| [d, c, b, a]));
    let cycles = [CYCLES, backwards].concat();
    race(Timed::ThisProcess, "Twist::apply, against a table of cycles", ours, || {
        twisted(&numbers, |number, stickers| turn_cycles(&cycles[number], stickers))
    });

    let sources_of = |cycles| {
        let mut sources = numbered();
        turn_cycles(cycles, &mut sources);
        sources
    };
    let sources: Vec<Stickers> = cycles.iter().map(sources_of).collect();
    race(Timed::ThisProcess, "Twist::apply, against a table of all 54 stickers", ours, || {
        twisted(&numbers, |number, stickers| {
            let before = *stickers;
            for (sticker, &source) in stickers.iter_mut().zip(&sources[number]) {
                *sticker = before[usize::from(source)];
            }
        })
    });
}
