//! Twists, against following each spot by itself and the known facts of a Rubik's cube.

use dice_core::search::Space;
use dice_core::surface::{Spot, Surface, Twist};
use dice_core::{Face, Orientation, Spin};
use fastrand::Rng;
use itertools::{iproduct, Itertools};

const SPINS: [Spin; 2] = [Spin::Clockwise, Spin::Counterclockwise];

/// The stickers after `twists`, each named for the spot where it started.
fn stickers_after<'a>(cube: Surface, twists: impl IntoIterator<Item = &'a Twist>) -> Vec<Spot> {
    let mut stickers = cube.spots().collect_vec();
    twists.into_iter().for_each(|twist| twist.apply(&mut stickers));
    stickers
}

#[test]
fn a_twist_turns_the_spots_of_its_layer_and_no_others() {
    for (width, side, spin) in iproduct!(1..=5, Face::ALL, SPINS) {
        let cube = Surface::new(width);
        let quarter = Orientation::IDENTITY.spin_about(side, spin);
        let mut every_layer = Twist::identity(cube);
        for layer in 0..width {
            let twist = cube.twist(side, layer, spin);
            let stickers = stickers_after(cube, [&twist]);
            for spot in cube.spots() {
                let is_moved = cube.layer(spot, side) == layer;
                let destination = if is_moved { cube.turn(spot, quarter) } else { spot };
                assert_eq!(stickers[cube.index(destination)], spot);
            }
            assert_eq!(twist.inverse(), cube.twist(side.opposite(), width - 1 - layer, spin));
            every_layer = every_layer.then(&twist);
        }
        assert_eq!(every_layer, Twist::whole_cube(cube, quarter));
    }
}

#[test]
fn a_composed_twist_does_what_its_parts_do() {
    let mut rng = Rng::with_seed(10);
    for (width, count) in iproduct!(1..=4, 0..12) {
        let cube = Surface::new(width);
        let mut any_twist =
            || cube.twist(Face::ALL[rng.usize(..6)], rng.usize(..width), SPINS[rng.usize(..2)]);
        let parts = (0..count).map(|_| any_twist()).collect_vec();
        let whole = parts.iter().fold(Twist::identity(cube), |whole, part| whole.then(part));
        assert_eq!(stickers_after(cube, [&whole]), stickers_after(cube, &parts));
        assert_eq!(whole.then(&whole.inverse()), Twist::identity(cube));
        assert_eq!(stickers_after(cube, [&whole.repeated(11)]), stickers_after(cube, [&whole; 11]));
        assert_eq!(whole.repeated(whole.order()), Twist::identity(cube));
    }
}

#[test]
fn sequences_of_a_rubiks_cube_have_their_known_orders() {
    let cube = Surface::new(3);
    let clockwise = |side| cube.twist(side, 0, Spin::Clockwise);
    let [up, down, back, _, right, _] = Face::ALL.map(clockwise);
    assert_eq!(Twist::identity(cube).order(), 1);
    assert_eq!(right.order(), 4);
    assert_eq!(right.then(&up).order(), 105);
    assert_eq!(right.then(&up.inverse()).order(), 63);
    // R U2 D' B D' has the greatest order that any sequence of outer twists has.
    let longest = right.then(&up.repeated(2)).then(&down.inverse()).then(&back);
    assert_eq!(longest.then(&down.inverse()).order(), 1260);
}

#[test]
fn a_twisted_copy_is_made_of_an_array_a_vector_or_a_slice() {
    let twist = Surface::new(2).twist(Face::East, 0, Spin::Clockwise);
    let stickers: [usize; 24] = std::array::from_fn(|at| at);
    let mut expected = stickers;
    twist.apply(&mut expected);
    assert_ne!(expected, stickers);
    assert_eq!(twist.twisted(&stickers), expected);
    assert_eq!(twist.twisted(&stickers.to_vec()), expected);
    assert_eq!(twist.twisted(&stickers[..]), expected);
}
