//! AOJ ITP1_11_B, Dice II: the east face of a die, given its top and south faces.

use dice_core::{Die, Face::*};
use proconio::input;

fn main() {
    input! { labels: [u32; 6], queries: [(u32, u32)] }
    let die = Die::from_sides([Top, South, East, West, North, Bottom], labels);
    for (top, south) in queries {
        println!("{}", die.with_top_south(top, south).unwrap()[East]);
    }
}
