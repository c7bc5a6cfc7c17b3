//! The orientation tables, derived at compile time.
//!
//! A rotation of a cube permutes its three axes and reverses some of them, without mirroring it.
//! So the faces at the top and to the north fix the rest, and they give the rotation its number:
//! `12 * (the permutation is odd) + 2 * top + (north is the second face of its axis)`.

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

/// For each orientation, the face at each side.
pub const FACE_AT: [[Face; 6]; 24] = table!(turned < 24, Face::ALL, faces(turned));
pub const COMPOSE: [[u8; 24]; 24] =
    table!(first < 24, [0; 24], table!(second < 24, 0, compose(first, second)));
pub const INVERSE: [u8; 24] = table!(turned < 24, 0, inverse(turned));
pub const ROLL: [[u8; 4]; 24] =
    table!(turned < 24, [0; 4], table!(way < 4, 0, compose(turned, roll(Direction::ALL[way]))));
/// For each orientation, the one after a clockwise spin and the one after a counterclockwise spin.
pub const SPIN: [[u8; 2]; 24] = table!(
    turned < 24,
    [0; 2],
    [compose(turned, spin(Face::West)), compose(turned, spin(Face::East))]
);

/// The axis of a face: 0 for top and bottom, 1 for north and south, and 2 for east and west.
pub const fn axis(face: Face) -> usize {
    face as usize / 2
}

/// The number of the orientation that has these adjacent faces at the top and to the north.
pub const fn number(top: Face, north: Face) -> u8 {
    let is_odd = axis(north) != (axis(top) + 1) % 3;
    12 * is_odd as u8 + 2 * top as u8 + north as u8 % 2
}

/// The faces of orientation `number`, in the order of `Face::ALL`.
const fn faces(number: usize) -> [Face; 6] {
    let odd = number / 12;
    let top = Face::ALL[number % 12 / 2];
    let north_axis = (axis(top) + 1 + odd) % 3;
    let north = Face::ALL[2 * north_axis + number % 2];
    // Of the last axis's two faces, one gives a rotation and the other its mirror image.
    let east_axis = 3 - axis(top) - north_axis;
    let east = Face::ALL[2 * east_axis + (top as usize + north as usize + odd) % 2];
    [top, top.opposite(), north, north.opposite(), east, east.opposite()]
}

const fn compose(first: usize, second: usize) -> u8 {
    let side_to_top = FACE_AT[second][Face::Top as usize];
    let side_to_north = FACE_AT[second][Face::North as usize];
    number(FACE_AT[first][side_to_top as usize], FACE_AT[first][side_to_north as usize])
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
