//! Advent of Code 2022, day 22, part two, Monkey Map: fold a sheet into a cube, follow a path on
//! it, and tell where on the sheet the path ends.

use dice_core::surface::Net;
use dice_core::{Cell, Direction, Grid, Spin};

const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const OFF_THE_NET: u8 = b' ';

/// The cell and the heading at the end of `path`.
fn walk(sheet: &Grid<u8>, path: &str) -> (Cell, Direction) {
    let net = Net::fold(&sheet.map(|&cell| cell != OFF_THE_NET)).unwrap();
    let mut cell = sheet.find(OPEN).unwrap();
    let mut heading = Direction::East;
    // Each leg is a number of steps and then a turn, which the last leg lacks.
    for leg in path.split_inclusive(['L', 'R']) {
        let steps: usize = leg.trim_end_matches(['L', 'R']).parse().unwrap();
        for _ in 0..steps {
            let ahead = net.step(cell, heading);
            if sheet[ahead.0] == WALL {
                break;
            }
            (cell, heading) = ahead;
        }
        match leg.chars().last() {
            Some('L') => heading = heading.spin(Spin::Counterclockwise),
            Some('R') => heading = heading.spin(Spin::Clockwise),
            _ => {}
        }
    }
    (cell, heading)
}

fn main() {
    // The spaces in the rows matter, so proconio, which splits at them, cannot read this input.
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines: Vec<&str> = input.lines().filter(|line| !line.trim().is_empty()).collect();
    let path = lines.pop().unwrap().trim();
    let (cell, heading) = walk(&Grid::from_ragged_lines(lines, OFF_THE_NET), path);
    let facing = match heading {
        Direction::East => 0,
        Direction::South => 1,
        Direction::West => 2,
        Direction::North => 3,
    };
    println!("{}", 1000 * (cell.row() + 1) + 4 * (cell.column() + 1) + facing);
}
