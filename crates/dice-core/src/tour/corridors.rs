//! Measures legs on a grid that is nearly all corridors.
//!
//! However a corridor winds, it has one length and turns the cube by one rotation. So it is walked
//! once, and is then a single edge for Dijkstra's algorithm, whose nodes are the forks and the ends
//! of the legs.

use super::legs::{Leg, Lengths, NEVER};
use crate::tables::ROLL;
use crate::{Cell, Direction, Grid, Orientation, State};
use std::{cmp::Reverse, collections::BinaryHeap};

// What a cell of the map holds. From `FIRST_NODE` on, it is the number of the cell's node.
const WALL: u32 = 0;
const OPEN: u32 = 1;
const FIRST_NODE: u32 = 2;

/// With fewer cells than this for each loop, a large grid is flooded faster than it is searched.
const CELLS_PER_LOOP: usize = 2000;

/// For each direction, how up to three rolls that way turn the cube. Four leave it as it was.
const STRAIGHT_RUNS: [[Orientation; 4]; 4] = table!(way < 4, [Orientation::IDENTITY; 4], {
    let one = Orientation::ALL[ROLL[0][way] as usize];
    [Orientation::IDENTITY, one, one.then(one), one.inverse()]
});

struct Node {
    /// Where it is in the map.
    offset: usize,
    /// Whether the cube may roll over it. The end of a leg may be closed.
    is_open: bool,
    /// What lies in each direction.
    exits: [Exit; 4],
    /// The fewest moves with which the latest search enters it.
    lengths: Lengths,
}

#[derive(Clone, Copy)]
enum Exit {
    NotWalked,
    DeadEnd,
    /// The node that it leads to, its length, and how it turns the cube.
    Corridor(usize, u32, Orientation),
}

struct Network {
    /// The grid row after row, with walls added along its edges so that no step needs a test.
    map: Vec<u32>,
    /// The distance between rows. One added wall lies east of a row and west of the next.
    stride: usize,
    nodes: Vec<Node>,
    /// How many more loops may be found. Each lets the cube turn, and so adds to its states.
    spare_loops: usize,
    /// The ways to reach a node that are yet to be gone on from. Each is one number, which is
    /// compared with no branch: from the high end, its moves, its node and its orientation.
    offers: BinaryHeap<Reverse<u128>>,
}

/// Fills in the lengths of `legs`, up to the first that cannot be rolled. It gives up, with `None`,
/// if the corridors form so many loops that a flood is faster.
pub fn try_measure(open: &Grid<bool>, legs: &mut [Leg]) -> Option<()> {
    let spare_loops = 8 + legs.len() + open.values().len() / CELLS_PER_LOOP;
    let mut network = Network::new(open, spare_loops);
    for leg in legs.iter() {
        network.node_on(leg.hub.cell);
        network.node_on(leg.far_end);
    }
    for (place, leg) in legs.iter_mut().enumerate() {
        if place % 2 == 0 {
            network.search_from(leg.hub)?;
        }
        let far_end = network.node_on(leg.far_end);
        leg.lengths = network.nodes[far_end].lengths;
        // The network has no way to turn back inside a corridor, which only a round trip needs.
        let is_open = |&way: &Direction| open.get(leg.far_end.step(way)) == Some(&true);
        if leg.far_end == leg.hub.cell && Direction::ALL.iter().any(is_open) {
            leg.lengths[leg.hub.orientation.rank()] = 2;
        }
        if leg.lengths.iter().all(|&length| length == NEVER) {
            break;
        }
    }
    Some(())
}

impl Network {
    fn new(open: &Grid<bool>, spare_loops: usize) -> Network {
        let stride = open.width() + 1;
        let mut walled = vec![false; (open.height() + 2) * stride];
        for row in 0..open.height() {
            walled[(row + 1) * stride..][..open.width()].copy_from_slice(open.row(row));
        }
        let map = walled.iter().map(|&is_open| is_open.into()).collect();
        Network {
            map,
            stride,
            nodes: Vec::with_capacity(8),
            spare_loops,
            offers: BinaryHeap::new(),
        }
    }

    fn node_on(&mut self, cell: Cell) -> usize {
        self.node_at((cell.row() + 1) * self.stride + cell.column())
    }

    /// The node at `offset`, which is made if there is none.
    fn node_at(&mut self, offset: usize) -> usize {
        let cell = &mut self.map[offset];
        if *cell < FIRST_NODE {
            let is_open = *cell == OPEN;
            *cell = FIRST_NODE + self.nodes.len() as u32;
            self.nodes.push(Node {
                offset,
                is_open,
                exits: [Exit::NotWalked; 4],
                lengths: [NEVER; 12],
            });
        }
        (*cell - FIRST_NODE) as usize
    }

    /// Finds the lengths of every node.
    fn search_from(&mut self, hub: State) -> Option<()> {
        self.nodes.iter_mut().for_each(|node| node.lengths = [NEVER; 12]);
        let first = self.node_on(hub.cell);
        self.offer(0, first, hub.orientation);
        while let Some(Reverse(best)) = self.offers.pop() {
            let (moves, from) = ((best >> 64) as usize, (best as u64 >> 8) as usize);
            let turned = Orientation::ALL[usize::from(best as u8)];
            if moves > self.nodes[from].lengths[turned.rank()] {
                continue;
            }
            for &way in &Direction::ALL {
                if let Exit::NotWalked = self.nodes[from].exits[way as usize] {
                    self.nodes[from].exits[way as usize] = self.walk(from, way)?;
                }
                if let Exit::Corridor(to, length, rotation) = self.nodes[from].exits[way as usize] {
                    let (moves, turned) = (moves + length as usize, turned.then(rotation));
                    let Node { lengths, is_open, .. } = &mut self.nodes[to];
                    if moves < lengths[turned.rank()] {
                        lengths[turned.rank()] = moves;
                        if *is_open {
                            self.offer(moves, to, turned);
                        }
                    }
                }
            }
        }
        Some(())
    }

    fn offer(&mut self, moves: usize, node: usize, turned: Orientation) {
        self.offers.push(Reverse((moves as u128) << 64 | (node << 8 | turned.index()) as u128));
    }

    /// Follows the corridor that leaves the node `from` towards `way`, and makes it an exit of the
    /// node at its other end. It gives `None` if that closes one loop too many.
    fn walk(&mut self, from: usize, mut way: Direction) -> Option<Exit> {
        let map = &self.map[..];
        let steps = [self.stride.wrapping_neg(), self.stride, 1, usize::MAX];
        let beside = |offset: usize, way: Direction| offset.wrapping_add(steps[way as usize]);
        let at = |offset, way| map[beside(offset, way)];
        let mut offset = self.nodes[from].offset;
        let mut length = 0;
        let mut rotation = Orientation::IDENTITY;
        loop {
            // The directions come in opposite pairs, and these are the pair that `way` is not in.
            let sides = [Direction::ALL[way as usize ^ 2], Direction::ALL[way as usize ^ 3]];
            let mut straight = 1;
            offset = beside(offset, way);
            while map[offset] == OPEN && at(offset, sides[0]) | at(offset, sides[1]) == WALL {
                offset = beside(offset, way);
                straight += 1;
            }
            if map[offset] == WALL {
                return Some(Exit::DeadEnd);
            }
            length += straight;
            rotation = rotation.then(STRAIGHT_RUNS[way as usize][straight as usize % 4]);
            let is_wall = |way| at(offset, way) == WALL;
            let is_bend =
                (map[offset] == OPEN) & is_wall(way) & (is_wall(sides[0]) | is_wall(sides[1]));
            if !is_bend {
                break;
            }
            way = sides[usize::from(is_wall(sides[0]))];
        }
        // A corridor to a node that is known closes a loop, unless it is the first to a leg's end.
        let is_known = map[offset] >= FIRST_NODE;
        self.spare_loops = self.spare_loops.checked_sub(is_known.into())?;
        let to = self.node_at(offset);
        self.nodes[to].exits[way.opposite() as usize] =
            Exit::Corridor(from, length, rotation.inverse());
        Some(Exit::Corridor(to, length, rotation))
    }
}
