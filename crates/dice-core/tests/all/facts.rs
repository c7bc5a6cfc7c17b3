//! The library against known facts about the cube.

use crate::shapes::{free_form, hexominoes, Shape};
use dice_core::{search, Cell, Die, Direction, Face, Grid, Orientation, Spin, State};
use itertools::Itertools;
use std::collections::BTreeSet;

#[test]
fn a_die_has_24_poses() {
    assert_eq!(Die::STANDARD.poses().unique().count(), 24);
}

#[test]
fn each_colour_of_a_chessboard_gets_its_own_12_poses() {
    let board = Grid::new(4, 4, vec![(); 16]);
    let poses_on = |cell| {
        let is_reached = |&orientation: &Orientation| {
            let goal = State { cell, orientation };
            search::distance(&board, State::default(), |at| board.rolls(at), |at| at == goal)
                .is_some()
        };
        Orientation::ALL.into_iter().filter(is_reached).collect::<BTreeSet<_>>()
    };
    let colours = [poses_on(Cell::new(0, 0)), poses_on(Cell::new(0, 1))];
    let [light, dark] = &colours;
    assert!(light.len() == 12 && dark.len() == 12 && light.is_disjoint(dark));
    for cell in board.cells() {
        assert_eq!(poses_on(cell), colours[(cell.row() + cell.column()) % 2]);
    }
}

fn distinct(labellings: impl Iterator<Item = Vec<u8>>) -> usize {
    labellings.map(|labels| Die::from_sides(Face::ALL, labels).canonical()).unique().count()
}

#[test]
fn six_different_labels_make_30_dice() {
    assert_eq!(distinct((1..=6).permutations(6)), 30);
}

#[test]
fn two_colours_make_10_dice_and_three_make_57() {
    let painted = |colours| std::iter::repeat(0..colours).take(6).multi_cartesian_product();
    assert_eq!(distinct(painted(2)), 10);
    assert_eq!(distinct(painted(3)), 57);
}

fn fold(shape: &Shape) -> Option<Die<i32>> {
    let cells = (0..49).map(|at| shape.contains(&(at / 7, at % 7)).then_some(at));
    Die::fold(&Grid::new(7, 7, cells.collect()))
}

#[test]
fn eleven_of_the_35_hexominoes_fold_into_a_cube() {
    let shapes = hexominoes();
    let (nets, others): (Vec<_>, Vec<_>) = shapes.iter().partition(|shape| fold(shape).is_some());
    assert_eq!(nets.into_iter().map(free_form).unique().count(), 11);
    assert_eq!(others.into_iter().map(free_form).unique().count(), 24);
}

#[test]
fn a_net_must_be_one_piece_of_six() {
    let cross = [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)];
    let with = |more: &[(i32, i32)]| fold(&cross.iter().chain(more).copied().collect()).is_some();
    assert!(with(&[(1, 3)]));
    assert!(!with(&[]), "five cells");
    assert!(!with(&[(0, 3)]), "two pieces");
    assert!(!with(&[(1, 3), (5, 5)]), "seven cells");
}

#[test]
fn a_printed_net_folds_back_into_the_same_die() {
    for die in Die::new(['a', 'b', 'c', 'd', 'e', 'f']).poses() {
        let rows = die
            .to_string()
            .lines()
            .map(|line| format!("{line:7}").chars().step_by(2).collect())
            .collect();
        let sheet = Grid::from_rows(rows).map(|&label| (label != ' ').then_some(label));
        // The north face comes first on the sheet, so it is folded to the top.
        assert_eq!(Die::fold(&sheet), Some(die.roll(Direction::South)));
    }
    assert_eq!(Die::new([1, 6, 5, 2, 300, 4]).to_string(), "    5\n4   1   300 6\n    2");
}

#[test]
fn a_die_rolls_and_a_heading_turns_as_the_tables_say() {
    for direction in Direction::ALL {
        assert_eq!(
            Die::STANDARD.roll(direction),
            Die::STANDARD.turn(Orientation::IDENTITY.roll(direction))
        );
        for spin in [Spin::Clockwise, Spin::Counterclockwise] {
            assert_eq!(Die::STANDARD.spin(spin)[direction.spin(spin)], Die::STANDARD[direction]);
        }
    }
}
