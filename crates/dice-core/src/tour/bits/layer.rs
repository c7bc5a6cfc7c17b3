//! The states on one colour of a tile, and where one roll takes them.

use super::plane::{bit_of, lane_of, sideways, PLANE, SIDE};
use super::vector::{Lanes, Vector, LANES};
use crate::face::Direction;
use crate::orientation::Orientation;
use crate::place::{Cell, State};

/// How many orientations occur on cells of one colour.
const ORIENTATIONS: usize = 12;
const LENGTH: usize = ORIENTATIONS * PLANE;

/// A plane for each orientation on one colour of a tile. Even orientations are on the cells of
/// colour 0, and odd ones on those of colour 1.
#[derive(Clone, Copy, PartialEq)]
#[repr(C, align(64))]
pub struct Layer([u16; LENGTH]);

/// A state as the layers know it, in a flood that started unturned on `origin`. A flood from a cell
/// of colour 1 starts with an odd orientation instead, so that each is on its own colour.
#[inline(always)]
pub fn renamed(state: State, origin: Cell) -> State {
    let unturned = Orientation::ALL[ORIENTATIONS * origin.parity()];
    State { cell: state.cell, orientation: unturned.then(state.orientation) }
}

/// The first lane of this orientation's plane.
#[inline]
const fn plane_of(orientation: Orientation) -> usize {
    (orientation.index() - ORIENTATIONS * orientation.parity()) * PLANE
}

/// For each orientation, in even and in odd rows, the first lanes of the parts from which a cube
/// rolls in: north, south, east and west.
const SOURCES: [[[usize; 4]; 2]; 24] = {
    let mut table = [[[0; 4]; 2]; 24];
    let mut index = 0;
    while index < table.len() {
        // The cube comes from the orientation that a roll back would give.
        let north = plane_of(Orientation::ALL[index].roll(Direction::North));
        let south = plane_of(Orientation::ALL[index].roll(Direction::South));
        let east = plane_of(Orientation::ALL[index].roll(Direction::East));
        let west = plane_of(Orientation::ALL[index].roll(Direction::West));
        // An even row's northern neighbour is one lane back, and an odd row's southern is one on.
        let [even, odd] = [lane_of(0), lane_of(1)];
        table[index] = [
            [north + odd - 1, south + odd, east + even, west + even],
            [north + even, south + even + 1, east + odd, west + odd],
        ];
        index += 1;
    }
    table
};

impl Layer {
    /// The layer in which nothing is reached.
    pub const EMPTY: Layer = Layer([0; LENGTH]);

    #[inline(always)]
    pub fn contains(&self, State { cell, orientation }: State) -> bool {
        self.0[plane_of(orientation) + lane_of(cell.row())] & bit_of(cell) != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, State { cell, orientation }: State) {
        self.0[plane_of(orientation) + lane_of(cell.row())] |= bit_of(cell);
    }

    #[inline]
    fn lanes_at(&self, first_lane: usize) -> &Lanes {
        self.0[first_lane..].first_chunk().unwrap()
    }

    /// The cells that have `orientation`, in the rows of this parity.
    #[inline(always)]
    pub fn part<V: Vector>(&self, orientation: Orientation, row_parity: usize) -> V {
        V::load(self.lanes_at(plane_of(orientation) + lane_of(row_parity)))
    }

    #[inline(always)]
    pub fn set_part(&mut self, orientation: Orientation, row_parity: usize, part: impl Vector) {
        let first_lane = plane_of(orientation) + lane_of(row_parity);
        self.0[first_lane..][..LANES].copy_from_slice(&part.lanes());
    }

    /// Empties every part, and leaves the gaps between them as they are.
    #[inline(always)]
    pub fn clear_parts(&mut self) {
        for plane in self.0.chunks_exact_mut(PLANE) {
            plane[lane_of(0)..][..LANES].fill(0);
            plane[lane_of(1)..][..LANES].fill(0);
        }
    }

    /// The cells of the other colour, in the rows of this parity, that one roll from this layer
    /// enters with `orientation`, whether they are open or not.
    #[inline(always)]
    pub fn entered<V: Vector>(&self, orientation: Orientation, row_parity: usize) -> V {
        let [north, south, east, west] = SOURCES[orientation.index()][row_parity];
        let lengthways = V::load(self.lanes_at(north)) | V::load(self.lanes_at(south));
        let colour = orientation.parity();
        lengthways
            | sideways(
                V::load(self.lanes_at(east)),
                V::load(self.lanes_at(west)),
                colour,
                row_parity,
            )
    }

    /// The same lane of every plane.
    #[inline(always)]
    pub fn row(&self, lane: usize) -> [u16; ORIENTATIONS] {
        std::array::from_fn(|plane| self.0[plane * PLANE + lane])
    }

    #[inline(always)]
    pub fn set_row(&mut self, lane: usize, row: [u16; ORIENTATIONS]) {
        for (plane, &bits) in row.iter().enumerate() {
            self.0[plane * PLANE + lane] = bits;
        }
    }
}

/// The four states that are one roll from some state, as bits of a layer of that state's tile.
pub struct Doors {
    /// The colour of their cells.
    pub colour: usize,
    /// The lane of each: north, south, east and west.
    lanes: [usize; 4],
    /// The bit of each within its lane. One that is east or west of the tile has none.
    bits: [u16; 4],
}

impl Doors {
    #[inline(always)]
    pub fn of(State { cell, orientation }: State) -> Doors {
        let [north, south, east, west] = SOURCES[orientation.index()][cell.row() % 2];
        let lane = cell.row() % SIDE / 2;
        let column_parity = cell.column() % 2;
        let bit = bit_of(cell);
        Doors {
            colour: 1 - cell.parity(),
            lanes: [north + lane, south + lane, east + lane, west + lane],
            bits: [bit, bit, bit << column_parity, bit >> (1 - column_parity)],
        }
    }

    #[inline(always)]
    pub fn is_any_in(&self, layer: &Layer) -> bool {
        let door = |way: usize| layer.0[self.lanes[way]] & self.bits[way];
        door(0) | door(1) | door(2) | door(3) != 0
    }
}
