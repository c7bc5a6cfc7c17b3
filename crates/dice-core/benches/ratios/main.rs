//! The library beside what it replaces: `cargo bench -p dice-core`.

mod race;
mod tour;

fn main() {
    tour::run();
}
