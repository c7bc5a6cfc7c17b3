//! Blocks, against a solid of unit cubes that is tipped in three-dimensional coordinates.

use crate::solid::{cross, dot, outwards, plus, quarter_turn, times, Vector};
use dice_core::block::{Block, BlockSpace, Labelled, LabelledSpace};
use dice_core::search::{self, Hashed, Space};
use dice_core::{Cell, Direction, Face, Grid, Orientation, Point, Spin};
use fastrand::Rng;
use itertools::{iproduct, Itertools};

/// The centres of the block's unit cubes, in half cells, sorted.
fn solid(block: Block) -> Vec<Vector> {
    let centre = |(cell, level): (Cell, usize)| {
        [2 * cell.column() as i32 + 1, -2 * cell.row() as i32 - 1, 2 * level as i32 + 1]
    };
    block.cells().cartesian_product(0..block.height()).map(centre).sorted().collect()
}

fn tipped(solid: &[Vector], direction: Direction) -> Vec<Vector> {
    let ahead = outwards(direction);
    let front = solid.iter().map(|&centre| dot(centre, ahead)).max().unwrap() + 1;
    let on_edge = times(front, ahead);
    let along_edge = cross(outwards(Face::Top), ahead);
    let tip = |&centre| {
        let from_edge = plus(centre, times(-1, on_edge));
        plus(on_edge, quarter_turn(from_edge, along_edge, Spin::Counterclockwise))
    };
    solid.iter().map(tip).sorted().collect()
}

fn small_blocks(corner: Cell) -> impl Iterator<Item = Block> {
    iproduct!(1..=3, 1..=3, 1..=3).map(move |(a, b, c)| Block::new(corner, a, b, c))
}

#[test]
fn a_block_tips_as_a_solid_does() {
    for (block, way) in iproduct!(small_blocks(Cell::new(5, 7)), Direction::ALL) {
        let rolled = block.roll(way);
        assert_eq!(solid(rolled), tipped(&solid(block), way), "{block:?} to the {way:?}");
        assert_eq!(rolled.cells().next(), Some(rolled.corner()));
        assert_eq!(rolled.cells().count(), rolled.rows() * rolled.columns());
    }
}

#[test]
fn a_roll_off_the_board_is_seen_and_can_be_undone() {
    let board = Grid::filled(3, 3, ());
    for (block, way) in
        iproduct!(small_blocks(Cell::new(0, 0)), [Direction::North, Direction::West])
    {
        assert!(!block.roll(way).cells().any(|cell| board.contains(cell)));
        assert_eq!(block.roll(way).roll(way.opposite()), block);
    }
}

#[test]
fn a_block_on_points_goes_where_one_does_far_inside_a_board() {
    const MIDDLE: usize = 1000;
    let mut rng = Rng::with_seed(14);
    let mut on_cells = Labelled::start(Block::new(Cell::new(MIDDLE, MIDDLE), 1, 2, 3));
    let mut on_points = Labelled::start(Block::new(Point::new(0, 0), 1, 2, 3));
    let from_middle = |at: usize| at as i64 - MIDDLE as i64;
    let as_point = |cell: Cell| Point::new(from_middle(cell.row()), from_middle(cell.column()));
    let outwards = [Direction::North, Direction::West].repeat(3);
    for way in outwards.into_iter().chain((0..200).map(|_| Direction::ALL[rng.usize(..4)])) {
        on_cells = on_cells.roll(way);
        on_points = on_points.roll(way);
        assert!(on_points.block.cells().eq(on_cells.block.cells().map(as_point)));
        assert_eq!(on_points.orientation, on_cells.orientation);
    }
}

/// The same block in each of its different lies, with its corner on each cell of `board`.
fn all_poses<T>(board: &Grid<T>, block: Block) -> Vec<Block> {
    let lies = [block.rows(), block.columns(), block.height()].into_iter().permutations(3).unique();
    let pose = |(cell, lie): (Cell, Vec<usize>)| Block::new(cell, lie[0], lie[1], lie[2]);
    board.cells().cartesian_product(lies).map(pose).collect()
}

#[test]
fn the_poses_that_differ_are_numbered_with_no_gap() {
    let board = Grid::filled(2, 3, ());
    for block in small_blocks(Cell::new(0, 0)) {
        let space = BlockSpace::new(&board, block, |_, _| true);
        let numbers = all_poses(&board, block).into_iter().map(|pose| space.index(pose));
        assert!(numbers.sorted().eq(0..space.size()), "{block:?}");
    }
}

#[test]
fn a_block_rests_and_rolls_where_every_cell_under_it_bears_it() {
    let mut rng = Rng::with_seed(8);
    for (start, (height, width)) in
        iproduct!(small_blocks(Cell::new(0, 0)), [(2, 9), (9, 1), (8, 11)])
    {
        // Each cell holds the greatest height that it bears.
        let strengths = (0..height * width).map(|_| rng.usize(..20)).collect();
        let board = Grid::new(height, width, strengths);
        let poses = BlockSpace::new(&board, start, |&strength, height| strength >= height);
        let rests = |block: &Block| {
            block.cells().all(|cell| board.get(cell).is_some_and(|&most| most >= block.height()))
        };
        let rolls =
            |block: Block| Direction::ALL.map(|way| block.roll(way)).into_iter().filter(rests);
        let plainly = Hashed::new();
        let reached = search::distances(&plainly, [start], rolls);
        for pose in all_poses(&board, start) {
            assert_eq!(poses.can_rest(pose), rests(&pose));
            assert!(poses.rolls(pose).eq(rolls(pose)));
            let moves = Direction::ALL.map(|way| (way, pose.roll(way)));
            assert!(poses.moves(pose).eq(moves.into_iter().filter(|(_, to)| rests(to))));
        }
        let (farthest, moves) = reached.iter().next_back().unwrap();
        assert_eq!(
            search::distance(&poses, start, |at| poses.rolls(at), |at| at == farthest),
            Some(moves)
        );
    }
}

#[test]
fn a_label_stays_on_its_face_of_the_block() {
    let length_towards = |block: Block, side| match side {
        Face::Top | Face::Bottom => block.height(),
        Face::North | Face::South => block.rows(),
        Face::East | Face::West => block.columns(),
    };
    let start = Block::new(Cell::new(3, 3), 1, 2, 3);
    let poses = BlockSpace::new(&Grid::filled(9, 9, ()), start, |_, _| true);
    let space = LabelledSpace(&poses);
    let reached = search::distances(&space, [Labelled::start(start)], |at| space.rolls(at));
    assert_eq!(reached.iter().map(|(at, _)| at.orientation).unique().count(), 24);
    for (at, _) in reached.iter() {
        for face in Face::ALL {
            let side = at.orientation.side_of(face);
            assert_eq!(length_towards(at.block, side), length_towards(start, face));
        }
        let moves = Direction::ALL.map(|way| (way, at.roll(way)));
        assert!(space.moves(at).eq(moves.into_iter().filter(|(_, to)| poses.can_rest(to.block))));
    }
}

#[test]
fn labelled_poses_are_numbered_with_no_gap() {
    let board = Grid::filled(2, 3, ());
    let block = Block::new(Cell::new(0, 0), 1, 1, 2);
    let poses = BlockSpace::new(&board, block, |_, _| true);
    let space = LabelledSpace(&poses);
    let numbers = iproduct!(all_poses(&board, block), Orientation::ALL)
        .map(|(block, orientation)| space.index(Labelled { block, orientation }));
    assert!(numbers.sorted().eq(0..space.size()));
}
