//! The flood of a grid of any size, which moves only the tiles that its front is passing.
//!
//! A move gives a tile what it had two moves ago, unless the move between changed that tile or the
//! cells just outside it. So a tile sleeps until the flood comes to its edge, and again once the
//! flood has filled it.

use super::floor::{floor_of, fork_count, Floor};
use super::layer::{lane_of, Layer, PLANE, SIDE};
use super::vector::{Vector, LANES};
use super::{flood::Flood, roll::Roll};
use crate::Direction::{self, East, North, South, West};
use crate::{Cell, Grid, State};

/// With more tiles than this, their lanes could not be numbered in 32 bits.
const MOST_TILES: usize = 1 << 21;

/// A flood of a grid that is cut into tiles, which are numbered row after row.
pub struct Mosaic {
    /// The states reached in each tile on colour 0, and then those on colour 1.
    layers: Vec<Layer>,
    tiles: Vec<Tile>,
    /// How many forks there are within the tiles.
    pub fork_count: usize,
    /// How many tiles there are in a row.
    width: usize,
    /// The tiles that the next move may change, each once.
    awake: Vec<usize>,
    /// The tiles of the latest move, kept only so that the next move need not allocate.
    moving: Vec<usize>,
}

struct Tile {
    floor: Floor,
    /// The tile towards each direction. Where there is none, it is past the last tile.
    neighbours: [usize; 4],
    is_awake: bool,
}

impl Mosaic {
    #[inline(always)]
    pub fn new<V: Vector>(open: &Grid<bool>) -> Mosaic {
        let width = open.width().div_ceil(SIDE);
        let count = open.height().div_ceil(SIDE) * width;
        assert!(count <= MOST_TILES, "the grid is too large");
        let mut tiles = Vec::with_capacity(count);
        let mut forks = 0;
        for number in 0..count {
            let column = number % width;
            let east = if column + 1 < width { number + 1 } else { count };
            let west = if column > 0 { number - 1 } else { count };
            let floor = floor_of::<V>(open, Cell::new(number / width * SIDE, column * SIDE));
            forks += fork_count::<V>(&floor);
            tiles.push(Tile {
                floor,
                neighbours: [number.wrapping_sub(width), number + width, east, west],
                is_awake: false,
            });
        }
        Mosaic {
            layers: Vec::new(),
            tiles,
            fork_count: forks,
            width,
            awake: Vec::new(),
            moving: Vec::new(),
        }
    }

    /// Makes a move in one tile, onto the cells of `colour`. If any of them change, it wakes the
    /// tile, and each neighbour that one of those touches.
    #[inline(always)]
    fn move_tile<V: Vector>(&mut self, tile: usize, colour: usize) {
        let (even, odd) = self.layers.split_at_mut(self.tiles.len());
        let (before, after) = if colour == 0 { (odd, even) } else { (even, odd) };
        let Tile { floor, neighbours, .. } = &self.tiles[tile];
        let beside = |way| before.get(neighbours[way as usize]).unwrap_or(&Layer::EMPTY);
        let beside = Some([beside(North), beside(South)]);
        let roll = Roll { colour, open: floor[colour], from: &before[tile], beside };
        let changed: [V; 2] = roll.onto(&mut after[tile]);
        if changed[0].or(changed[1]).is_zero() {
            return;
        }
        self.wake(tile);
        if changed[0].lanes()[0] != 0 {
            self.cross_edge(tile, colour, West);
        }
        if changed[1].lanes()[LANES - 1] != 0 {
            self.cross_edge(tile, colour, East);
        }
        // The even rows of a colour are in the columns of its own parity.
        if !changed[colour].shifted_up(15).is_zero() {
            self.cross_edge(tile, colour, North);
        }
        if !changed[1 - colour].shifted_down(15).is_zero() {
            self.cross_edge(tile, colour, South);
        }
    }

    /// Tells the tile towards `way`, if there is one, that the cells along its edge have changed.
    #[inline(always)]
    fn cross_edge(&mut self, tile: usize, colour: usize, way: Direction) {
        let neighbour = self.tiles[tile].neighbours[way as usize];
        if neighbour >= self.tiles.len() {
            return;
        }
        self.wake(neighbour);
        let (edge, copy) = match way {
            West => (lane_of(0), lane_of(0) + LANES),
            East => (lane_of(SIDE - 1), lane_of(1) - 1),
            // A move reads the rows beside a tile where they are.
            North | South => return,
        };
        let layers = &mut self.layers[colour * self.tiles.len()..];
        for rank in 0..12 {
            layers[neighbour].0[rank * PLANE + copy] = layers[tile].0[rank * PLANE + edge];
        }
    }

    #[inline]
    fn wake(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.tiles[tile].is_awake, true) {
            self.awake.push(tile);
        }
    }

    fn tile_with(&self, cell: Cell) -> usize {
        cell.row() / SIDE * self.width + cell.column() / SIDE
    }
}

impl Flood for Mosaic {
    fn restart(&mut self, origin: State) {
        self.layers.clear();
        self.layers.resize(2 * self.tiles.len(), Layer::EMPTY);
        let tile = self.tile_with(origin.cell);
        let colour = origin.cell.parity();
        self.layers[colour * self.tiles.len() + tile].insert(origin.cell, origin.orientation);
        self.wake(tile);
        for &way in &Direction::ALL {
            self.cross_edge(tile, colour, way);
        }
    }

    #[inline(always)]
    fn spread<V: Vector>(&mut self, colour: usize) {
        std::mem::swap(&mut self.awake, &mut self.moving);
        for &tile in &self.moving {
            self.tiles[tile].is_awake = false;
        }
        while let Some(tile) = self.moving.pop() {
            // Each colour has its own copy of the move, in which the offsets are constants.
            match colour {
                0 => self.move_tile::<V>(tile, 0),
                _ => self.move_tile::<V>(tile, 1),
            }
        }
    }

    fn has_stopped(&mut self) -> bool {
        self.awake.is_empty()
    }

    fn layer_of(&self, cell: Cell) -> Option<usize> {
        let tile = self.tile_with(cell);
        let is_inside = cell.column() / SIDE < self.width && tile < self.tiles.len();
        is_inside.then_some(cell.parity() * self.tiles.len() + tile)
    }

    #[inline]
    fn layers(&self) -> &[Layer] {
        &self.layers
    }
}
