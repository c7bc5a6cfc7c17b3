//! The conventions that the small types promise: which way is which, and what comes first.

use dice_core::Direction::{East, North, South, West};
use dice_core::{Cell, Compass, Die, Direction, Face, Grid, Orientation, Point, Spin, State};
use itertools::Itertools;

#[test]
fn faces_and_directions_have_their_order_and_their_opposites() {
    assert!(Face::ALL.iter().enumerate().all(|(at, &face)| face as usize == at));
    assert!(Direction::ALL.iter().enumerate().all(|(at, &way)| way as usize == at));
    assert_eq!(Face::Top.opposite(), Face::Bottom);
    assert_eq!(East.opposite(), West);
    assert_eq!(North.spin(Spin::Clockwise), East);
    assert_eq!(Face::from(East), Face::East);
}

#[test]
fn a_compass_names_and_reads_directions() {
    let letters = Compass { north: "U", south: "D", east: "R", west: "L" };
    assert_eq!(Direction::ALL.map(|way| letters.name(way)), ["U", "D", "R", "L"]);
    assert_eq!(letters.direction("L"), Some(West));
    assert_eq!(letters.direction("X"), None);
    assert_eq!(letters.path("RRU"), [East, East, North]);
}

#[test]
fn the_standard_die_is_right_handed() {
    let die = Die::STANDARD;
    assert_eq!(Face::ALL.map(|side| die[side]), [1, 6, 5, 2, 3, 4]);
    assert_eq!(die.mirrored()[East], 4);
    assert_eq!(die.roll(North)[Face::Top], 2);
    assert_eq!(die.spin(Spin::Clockwise)[South], 3);
    assert_eq!(die.poses().next(), Some(die));
    assert_eq!(die.poses().filter(|pose| pose[Face::Top] == 6).count(), 4);
}

#[test]
fn a_die_is_read_and_written_through_an_orientation() {
    let rolled = Orientation::IDENTITY.roll(East);
    assert_eq!(*Die::STANDARD.at(rolled, Face::Bottom), 3);
    let mut worn = Die::new([0; 6]);
    worn[Face::Bottom] += 1;
    *worn.at_mut(rolled, Face::Bottom) += 2;
    assert_eq!(worn, Die::new([0, 1, 0, 0, 2, 0]));
}

#[test]
fn orientations_are_listed_by_index_and_compose_like_rolls() {
    let start = Orientation::IDENTITY;
    assert!(Orientation::ALL.iter().enumerate().all(|(at, turned)| turned.index() == at));
    assert_eq!(Face::ALL.map(|side| start.face_at(side)), Face::ALL);
    assert_eq!(start.roll(East).then(start.roll(North)), start.roll(East).roll(North));
    assert_eq!(start.roll(East).inverse(), start.roll(West));
}

#[test]
fn what_a_search_queues_is_small() {
    assert_eq!(std::mem::size_of::<Orientation>(), 1);
    assert_eq!(std::mem::size_of::<State>(), 8);
}

#[test]
fn north_is_the_previous_row_and_west_the_previous_column() {
    let cell = Cell::new(2, 5);
    assert_eq!([cell.row(), cell.column()], [2, 5]);
    assert_eq!(cell.step(North), Cell::new(1, 5));
    assert_eq!(Cell::new(0, 0).step(North).step(South), Cell::new(0, 0));
    assert!(Cell::new(0, 9) < Cell::new(1, 0));
    assert_eq!(Point::new(0, 0).step(North), Point::new(-1, 0));
    assert_eq!(Point::new(5, 0).step(West), Point { row: 5, column: -1 });

    let rolled = State::start(cell).roll(East);
    assert_eq!(rolled.cell, Cell::new(2, 6));
    assert_eq!(rolled.orientation.face_at(Face::Bottom), Face::East);
}

#[test]
fn a_grid_holds_its_values_row_after_row() {
    let mut grid = Grid::new(2, 3, vec![1, 2, 3, 4, 5, 6]);
    assert_eq!([grid.height(), grid.width()], [2, 3]);
    assert_eq!(grid, Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5, 6]]));
    assert_eq!(grid.cells().map(|cell| grid[cell]).collect_vec(), [1, 2, 3, 4, 5, 6]);
    assert_eq!(grid.find(4), Some(Cell::new(1, 0)));
    assert_eq!(grid.map(|&value| value > 0), Grid::filled(2, 3, true));
    grid[Cell::new(1, 2)] = 7;
    assert_eq!(grid.get(Cell::new(1, 2)), Some(&7));
    assert_eq!(grid.get(Cell::new(2, 0)), None);
}

#[test]
fn no_move_leaves_a_grid() {
    let square = Grid::filled(3, 3, ());
    assert!(!square.contains(Cell::new(1, 0).step(West)));
    assert_eq!(square.rolls(State::start(Cell::new(0, 1))).count(), 3);
    assert_eq!(square.neighbours(Cell::new(0, 1)).count(), 3);

    let lane = Grid::filled(1, 2, ());
    let start = State::default();
    assert_eq!(lane.moves(start).collect_vec(), [(East, start.roll(East))]);
    assert_eq!(lane.step(start.cell, North), None);
    assert_eq!(lane.step(start.cell, East), Some(Cell::new(0, 1)));
}

#[test]
fn a_die_lists_and_maps_its_labels() {
    assert_eq!(Die::STANDARD.iter().copied().collect_vec(), [1, 6, 5, 2, 3, 4]);
    let is_even = Die::STANDARD.map(|number| number % 2 == 0);
    assert_eq!(is_even, Die::new([false, true, false, true, false, true]));
}

#[test]
fn an_orientation_prints_the_faces_that_fix_it() {
    let rolled = Orientation::IDENTITY.roll(East);
    assert_eq!(format!("{rolled:?}"), "Orientation { top: West, south: South }");
}

#[test]
fn a_grid_is_made_from_lines_and_gives_its_rows_back() {
    let grid = Grid::from_ragged_lines(["a".to_string(), String::new(), "bcd".into()], b'.');
    assert_eq!(grid, Grid::new(3, 3, b"a.....bcd".to_vec()));
    assert_eq!(grid.rows().collect_vec(), [b"a..", b"...", b"bcd"]);
    assert_eq!(Grid::from_lines(grid.rows()), grid);
    assert_eq!(Grid::from_lines("".lines()).rows().len(), 0);
}
