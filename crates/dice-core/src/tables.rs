//! The orientation tables, derived at compile time.
//!
//! A rotation of a cube permutes the three axes and flips some, with determinant +1. So the faces
//! at the top and to the north fix the rest, and they give its number:
//! `12 * (the permutation is odd) + 2 * top + (north is its axis's far end)`.

use crate::face::{Direction, Face};

/// Builds an array in a constant, where `array::from_fn` is not allowed.
macro_rules! table {
    ($index:ident < $len:expr, $blank:expr, $value:expr) => {{
        let mut table = [$blank; $len];
        let mut $index = 0;
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

pub const FACE_AT: [[Face; 6]; 24] = table!(o < 24, Face::ALL, faces(o));
pub const COMPOSE: [[u8; 24]; 24] = table!(o < 24, [0; 24], table!(p < 24, 0, compose(o, p)));
pub const INVERSE: [u8; 24] = table!(o < 24, 0, inverse(o));
pub const ROLL: [[u8; 4]; 24] =
    table!(o < 24, [0; 4], table!(d < 4, 0, compose(o, roll(Direction::ALL[d]))));
pub const SPIN: [[u8; 2]; 24] =
    table!(o < 24, [0; 2], [compose(o, spin(Face::West)), compose(o, spin(Face::East))]);

/// The number of the orientation that has these adjacent faces at the top and to the north.
pub const fn number(top: Face, north: Face) -> u8 {
    let (top, north) = (top as u8, north as u8);
    let odd = north / 2 != (top / 2 + 1) % 3;
    12 * odd as u8 + 2 * top + north % 2
}

/// The faces of orientation `number`, in the order of `Face::ALL`.
const fn faces(number: usize) -> [Face; 6] {
    let (odd, top, north_end) = (number / 12, number % 12 / 2, number % 2);
    let north = (top / 2 + 1 + odd) % 3 * 2 + north_end;
    // The last axis points whichever way keeps the determinant positive.
    let east = (top / 2 + 2 - odd) % 3 * 2 + (top + north_end + odd) % 2;
    table!(side < 6, Face::Top, Face::ALL[[top, north, east][side / 2] ^ (side % 2)])
}

const fn compose(first: usize, second: usize) -> u8 {
    let (before, moved) = (FACE_AT[first], FACE_AT[second]);
    number(before[moved[Face::Top as usize] as usize], before[moved[Face::North as usize] as usize])
}

const fn inverse(number: usize) -> u8 {
    let mut other = 0;
    while COMPOSE[number][other] != 0 {
        other += 1;
    }
    other as u8
}

/// One roll: the trailing face comes to the top, and the top goes ahead.
const fn roll(direction: Direction) -> usize {
    let north = match direction {
        Direction::North => Face::Top,
        Direction::South => Face::Bottom,
        Direction::East | Direction::West => Face::North,
    };
    number(direction.face().opposite(), north) as usize
}

/// One spin, which brings `to_north` to the north.
const fn spin(to_north: Face) -> usize {
    number(Face::Top, to_north) as usize
}
