//! Each panic that the documentation promises. It must point at the caller.

use dice_core::block::{Block, BlockSpace};
use dice_core::input::{Legend, Lines};
use dice_core::search::{self, Cells, Hashed, Numbered, Space};
use dice_core::surface::{Net, Spot, Surface, Twist};
use dice_core::tour::{self, Stop};
use dice_core::Direction::{North, South, West};
use dice_core::{Cell, Compass, Die, Direction, Face, Grid, Orientation, Spin, State};
use proconio::{read_value, source::once::OnceSource};
use std::cell::RefCell;
use std::sync::Once;

#[derive(Default)]
struct Panic {
    message: String,
    file: String,
}

thread_local! {
    static LAST: RefCell<Panic> = RefCell::default();
}

fn panic_of(call: impl FnOnce() + std::panic::UnwindSafe) -> Panic {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let file = panic.location().unwrap().file().into();
            LAST.set(Panic { message: panic.to_string(), file });
            usual(panic);
        }));
    });
    assert!(std::panic::catch_unwind(call).is_err());
    LAST.take()
}

macro_rules! panics {
    ($($name:ident: $call:expr => $message:literal,)*) => {$(
        #[test]
        fn $name() {
            let Panic { message, file } = panic_of(|| { let _ = $call; });
            assert!(message.contains($message) && file == file!(), "{message}");
        }
    )*};
}

const LETTERS: Compass = Compass { north: "U", south: "D", east: "R", west: "L" };

fn one_cell() -> Grid<bool> {
    Grid::new(1, 1, vec![true])
}

const OUTSIDE: Cell = Cell::new(0, 1);

fn stop_outside() -> [Stop; 1] {
    [Stop::new(OUTSIDE, |_| true)]
}

fn cube_space() -> BlockSpace {
    BlockSpace::new(&one_cell(), Block::new(Cell::new(0, 0), 1, 1, 1), |_, _| true)
}

const OFF_FACE: Spot = Spot { face: Face::Top, cell: OUTSIDE };

fn stairs() -> Net {
    Net::fold(&Grid::new(2, 5, b"###....###".map(|cell| cell == b'#').into())).unwrap()
}

const FLOOR: Legend = Legend { plain: ".", marks: "" };

panics! {
    row_too_large: Cell::new(65536, 0) => "a coordinate is above 65535",
    column_too_large: Cell::new(0, 65536) => "a coordinate is above 65535",
    too_few_labels: Die::from_sides(Face::ALL, 1..=5) => "a side has no label",
    too_many_labels: Die::from_sides(Face::ALL, 1..=7) => "more than six labels",
    side_named_twice: Die::from_sides([Face::Top; 6], 1..=6) => "a side has no label",
    too_few_values: Grid::new(2, 2, vec![0; 3]) => "do not fill the grid",
    grid_too_wide: Grid::new(1, 65536, vec![(); 65536]) => "a side is above 65535",
    ragged_rows: Grid::from_rows(vec![vec![0], vec![]]) => "differ in length",
    rows_too_wide: Grid::from_rows(vec![vec![(); 65536]]) => "a side is above 65535",
    read_outside: one_cell()[OUTSIDE] => "outside the grid",
    write_outside: std::mem::take(&mut one_cell()[OUTSIDE]) => "outside the grid",
    no_such_mark: Lines::new(&b"."[..]).board(FLOOR, 1, 1).unwrap().mark(b's') => "it is no mark",
    space_as_a_cell: Lines::new(&b"."[..]).board(Legend { plain: ". ", marks: "" }, 1, 1) => "with no spaces",
    space_as_a_letter: Lines::new(&b"ab"[..]).permutation_ignoring_case("a b") => "with no spaces",
    plain_mark: Lines::new(&b"S"[..]).board(Legend { plain: ".S", marks: "S" }, 1, 1) => "is also plain",
    distance_outside: search::distance(&2, 0, |n| [n + 1], |_| false) => "outside the space",
    route_outside: search::route(&2, 0, |n| [n + 1], |_| false) => "outside the space",
    cost_outside: search::cheapest(&2, 0, |n| [(n + 1, 1)], |_| false) => "outside the space",
    any_start_outside: search::distance_from_any(&2, [0, 2], |_| [], |_| false) => "outside the space",
    any_route_outside: search::route_from_any(&2, [0, 2], |_| [], |_| false) => "outside the space",
    cheapest_route_outside: search::cheapest_route(&2, 0, |n| [(n + 1, 1)], |_| false) => "outside the space",
    filled_too_wide: Grid::filled(1, 65536, ()) => "a side is above 65535",
    unknown_letter: LETTERS.path("UX") => "\"X\" is no direction",
    unknown_token: read_value!(from OnceSource::from("up"), with LETTERS) => "\"up\" is no direction",
    cell_outside: search::distances(&Cells(&one_cell()), [OUTSIDE], |_| []) => "outside the grid",
    costs_outside: search::costs(&Numbered(2, |n| n), [0], |n| [(n + 1, 1)]) => "outside the space",
    layers_that_grow: search::distances(&(&Hashed::new(), 2), [('a', 0)], |_| []) => "has no layers",
    asked_outside: search::distances(&1, [0], |_| []).get(1) => "outside the space",
    routed_outside: search::distances(&1, [0], |_| []).route(1) => "outside the space",
    end_outside: search::from_both_ends(&2, [0], [2], |_| [], 1) => "outside the space",
    numbers_are_given: search::distance(&2, 7, |_| [], |_| false) => "its number is 7, but the size is 2",
    cell_is_given: one_cell()[OUTSIDE] => "Cell(0, 1), but the grid is 1 x 1",
    route_end_outside: search::route_from_both_ends(&2, [0], [2], |_| [], 1) => "outside the space",
    flat_block: Block::new(OUTSIDE, 1, 0, 1) => "a side is 0 or above 65535",
    tall_block: Block::new(OUTSIDE, 1, 1, 65536) => "a side is 0 or above 65535",
    pose_outside: cube_space().index(Block::new(OUTSIDE, 1, 1, 1)) => "outside the grid",
    other_block_rolls: cube_space().rolls(Block::new(OUTSIDE, 2, 2, 2)) => "other sides",
    other_block_rests: cube_space().can_rest(Block::new(OUTSIDE, 1, 1, 2)) => "other sides",
    other_block_numbered: cube_space().index(Block::new(Cell::new(0, 0), 3, 2, 1)) => "other sides",
    block_rolls_on_north: Block::new(OUTSIDE, 1, 1, 2).roll(North).roll(North) => "with a `Point`",
    block_rolls_along_outside: Block::new(OUTSIDE, 1, 1, 2).roll(West).roll(South) => "with a `Point`",
    one_way_move: search::from_both_ends(&10, [0], [5], |n| [(n + 1) % 10], 9) => "state number 1 leads to number 2, but not back",
    ragged_lines: Grid::from_lines(["ab", "cd", "e"]) => "row 2 is not as long as row 0",
    wide_character: Grid::from_ragged_lines(["ab", "黒"], b' ') => "row 1 is not ASCII",
    other_sheet: stairs().stickers(&one_cell()) => "the net was folded from one of 2 x 5",
    too_few_to_unfold: stairs().sheet(&[0; 5], 0) => "5 stickers, but the surface has 6",
    point_off_face: Surface::new(1).centre(OFF_FACE) => "outside its face",
    empty_face: Surface::new(0) => "width is 0 or above 65535",
    step_off_face: Surface::new(1).step(OFF_FACE, Direction::East) => "but a face is 1 x 1",
    neighbours_off_face: Surface::new(1).neighbours(OFF_FACE) => "outside its face",
    turn_off_face: Surface::new(1).turn(OFF_FACE, Orientation::IDENTITY) => "outside its face",
    layer_off_face: Surface::new(1).layer(OFF_FACE, Face::Top) => "outside its face",
    number_off_face: Surface::new(1).index(OFF_FACE) => "outside its face",
    no_such_layer: Surface::new(3).twist(Face::Top, 3, Spin::Clockwise) => "no layer 3 in a cube of width 3",
    too_few_stickers: Twist::identity(Surface::new(3)).apply(&mut [0; 48]) => "48 stickers, but the surface has 54",
    twists_of_two_cubes: Twist::identity(Surface::new(2)).then(&Twist::identity(Surface::new(3))) => "different widths",
    cell_off_face: stairs().cell(OFF_FACE) => "outside its face",
    spot_off_net: stairs().spot(Cell::new(1, 0)) => "not on the net: it is Cell(1, 0)",
    step_off_net: stairs().step(Cell::new(1, 0), Direction::East) => "not on the net",
    tour_start_outside: tour::shortest(&one_cell(), State::start(OUTSIDE), &[]) => "the start is outside",
    tour_goal_outside: tour::distance(&one_cell(), State::start(OUTSIDE), stop_outside()[0]) => "is outside",
    tour_stop_outside: tour::shortest(&one_cell(), State::default(), &stop_outside()) => "a stop is outside",
}
