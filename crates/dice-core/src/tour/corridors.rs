//! Measures legs on a grid that is nearly all corridors.
//!
//! However a corridor winds, it has one length and turns the cube by one rotation. So it is walked
//! once, and is then a single edge for Dijkstra's algorithm, whose nodes are the forks and the ends
//! of the legs.

use super::legs::{Leg, Lengths, NEVER};
use crate::tables::ROLL;
use crate::{Cell, Direction, Grid, Orientation, State};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The bit of the map that marks the end of a leg, above those of the four directions.
const LEG_END: u8 = 16;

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
    /// For each cell, row after row, a bit for each direction in which the next cell is open or is
    /// the end of a leg.
    map: Vec<u8>,
    /// For each cell, the number of its node counted from 1, or 0 if it has none.
    numbers: Vec<u32>,
    width: usize,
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
    let mut network = Network::new(open, legs);
    for (place, leg) in legs.iter_mut().enumerate() {
        if place % 2 == 0 {
            network.search_from(leg.hub)?;
        }
        leg.lengths = network.nodes[network.node_on(leg.far_end)].lengths;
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
    fn new(open: &Grid<bool>, legs: &[Leg]) -> Network {
        let (size, width) = (open.values().len(), open.width());
        let ends = legs.iter().flat_map(|leg| [leg.hub.cell, leg.far_end]);
        // A row of walls is added above and below, so that every cell has four neighbours.
        let mut walled = vec![false; size + 2 * width];
        walled[width..][..size].copy_from_slice(open.values());
        ends.clone().for_each(|cell| walled[width + open.offset(cell)] = true);

        let lengthways = walled.iter().zip(&walled[2 * width..]);
        let sideways = walled[width + 1..].iter().zip(&walled[width - 1..]);
        let ways_out = |((&north, &south), (&east, &west))| {
            u8::from(north) | u8::from(south) << 1 | u8::from(east) << 2 | u8::from(west) << 3
        };
        let mut map: Vec<u8> = lengthways.zip(sideways).map(ways_out).collect();
        // The end of a row is beside the start of the next only in the list.
        for row in map.chunks_exact_mut(width) {
            row[width - 1] &= !(1 << Direction::East as u8);
            row[0] &= !(1 << Direction::West as u8);
        }
        let mut network = Network {
            map,
            numbers: vec![0; size],
            width,
            nodes: Vec::with_capacity(8),
            spare_loops: 8 + legs.len() + open.values().len() / CELLS_PER_LOOP,
            offers: BinaryHeap::new(),
        };
        for cell in ends {
            network.map[open.offset(cell)] |= LEG_END;
            network.node_at(open.offset(cell), open[cell]);
        }
        network
    }

    /// The node at one of the ends of a leg.
    fn node_on(&self, cell: Cell) -> usize {
        self.numbers[cell.row() * self.width + cell.column()] as usize - 1
    }

    /// The node at `offset`, which is made if there is none.
    fn node_at(&mut self, offset: usize, is_open: bool) -> usize {
        if self.numbers[offset] == 0 {
            self.nodes.push(Node {
                offset,
                is_open,
                exits: [Exit::NotWalked; 4],
                lengths: [NEVER; 12],
            });
            self.numbers[offset] = self.nodes.len() as u32;
        }
        self.numbers[offset] as usize - 1
    }

    /// Finds the lengths of every node.
    fn search_from(&mut self, hub: State) -> Option<()> {
        self.nodes.iter_mut().for_each(|node| node.lengths = [NEVER; 12]);
        self.offer(0, self.node_on(hub.cell), hub.orientation);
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
        let steps = [self.width.wrapping_neg(), self.width, 1, usize::MAX];
        let mut offset = self.nodes[from].offset;
        let mut length = 0;
        let mut rotation = Orientation::IDENTITY;
        let mut onward = self.map[offset] & 1 << way as u8;
        // The corridor goes on as long as there is just one way on.
        while onward.is_power_of_two() && onward != LEG_END {
            way = Direction::ALL[onward.trailing_zeros() as usize];
            let back = 1 << way.opposite() as u8;
            let mut straight = 1;
            offset = offset.wrapping_add(steps[way as usize]);
            while self.map[offset] == onward | back {
                offset = offset.wrapping_add(steps[way as usize]);
                straight += 1;
            }
            length += straight;
            rotation = rotation.then(STRAIGHT_RUNS[way as usize][straight as usize % 4]);
            onward = self.map[offset] & !back;
        }
        if onward == 0 {
            return Some(Exit::DeadEnd);
        }
        // A corridor to a node that is known closes a loop, unless it is the first to a leg's end.
        let is_known = self.numbers[offset] != 0;
        self.spare_loops = self.spare_loops.checked_sub(is_known.into())?;
        let to = self.node_at(offset, true);
        self.nodes[to].exits[way.opposite() as usize] =
            Exit::Corridor(from, length, rotation.inverse());
        Some(Exit::Corridor(to, length, rotation))
    }
}
