//! Baekjoon 5373, Cubing: the colours on top of a Rubik's cube after some twists of its faces.

use dice_core::surface::Surface;
use dice_core::{Die, Face, Spin};
use itertools::Itertools;
use proconio::{input, marker::Bytes};

const WIDTH: usize = 3;
/// Each side's letter: top, bottom, north (the back), south, east (the right), west.
const LETTERS: Die<u8> = Die::new(*b"UDBFRL");
/// Each side's colour, in the same order.
const COLOURS: Die<char> = Die::new(['w', 'y', 'o', 'r', 'b', 'g']);

fn side_called(letter: u8) -> Face {
    Face::ALL.iter().copied().find(|&side| LETTERS[side] == letter).unwrap()
}

fn main() {
    let cube = Surface::new(WIDTH);
    let twists = |spin| Die::new(Face::ALL.map(|side| cube.twist(side, 0, spin)));
    let clockwise = twists(Spin::Clockwise);
    let counterclockwise = twists(Spin::Counterclockwise);

    input! { tests: usize }
    for _ in 0..tests {
        input! { count: usize, names: [Bytes; count] }
        let mut stickers = cube.spots().map(|spot| COLOURS[spot.face]).collect_vec();
        for name in names {
            let twists = if name[1] == b'+' { &clockwise } else { &counterclockwise };
            twists[side_called(name[0])].apply(&mut stickers);
        }
        // The top comes first among the stickers, and its first row is the one at the back.
        for row in stickers.chunks(WIDTH).take(WIDTH) {
            println!("{}", row.iter().collect::<String>());
        }
    }
}
