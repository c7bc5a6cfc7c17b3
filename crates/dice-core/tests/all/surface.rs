//! Surfaces and nets, against sheets that are folded in three-dimensional coordinates.
//!
//! The cube's centre is the origin, and lengths are in half cells.

use crate::shapes::{free_form, hexominoes, Shape};
use crate::solid::{dot, outwards, plus, quarter_turn, times, Vector};
use dice_core::search::{self, Space};
use dice_core::surface::{Net, Spot, Surface};
use dice_core::{Cell, Die, Direction, Face, Grid, Orientation, Spin};
use itertools::{iproduct, Itertools};
use std::collections::BTreeMap;

/// Where a tile's outside, its east and its north point once it is folded.
#[derive(Clone, Copy)]
struct Frame {
    out: Vector,
    east: Vector,
    north: Vector,
}

impl Frame {
    fn along(self, heading: Direction) -> Vector {
        let [east, north, _] = outwards(heading);
        plus(times(east, self.east), times(north, self.north))
    }

    /// The frame of the next tile, which is bent away from whoever reads this one.
    fn bent_towards(self, way: Direction) -> Frame {
        let out = self.along(way);
        let bend = |axis| match dot(axis, out) {
            0 => axis,
            sign => times(-sign, self.out),
        };
        Frame { out, east: bend(self.east), north: bend(self.north) }
    }
}

/// A shape of six tiles, each `width` cells wide, that is folded around the tile at `top`.
struct Folded {
    frames: BTreeMap<(i32, i32), Frame>,
    width: i32,
}

impl Folded {
    fn new(shape: &Shape, top: (i32, i32), width: usize) -> Folded {
        let flat = Frame { out: [0, 0, 1], east: [1, 0, 0], north: [0, 1, 0] };
        let mut frames = BTreeMap::from([(top, flat)]);
        while frames.len() < shape.len() {
            for (((row, column), frame), way) in iproduct!(frames.clone(), Direction::ALL) {
                let [east, north, _] = outwards(way);
                let next = (row - north, column + east);
                if shape.contains(&next) {
                    frames.entry(next).or_insert(frame.bent_towards(way));
                }
            }
        }
        Folded { frames, width: width as i32 }
    }

    fn covers_the_cube(&self) -> bool {
        self.frames.values().map(|frame| frame.out).all_unique()
    }

    fn frame(&self, cell: Cell) -> Frame {
        self.frames[&(cell.row() as i32 / self.width, cell.column() as i32 / self.width)]
    }

    fn centre(&self, cell: Cell) -> Vector {
        let Frame { out, east, north } = self.frame(cell);
        let from_middle = |coordinate: usize| 2 * (coordinate as i32 % self.width) + 1 - self.width;
        let across =
            plus(times(from_middle(cell.column()), east), times(-from_middle(cell.row()), north));
        plus(times(self.width, out), across)
    }

    /// Where `cell` is, and where `heading` points there.
    fn pose(&self, (cell, heading): (Cell, Direction)) -> (Vector, Vector) {
        (self.centre(cell), self.frame(cell).along(heading))
    }

    /// The pose after one step, which goes round the edge if it would leave the cube.
    fn pose_after_step(&self, cell: Cell, heading: Direction) -> (Vector, Vector) {
        let (centre, ahead) = self.pose((cell, heading));
        if dot(centre, ahead) + 1 < self.width {
            return (plus(centre, times(2, ahead)), ahead);
        }
        let down = times(-1, self.frame(cell).out);
        (plus(plus(centre, ahead), down), down)
    }
}

fn sheet(shape: &Shape, width: usize) -> Grid<bool> {
    let mut sheet = Grid::filled(6 * width, 6 * width, false);
    for cell in sheet.cells() {
        sheet[cell] =
            shape.contains(&((cell.row() / width) as i32, (cell.column() / width) as i32));
    }
    sheet
}

/// The net in which spots are counted: the tile of each face.
const SPOT_TILES: Die<(i32, i32)> = Die::new([(1, 1), (1, 3), (0, 1), (2, 1), (1, 2), (1, 0)]);

fn spot_net(width: usize) -> Folded {
    Folded::new(&SPOT_TILES.iter().copied().collect(), SPOT_TILES[Face::Top], width)
}

fn on_spot_net(spot: Spot, width: usize) -> Cell {
    let (row, column) = SPOT_TILES[spot.face];
    Cell::new(row as usize * width + spot.cell.row(), column as usize * width + spot.cell.column())
}

fn check_net(net: &Net, sheet: &Grid<bool>, folded: &Folded) {
    let width = net.surface().face_width();
    let spots = spot_net(width);
    for cell in sheet.cells().filter(|&cell| sheet[cell]) {
        assert_eq!(spots.centre(on_spot_net(net.spot(cell), width)), folded.centre(cell));
        assert_eq!(net.cell(net.spot(cell)), cell);
        let tile = net.tile(cell).unwrap();
        assert_eq!(outwards(tile.face()), folded.frame(cell).out);
        for heading in Direction::ALL {
            let on_face = tile.heading_on_face(heading);
            let on_spots = (on_spot_net(net.spot(cell), width), on_face);
            assert_eq!(spots.pose(on_spots), folded.pose((cell, heading)));
            assert_eq!(tile.heading_on_sheet(on_face), heading);
            let spun = (0..tile.quarter_turns()).fold(heading, |way, _| way.spin(Spin::Clockwise));
            assert_eq!(spun, on_face);
            assert_eq!(folded.pose(net.step(cell, heading)), folded.pose_after_step(cell, heading));
        }
    }
    let mut named = sheet.map(|_| None);
    sheet.cells().filter(|&cell| sheet[cell]).for_each(|cell| named[cell] = Some(net.spot(cell)));
    let stickers = net.stickers(&named);
    assert!(net.surface().spots().map(Some).eq(stickers.iter().copied()));
    assert_eq!(net.sheet(&stickers, None), named);
    for face in Face::ALL {
        let tile = net.tiles()[face];
        let frame = folded.frame(tile.corner);
        assert_eq!(frame.out, outwards(face));
        for way in Direction::ALL {
            assert_eq!(outwards(tile.orientation.face_at(way.into())), frame.along(way));
        }
    }
}

#[test]
fn all_eleven_nets_fold_in_every_turn_as_they_do_in_space() {
    for width in 1..=4 {
        let mut nets = Vec::new();
        for shape in hexominoes() {
            let folded = Folded::new(&shape, *shape.first().unwrap(), width);
            let sheet = sheet(&shape, width);
            let net = Net::fold(&sheet);
            assert_eq!(net.is_some(), folded.covers_the_cube(), "{shape:?}");
            let Some(net) = net else { continue };
            assert_eq!(net.surface().face_width(), width);
            check_net(&net, &sheet, &folded);
            nets.push(shape);
        }
        assert_eq!(nets.len(), 64, "the nets in every turn and reflection");
        assert_eq!(nets.iter().map(free_form).unique().count(), 11);
    }
}

#[test]
#[ignore = "slow"]
fn every_net_folds_from_each_of_its_tiles() {
    for shape in hexominoes() {
        let sheet = sheet(&shape, 2);
        for &(row, column) in &shape {
            let last_cell = Cell::new(2 * row as usize + 1, 2 * column as usize + 1);
            let folded = Folded::new(&shape, (row, column), 2);
            let net = Net::fold_from(&sheet, last_cell);
            assert_eq!(net.is_some(), folded.covers_the_cube());
            net.inspect(|net| check_net(net, &sheet, &folded));
        }
    }
}

#[test]
fn a_turned_net_has_its_cells_where_the_turned_cube_does() {
    let sheet = sheet(&SPOT_TILES.iter().copied().collect(), 2);
    let net = Net::fold(&sheet).unwrap();
    for (cell, rotation) in sheet.cells().cartesian_product(Orientation::ALL) {
        assert_eq!(net.tile(cell).is_some(), sheet[cell]);
        if sheet[cell] {
            let spot = net.surface().turn(net.spot(cell), rotation);
            assert_eq!(net.turn(rotation).spot(cell), spot);
            assert_eq!(net.turn(rotation).cell(spot), cell);
        }
    }
}

#[test]
fn a_die_folds_from_a_chosen_cell_if_that_is_filled() {
    let sheet = Grid::from_rows(vec![vec![0, 5, 0, 0], vec![4, 1, 3, 6], vec![0, 2, 0, 0]]);
    let sheet = sheet.map(|&label| (label > 0).then_some(label));
    assert_eq!(Die::fold_from(&sheet, Cell::new(1, 1)), Some(Die::STANDARD));
    assert_eq!(Die::fold_from(&sheet, Cell::new(0, 0)), None);
    assert_eq!(Die::fold_from(&sheet, Cell::new(9, 9)), None);
}

fn drawn(rows: &[&str]) -> Grid<bool> {
    Grid::from_rows(rows.iter().map(|row| row.bytes().map(|cell| cell == b'#').collect()).collect())
}

#[test]
fn a_net_may_have_any_margin() {
    let blank = "...........";
    let upper = ".######....";
    let lower = ".....######";
    let net = Net::fold(&drawn(&[blank, upper, upper, lower, lower])).unwrap();
    assert_eq!(net.tiles()[Face::Top].corner, Cell::new(1, 1));
    assert_eq!(net.step(Cell::new(2, 3), Direction::South), (Cell::new(4, 5), Direction::East));
}

#[test]
fn a_sheet_that_is_not_six_whole_joined_squares_does_not_fold() {
    let upper = "######....";
    let lower = "....######";
    let folds = |rows: &[&str]| Net::fold(&drawn(rows)).is_some();
    assert!(folds(&[upper, upper, lower, lower]));
    assert!(!folds(&[]), "no sheet");
    assert!(!folds(&["..."]), "no cells");
    assert!(!folds(&[upper, upper, lower, "....#####."]), "a cell is missing");
    assert!(!folds(&[upper, upper, lower, "#...#####."]), "a cell is astray");
    assert!(!folds(&[upper, upper, "...######.", "...######."]), "joined along half a side");
    let large_tiles = drawn(&[upper, upper, lower, lower]).map(|&is_filled| is_filled.then_some(1));
    assert_eq!(Die::fold(&large_tiles), None, "a die has one label on a face");
}

#[test]
fn a_step_on_a_surface_goes_where_it_does_in_space() {
    for width in 1..=4 {
        let surface = Surface::new(width);
        let folded = spot_net(width);
        for (spot, heading) in surface.spots().cartesian_product(Direction::ALL) {
            let (to, onwards) = surface.step(spot, heading);
            let in_space = folded.pose_after_step(on_spot_net(spot, width), heading);
            assert_eq!(folded.pose((on_spot_net(to, width), onwards)), in_space);
            assert_eq!(surface.neighbours(spot).nth(heading as usize), Some(to));
        }
    }
}

#[test]
fn a_spot_is_followed_through_every_rotation() {
    for width in 1..=4 {
        let surface = Surface::new(width);
        let folded = spot_net(width);
        let centre = |spot| folded.centre(on_spot_net(spot, width));
        for (spot, before, side) in iproduct!(surface.spots(), Orientation::ALL, Face::ALL) {
            assert_eq!(surface.turn(spot, Orientation::IDENTITY), spot);
            let after = before.spin_about(side, Spin::Clockwise);
            let in_space =
                quarter_turn(centre(surface.turn(spot, before)), outwards(side), Spin::Clockwise);
            assert_eq!(centre(surface.turn(spot, after)), in_space);
        }
    }
}

#[test]
fn a_spot_is_the_point_in_space_to_which_it_is_folded() {
    for width in 1..=4 {
        let surface = Surface::new(width);
        let folded = spot_net(width);
        for spot in surface.spots() {
            let centre = folded.centre(on_spot_net(spot, width));
            assert_eq!(surface.centre(spot), centre.map(i64::from));
            let beneath = plus(centre, times(-1, outwards(spot.face)));
            let in_halves = |cubes: i64| 2 * cubes as i32 + 1 - width as i32;
            assert_eq!(surface.unit_cube(spot).map(in_halves), beneath);
        }
    }
}

#[test]
fn a_layer_is_the_depth_below_a_side() {
    for width in 1..=4 {
        let surface = Surface::new(width);
        let folded = spot_net(width);
        for (spot, side) in surface.spots().cartesian_product(Face::ALL) {
            let height = dot(folded.centre(on_spot_net(spot, width)), outwards(side));
            let whole_cells_down = (width as i32 - height) as usize / 2;
            assert_eq!(surface.layer(spot, side), whole_cells_down.min(width - 1));
        }
    }
}

#[test]
fn a_surface_numbers_its_spots_for_a_search() {
    let surface = Surface::new(5);
    assert!(surface.spots().map(|spot| surface.index(spot)).eq(0..surface.size()));
    let middle = |face| Spot { face, cell: Cell::new(2, 2) };
    let next = |spot| surface.neighbours(spot);
    let is_opposite = |spot| spot == middle(Face::Bottom);
    assert_eq!(search::distance(&surface, middle(Face::Top), next, is_opposite), Some(10));
}
