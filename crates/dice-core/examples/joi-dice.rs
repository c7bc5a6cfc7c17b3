//! AOJ 0502, Dice: the sum of the top faces while a die rolls and spins.

use dice_core::{Die, Direction, Face, Spin};
use proconio::input;

fn solve(commands: &[String]) -> u32 {
    let mut die = Die::STANDARD;
    let mut total = u32::from(die[Face::Top]);
    for command in commands {
        die = match command.as_str() {
            "North" => die.roll(Direction::North),
            "South" => die.roll(Direction::South),
            "East" => die.roll(Direction::East),
            "West" => die.roll(Direction::West),
            "Right" => die.spin(Spin::Clockwise),
            _ => die.spin(Spin::Counterclockwise),
        };
        total += u32::from(die[Face::Top]);
    }
    total
}

fn main() {
    loop {
        input! { commands: [String] }
        if commands.is_empty() {
            break;
        }
        println!("{}", solve(&commands));
    }
}
