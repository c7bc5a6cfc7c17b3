//! The whole solution on the longest corridor, beside a program that only prints its answer:
//! `cargo bench -p dont-rotate-dice`.

#[path = "../../dice-core/benches/ratios/race.rs"]
mod race;

use std::fs::File;
use std::path::Path;
use std::process::Command;

/// The argument with which the benchmark's own program acts as the rival.
const RIVAL: &str = "--only-print";

/// An input in which every second row is open, and joined to the next at one end and then the
/// other.
fn corridor(side: usize) -> String {
    let cell = |row: usize, column: usize| {
        let gap = if row % 4 == 1 { side - 1 } else { 0 };
        let digit = [b"6314", b"2#2#", b"1364", b"5#5#"][row % 4][column % 4];
        if row % 2 == 0 || column == gap {
            char::from(digit)
        } else {
            '#'
        }
    };
    let rows =
        (0..side).flat_map(|row| (0..side).map(move |column| cell(row, column)).chain(['\n']));
    format!("{side} {side}\n{}", rows.collect::<String>())
}

fn main() {
    if std::env::args().any(|argument| argument == RIVAL) {
        return println!("YES");
    }
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("corridor.in");
    let answer =
        |command: &mut Command| command.stdin(File::open(&input).unwrap()).output().unwrap().stdout;
    let ours = env!("CARGO_BIN_EXE_dont-rotate-dice");
    let rival = std::env::current_exe().unwrap();
    for side in [99, 999] {
        std::fs::write(&input, corridor(side)).unwrap();
        let title = format!("a corridor of side {side}, against doing nothing");
        race::race(
            race::Timed::ChildProcesses,
            &title,
            || answer(&mut Command::new(ours)),
            || answer(Command::new(&rival).arg(RIVAL)),
        );
    }
}
