//! The example `cubic-eight-puzzle`, tuned with a numbering of its own in place of hashing.
//!
//! Opposite faces are alike, so with a given colour on top a cube has two looks. A roll swaps two
//! of its colours, and takes it between a light and a dark cell of a chessboard. So its look
//! follows from its top, its cell, and its kind, which is whether it started on a dark cell. No
//! cube changes its kind, and that leaves only a quarter of the goals and of the states.

use dice_core::search::{self, Space};
use dice_core::{Cell, Die, Direction, Face, Grid};

const MOST_MOVES: usize = 30;
/// The three colours. A colour's number is its place here.
const COLOURS: [char; 3] = ['W', 'R', 'B'];
/// The colours of a cube at the start: top, bottom, north, south, east, west.
const CUBE: Die<u32> = Die::new([0, 0, 1, 1, 2, 2]);
/// A bit for each of the dark cells, which are the four between the corners.
const DARK_CELLS: u16 = 0b010_101_010;

/// The place of `cell`, where the nine are counted from 0, row after row.
fn place(cell: Cell) -> u16 {
    (3 * cell.row() + cell.column()) as u16
}

#[derive(Clone, Copy)]
struct Puzzle {
    /// Two bits for each cell: the number of the colour on top, or 0 for the hole.
    tops: u32,
    /// A bit for each cell: whether it has a cube that started on a dark cell.
    kinds: u16,
    /// The place of the hole.
    hole: u16,
}

impl Puzzle {
    fn top_at(self, place: u16) -> u32 {
        self.tops >> (2 * place) & 3
    }

    /// The puzzle once the cube at the place `from` is in the hole, with `top` on top.
    fn moved(self, from: u16, top: u32) -> Puzzle {
        Puzzle {
            tops: self.tops & !(3 << (2 * from)) | top << (2 * self.hole),
            kinds: self.kinds & !(1 << from) | (self.kinds >> from & 1) << self.hole,
            hole: from,
        }
    }
}

/// Numbers a puzzle by its hole, by which places have which kind, and by its tops.
struct Numbering {
    /// For each byte of kinds, how many smaller ones have as many bits set.
    ranks: [usize; 256],
    /// Each byte of tops, read as four digits in base 3.
    in_base_three: [usize; 256],
}

/// The most ways to share eight places between the two kinds: 8 choose 4.
const RANKS: usize = 70;
/// The number of ways to colour four tops.
const FOUR_TOPS: usize = 3 * 3 * 3 * 3;

impl Numbering {
    fn new() -> Numbering {
        let mut counts = [0; 9];
        let rank = |byte: usize| {
            let count = &mut counts[byte.count_ones() as usize];
            std::mem::replace(count, *count + 1)
        };
        let digits = |byte: usize| (0..4).fold(0, |number, at| 3 * number + (byte >> (2 * at) & 3));
        Numbering { ranks: std::array::from_fn(rank), in_base_three: std::array::from_fn(digits) }
    }
}

impl Space<Puzzle> for Numbering {
    fn size(&self) -> usize {
        9 * RANKS * FOUR_TOPS * FOUR_TOPS
    }

    #[inline]
    fn index(&self, puzzle: Puzzle) -> usize {
        // With the last cell's cube put into the hole, the cubes are on the first eight cells.
        let Puzzle { tops, kinds, .. } = puzzle.moved(8, puzzle.top_at(8));
        let layout = RANKS * usize::from(puzzle.hole) + self.ranks[usize::from(kinds) % 256];
        let four_tops = |shift: u32| self.in_base_three[(tops >> shift) as usize % 256];
        (layout * FOUR_TOPS + four_tops(8)) * FOUR_TOPS + four_tops(0)
    }
}

/// A way for a cube to roll into the hole.
struct Roll {
    /// The place that it leaves.
    from: u16,
    /// Its top afterwards, by its kind and its top before.
    tops: [[u32; 4]; 2],
}

/// The rolls into `hole` from the cells beside it.
fn rolls_into(hole: Cell, board: &Grid<char>) -> Vec<Roll> {
    let roll = |way: Direction| {
        let from = place(board.step(hole, way.opposite())?);
        let mut tops = [[0; 4]; 2];
        for cube in CUBE.poses() {
            // At the start the north has the colour after the top's, and each roll changes that.
            let has_changed_cell_colour = cube[Face::North] != (cube[Face::Top] + 1) % 3;
            let kind = has_changed_cell_colour != (DARK_CELLS >> from & 1 == 1);
            tops[usize::from(kind)][cube[Face::Top] as usize] = cube.roll(way)[Face::Top];
        }
        Some(Roll { from, tops })
    };
    Direction::ALL.iter().copied().filter_map(roll).collect()
}

/// Every puzzle that looks like `view` from above, and has as many cubes of each kind as `start`.
fn goals(view: &Grid<char>, start: Puzzle) -> impl Iterator<Item = Puzzle> {
    let hole = place(view.find('E').unwrap());
    let top_on = |cell| COLOURS.iter().position(|&colour| colour == view[cell]).unwrap_or(0) as u32;
    let tops = view.cells().map(|cell| top_on(cell) << (2 * place(cell))).sum();
    let is_possible =
        move |kinds: &u16| kinds >> hole & 1 == 0 && kinds.count_ones() == start.kinds.count_ones();
    (0..1 << 9).filter(is_possible).map(move |kinds| Puzzle { tops, kinds, hole })
}

pub fn solve(hole: Cell, view: &Grid<char>) -> Option<usize> {
    let rolls: Vec<Vec<Roll>> = view.cells().map(|hole| rolls_into(hole, view)).collect();
    let next = |puzzle: Puzzle| {
        rolls[usize::from(puzzle.hole)].iter().map(move |roll| {
            let from = roll.from;
            let kind = puzzle.kinds >> from & 1;
            puzzle.moved(from, roll.tops[usize::from(kind)][puzzle.top_at(from) as usize])
        })
    };
    let hole = place(hole);
    let start = Puzzle { tops: 0, kinds: DARK_CELLS & !(1 << hole), hole };
    search::from_both_ends(&Numbering::new(), [start], goals(view, start), next, MOST_MOVES)
}
