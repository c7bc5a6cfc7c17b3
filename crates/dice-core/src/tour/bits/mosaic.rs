//! The flood of a grid of any size, which moves only the tiles that its front is passing.
//!
//! A move gives a tile what it had two moves ago, unless the move between changed that tile or the
//! cells just outside it. So a tile sleeps until the flood comes to its edge, and again once the
//! flood has filled it.

use super::floor::{floor_of, Floor};
use super::layer::{renamed, Doors, Layer};
use super::plane::{lane_of, ROW_TO_THE_NORTH, ROW_TO_THE_SOUTH, SIDE};
use super::roll::{roll, Beside};
use super::vector::{Vector, LANES};
use crate::face::Direction;
use crate::grid::Grid;
use crate::place::{Cell, State};
use crate::tour::flood::Flood;
use std::marker::PhantomData;

/// A flood of a grid that is cut into tiles. A tile is named by its cell in a grid of tiles.
pub struct Mosaic<V> {
    /// For each colour, the states reached in each tile.
    layers: [Grid<Layer>; 2],
    floors: Grid<Floor>,
    /// The tiles that the next move may change, each once.
    awake: Vec<Cell>,
    /// Whether each tile is among those.
    is_awake: Grid<bool>,
    /// The tiles of the latest move, kept only so that the next move need not allocate.
    moving: Vec<Cell>,
    origin: Cell,
    vectors: PhantomData<V>,
}

/// The tile that has `cell`.
#[inline(always)]
fn tile_of(cell: Cell) -> Cell {
    Cell::new(cell.row() / SIDE, cell.column() / SIDE)
}

impl<V: Vector> Mosaic<V> {
    pub fn new(open: &Grid<bool>) -> Mosaic<V> {
        let height = open.height().div_ceil(SIDE);
        let width = open.width().div_ceil(SIDE);
        let is_awake = Grid::filled(height, width, false);
        let corner = |tile: Cell| Cell::new(SIDE * tile.row(), SIDE * tile.column());
        let floors = is_awake.cells().map(|tile| floor_of(open, corner(tile))).collect();
        Mosaic {
            layers: [(); 2].map(|()| Grid::filled(height, width, Layer::EMPTY)),
            floors: Grid::new(height, width, floors),
            awake: Vec::new(),
            is_awake,
            moving: Vec::new(),
            origin: Cell::new(0, 0),
            vectors: PhantomData,
        }
    }

    /// One move, onto the cells of `colour`.
    #[inline(always)]
    fn step(&mut self, colour: usize) {
        let mut moving = std::mem::replace(&mut self.awake, std::mem::take(&mut self.moving));
        for &tile in &moving {
            self.is_awake[tile] = false;
        }
        for tile in moving.drain(..) {
            let changed = match colour {
                0 => self.step_tile::<0>(tile),
                _ => self.step_tile::<1>(tile),
            };
            self.pass_on(tile, colour, changed);
        }
        self.moving = moving;
    }

    /// Makes the move in one tile. Gives the cells that it changes, in even and in odd rows.
    #[inline(always)]
    fn step_tile<const COLOUR: usize>(&mut self, tile: Cell) -> [V; 2] {
        static OFF_THE_GRID: Layer = Layer::EMPTY;
        let [even, odd] = &mut self.layers;
        let (before, after) = if COLOUR == 0 { (odd, even) } else { (even, odd) };
        let east = before.get(tile.step(Direction::East)).unwrap_or(&OFF_THE_GRID);
        let west = before.get(tile.step(Direction::West)).unwrap_or(&OFF_THE_GRID);
        let open = &self.floors[tile][COLOUR];
        roll::<V, COLOUR>(&before[tile], Some(Beside { east, west }), open, &mut after[tile])
    }

    /// Wakes `tile` if any of its cells of `colour` have `changed`, and each neighbour that one of
    /// those touches.
    #[inline(always)]
    fn pass_on(&mut self, tile: Cell, colour: usize, changed: [V; 2]) {
        let [even_rows, odd_rows] = changed;
        if (even_rows | odd_rows).is_zero() {
            return;
        }
        self.wake(tile);
        if even_rows.lanes()[0] != 0 {
            self.cross_edge(tile, colour, Direction::North);
        }
        if odd_rows.lanes()[LANES - 1] != 0 {
            self.cross_edge(tile, colour, Direction::South);
        }
        let even_columns = changed[colour];
        if !even_columns.shifted_up(15).is_zero() {
            self.cross_edge(tile, colour, Direction::West);
        }
        let odd_columns = changed[1 - colour];
        if !odd_columns.shifted_down(15).is_zero() {
            self.cross_edge(tile, colour, Direction::East);
        }
    }

    /// Tells the tile towards `way`, if there is one, that the cells along its edge have changed.
    #[inline(always)]
    fn cross_edge(&mut self, tile: Cell, colour: usize, way: Direction) {
        let layers = &mut self.layers[colour];
        let Some(neighbour) = layers.step(tile, way) else { return };
        match way {
            Direction::North => {
                let row = layers[tile].row(lane_of(0));
                layers[neighbour].set_row(ROW_TO_THE_SOUTH, row);
            }
            Direction::South => {
                let row = layers[tile].row(lane_of(SIDE - 1));
                layers[neighbour].set_row(ROW_TO_THE_NORTH, row);
            }
            // A move reads the columns beside a tile where they are.
            Direction::East | Direction::West => {}
        }
        self.wake(neighbour);
    }

    #[inline(always)]
    fn wake(&mut self, tile: Cell) {
        if !std::mem::replace(&mut self.is_awake[tile], true) {
            self.awake.push(tile);
        }
    }
}

impl<V: Vector> Flood for Mosaic<V> {
    type Doors = TileDoors;

    fn restart(&mut self, origin: Cell) {
        for tile in self.floors.cells() {
            self.layers.iter_mut().for_each(|layers| layers[tile] = Layer::EMPTY);
        }
        self.origin = origin;
        let tile = tile_of(origin);
        self.layers[origin.parity()][tile].insert(renamed(State::start(origin), origin));
        self.wake(tile);
        for &way in &Direction::ALL {
            self.cross_edge(tile, origin.parity(), way);
        }
    }

    #[inline(always)]
    fn spread(&mut self, _check: bool) -> bool {
        let has_work = !self.awake.is_empty();
        for &colour in &[1 - self.origin.parity(), self.origin.parity()] {
            self.step(colour);
        }
        has_work
    }

    fn doors_of(&self, state: State) -> TileDoors {
        let state = renamed(state, self.origin);
        let tile = tile_of(state.cell);
        let sideways = [state.roll(Direction::East), state.roll(Direction::West)];
        let is_in_next_tile =
            |door: &State| tile_of(door.cell) != tile && self.floors.contains(tile_of(door.cell));
        let outside = sideways.iter().copied().find(is_in_next_tile);
        TileDoors { tile, inside: Doors::of(state), outside }
    }

    #[inline(always)]
    fn has_reached(&self, TileDoors { tile, inside, outside }: &TileDoors) -> bool {
        let layers = &self.layers[inside.colour];
        inside.is_any_in(&layers[*tile])
            || outside.is_some_and(|door| layers[tile_of(door.cell)].contains(door))
    }
}

/// The doors of a state in a mosaic.
pub struct TileDoors {
    /// The tile that has the state.
    tile: Cell,
    /// The doors in that tile, or in the rows just north and south of it.
    inside: Doors,
    /// The door in the tile to the east or to the west, if the state is on one of those edges.
    outside: Option<State>,
}
