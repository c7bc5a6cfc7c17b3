//! Points and polycubes, against quarter turns in space and the known counts of polycubes.

use crate::solid::{cross, outwards, quarter_turn, Vector};
use dice_core::{Direction, Face, Orientation, Polycube, Spin};
use itertools::{iproduct, Itertools};
use std::collections::BTreeSet;

const POINT: Vector = [2, -30, 500];

fn turned(point: Vector, orientation: Orientation) -> Vector {
    orientation.turn_point(point.map(i64::from)).map(|length| length as i32)
}

#[test]
fn a_point_turns_as_a_die_rolls_and_spins() {
    assert_eq!(turned(POINT, Orientation::IDENTITY), POINT);
    for before in Orientation::ALL {
        let point = turned(POINT, before);
        for way in Direction::ALL {
            let edge = cross(outwards(Face::Top), outwards(way));
            let in_space = quarter_turn(point, edge, Spin::Counterclockwise);
            assert_eq!(turned(POINT, before.roll(way)), in_space);
        }
        for (side, spin) in iproduct!(Face::ALL, [Spin::Clockwise, Spin::Counterclockwise]) {
            let in_space = quarter_turn(point, outwards(side), spin);
            assert_eq!(turned(POINT, before.spin_about(side, spin)), in_space);
        }
    }
}

#[test]
fn turning_a_point_agrees_with_composing_and_with_the_faces() {
    for (first, second) in iproduct!(Orientation::ALL, Orientation::ALL) {
        assert_eq!(turned(turned(POINT, first), second), turned(POINT, first.then(second)));
    }
    for (orientation, face) in iproduct!(Orientation::ALL, Face::ALL) {
        assert_eq!(face.outwards(), outwards(face).map(i64::from));
        assert_eq!(orientation.turn_point(face.outwards()), orientation.side_of(face).outwards());
    }
}

/// Each polycube that has one more cube than `polycube`, joined to it by a face.
fn grown(polycube: &Polycube) -> impl Iterator<Item = Polycube> + '_ {
    let cubes = polycube.cubes();
    iproduct!(cubes, Face::ALL)
        .map(|(cube, side)| [0, 1, 2].map(|axis| cube[axis] + side.outwards()[axis]))
        .filter(|added| !cubes.contains(added))
        .map(|added| cubes.iter().copied().chain([added]).collect())
}

/// The counts are the sequences A000162, A001931 and A038119 of the OEIS.
#[test]
fn polycubes_are_as_many_as_is_known() {
    let mut forms = BTreeSet::from([Polycube::new([[4, -5, 6]])]);
    for counts in [(1, 3, 1), (2, 15, 2), (8, 86, 7), (29, 534, 23)] {
        forms = forms.iter().flat_map(grown).map(|polycube| polycube.canonical()).collect();
        let poses = forms.iter().flat_map(Polycube::poses).count();
        let but_for_mirroring =
            forms.iter().filter(|&form| *form <= form.mirrored().canonical()).count();
        assert_eq!((forms.len(), poses, but_for_mirroring), counts);
    }
}

#[test]
fn a_polycube_is_a_set_with_no_place() {
    let pair = Polycube::new([[-3, 9, 1], [-5, 9, 2], [-3, 9, 1]]);
    assert_eq!(pair.cubes(), [[0, 0, 1], [2, 0, 0]]);
    assert_eq!(pair.sides(), [3, 1, 2]);
    assert_eq!(pair.poses()[0], pair);

    let empty = Polycube::new([]);
    assert_eq!((empty.sides(), empty.poses().len()), ([0; 3], 1));
    assert_eq!(empty.placements([2, 2, 2]).len(), 1);
}

#[test]
fn the_placements_are_the_subsets_of_the_box_that_have_the_same_form() {
    let screw = Polycube::new([[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]);
    let in_box = iproduct!(0..2, 0..3, 0..2).map(|(x, y, z)| [x, y, z]);
    let form = screw.canonical();
    let alike = in_box.combinations(4).filter(|set| Polycube::new(set.clone()).canonical() == form);
    assert!(screw.placements([2, 3, 2]).into_iter().sorted().eq(alike));
    assert!(screw.placements([9, 9, 1]).is_empty());
}

#[test]
fn the_unturned_placements_are_those_that_a_shift_alone_gives() {
    let hook = Polycube::new([[0, 0, 0], [1, 0, 0], [2, 0, 0], [2, 1, 0]]);
    for sides in [[3, 3, 3], [4, 2, 1], [2, 3, 3]] {
        let is_unturned = |cubes: &Vec<[i64; 3]>| Polycube::new(cubes.clone()) == hook;
        let expected = hook.placements(sides).into_iter().filter(is_unturned).collect_vec();
        assert_eq!(hook.placements_unturned(sides), expected);
    }
    assert_eq!(hook.placements_unturned([3, 3, 3]).len(), 6);
}
