//! The library beside what it replaces: `cargo bench -p dice-core`. To run only some of the races,
//! name them, as in `cargo bench -p dice-core --bench ratios -- maze bloxorz`.

mod bloxorz;
mod duel;
mod maze;
mod painted;
mod puzzle;
mod race;
mod roll;
mod tour;
mod tuned_puzzle;
mod twist;

use bloxorz::Bloxorz;
use maze::Maze;
use painted::PaintedCube;

const RACES: [(&str, fn()); 7] = [
    ("maze", duel::run::<Maze>),
    ("painted", duel::run::<PaintedCube>),
    ("bloxorz", duel::run::<Bloxorz>),
    ("tour", tour::run),
    ("roll", roll::run),
    ("twist", twist::run),
    ("puzzle", puzzle::run),
];

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match &arguments[..] {
        [flag, title, side] if flag == duel::PEAK_OF => {
            duel::print_peak::<Maze>(title, side);
            duel::print_peak::<PaintedCube>(title, side);
            duel::print_peak::<Bloxorz>(title, side);
        }
        names => {
            let known = RACES.map(|(name, _)| name);
            if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
                eprintln!("There is no race called {unknown}. The races are {}.", known.join(", "));
                std::process::exit(2);
            }
            for (name, run) in RACES {
                if names.is_empty() || names.iter().any(|wanted| wanted == name) {
                    run();
                }
            }
        }
    }
}
