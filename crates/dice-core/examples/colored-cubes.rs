//! AOJ 1259, Colored Cubes: the fewest faces to repaint so that all cubes can look alike.
//! The first cube stays still, the others try every pose, and each side takes its commonest colour.

use dice_core::{Die, Face, Face::*};
use itertools::Itertools;
use proconio::input;

const LISTED: [Face; 6] = [South, East, Top, Bottom, West, North];

fn repaints(cubes: &[Die<usize>]) -> usize {
    let alike =
        |side: Face, one: &Die<usize>| cubes.iter().filter(|cube| cube[side] == one[side]).count();
    let commonest = |side| cubes.iter().map(|cube| alike(side, cube)).max().unwrap();
    Face::ALL.iter().map(|&side| cubes.len() - commonest(side)).sum()
}

fn solve(listed: &[Vec<String>]) -> usize {
    let names = listed.concat();
    let number = |name| names.iter().position(|known| known == name).unwrap();
    let cubes =
        listed.iter().map(|cube| Die::from_sides(LISTED, cube.iter().map(number))).collect_vec();
    let choices =
        cubes.iter().enumerate().map(|(i, cube)| cube.poses().take(if i == 0 { 1 } else { 24 }));
    choices.multi_cartesian_product().map(|posed| repaints(&posed)).min().unwrap()
}

fn main() {
    loop {
        input! { cubes: [[String; 6]] }
        if cubes.is_empty() {
            break;
        }
        println!("{}", solve(&cubes));
    }
}
