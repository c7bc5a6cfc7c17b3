//! A die and a search written straight from the statements: no tables, no shortcuts.

use crate::Cells;
use std::collections::HashSet;
use std::hash::Hash;

/// A die on a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    pub row: usize,
    pub column: usize,
    /// Top, bottom, north, south, east, west.
    pub faces: [u8; 6],
}

impl Pose {
    /// Rolled north, south, east and west, on a board whose opposite edges are joined.
    pub fn rolls_around(self, cells: &Cells) -> [Pose; 4] {
        let Pose { row, column, faces: [t, b, n, s, e, w] } = self;
        let height = cells.len();
        let width = cells[0].len();
        [
            Pose { row: (row + height - 1) % height, column, faces: [s, n, t, b, e, w] },
            Pose { row: (row + 1) % height, column, faces: [n, s, b, t, e, w] },
            Pose { row, column: (column + 1) % width, faces: [w, e, n, s, t, b] },
            Pose { row, column: (column + width - 1) % width, faces: [e, w, n, s, b, t] },
        ]
    }

    /// The rolls that stay on the board.
    pub fn rolls(self, cells: &Cells) -> Vec<Pose> {
        let Pose { row, column, .. } = self;
        let stays_on_board =
            [row > 0, row + 1 < cells.len(), column + 1 < cells[0].len(), column > 0];
        let rolls = self.rolls_around(cells).into_iter().zip(stays_on_board);
        rolls.filter_map(|(pose, stays)| stays.then_some(pose)).collect()
    }

    /// The row and the column.
    pub fn place(self) -> (usize, usize) {
        (self.row, self.column)
    }

    /// The character under the die.
    pub fn cell(self, cells: &Cells) -> u8 {
        cells[self.row][self.column]
    }
}

/// The states that a search reached, nearest first.
pub struct Explored<S> {
    pub states: Vec<S>,
    /// The index of the state that each state was reached from.
    parents: Vec<usize>,
    /// The index of the goal, if it was reached.
    pub goal: Option<usize>,
}

/// Breadth-first search. Of the states with the same `key`, only the first is visited.
pub fn explore<S: Copy, K: Hash + Eq>(
    start: S,
    key: impl Fn(S) -> K,
    mut next: impl FnMut(S) -> Vec<S>,
    is_goal: impl Fn(S) -> bool,
) -> Explored<S> {
    let mut states = vec![start];
    let mut parents = vec![0];
    let mut seen = HashSet::from([key(start)]);
    let mut head = 0;
    while head < states.len() && !is_goal(states[head]) {
        for state in next(states[head]).into_iter().filter(|&state| seen.insert(key(state))) {
            states.push(state);
            parents.push(head);
        }
        head += 1;
    }
    Explored { goal: (head < states.len()).then_some(head), states, parents }
}

impl<S: Copy> Explored<S> {
    /// The states from the start to the one at `index`, both included.
    pub fn route(&self, index: usize) -> Vec<S> {
        let back = std::iter::successors(Some(index), |&at| (at > 0).then(|| self.parents[at]));
        let mut route: Vec<S> = back.map(|at| self.states[at]).collect();
        route.reverse();
        route
    }
}
