//! The library beside what it replaces: `cargo bench -p dice-core`.

mod puzzle;
mod race;
mod roll;
mod tour;

fn main() {
    tour::run();
    roll::run();
    puzzle::run();
}
