//! The whole solution beside a table-driven search: `cargo bench -p traveling-cube`. To race it
//! against an earlier self instead, name a Git revision, as in
//! `cargo bench -p traveling-cube --bench ratios -- HEAD~5`.

mod boards;
mod builds;
#[path = "../../../dice-core/benches/ratios/race.rs"]
mod race;
mod table_bfs;

use boards::Family::{self, Dense, Loop, Maze, Open, Small, Snake, Sparse};
use builds::{output, SCRATCH};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The argument with which the benchmark's own program acts as the table-driven search. So both
/// sides are timed as whole processes.
const TABLE_BFS: &str = "--table-bfs";
/// The argument with which it only reads its input, which no solution can beat.
const ONLY_READ: &str = "--only-read";
const FAMILIES: [Family; 4] = [Open, Sparse, Dense, Maze];

/// A program to be timed.
struct Racer {
    program: PathBuf,
    argument: Option<&'static str>,
}

impl Racer {
    fn solution(program: impl Into<PathBuf>) -> Racer {
        Racer { program: program.into(), argument: None }
    }

    fn this_benchmark(argument: &'static str) -> Racer {
        Racer { program: std::env::current_exe().unwrap(), argument: Some(argument) }
    }

    fn answers(&self, input: &Path) -> Vec<u8> {
        let mut command = Command::new(&self.program);
        output(command.args(self.argument).stdin(File::open(input).unwrap())).unwrap()
    }
}

fn ratio(ours: &Racer, rival: &Racer, family: Family, count: usize, side: usize) -> f64 {
    let input = Path::new(SCRATCH).join(format!("{family:?}-{side}.in").to_lowercase());
    std::fs::write(&input, boards::input(family, count, side)).unwrap();
    let title = format!("{family:?}: {count} boards of side {side}");
    let must_agree = rival.argument != Some(ONLY_READ);
    let run = |racer: &Racer| Some(racer.answers(&input)).filter(|_| must_agree);
    race::race(race::Timed::ChildProcesses, &title, || run(ours), || run(rival))
}

fn each_family(ours: &Racer, rival: &Racer, count: usize, side: usize) {
    let ratios = FAMILIES.map(|family| ratio(ours, rival, family, count, side));
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    println!("Their geometric mean is {mean:.2}.\n");
}

fn each_size(ours: &Racer, rival: &Racer) {
    each_family(ours, rival, 1000, 30);
    each_family(ours, rival, 100, 100);
    each_family(ours, rival, 2, 1000);
    ratio(ours, rival, Small, 5000, 8);
    for family in [Snake, Loop] {
        for (count, side) in [(1000, 29), (1000, 33), (100, 129)] {
            ratio(ours, rival, family, count, side);
        }
    }
}

fn against_rivals(ours: &Racer) {
    let table_bfs = &Racer::this_benchmark(TABLE_BFS);
    println!("Against the table-driven search:");
    each_size(ours, table_bfs);
    println!("\nAgainst a process that only reads the input:");
    each_family(ours, &Racer::this_benchmark(ONLY_READ), 1000, 30);
    match builds::bundle_on_old_rust() {
        Some(bundle) => {
            println!("The bundle, built by Rust 1.79, against the table-driven search:");
            each_family(&Racer::solution(bundle), table_bfs, 1000, 30);
        }
        None => {
            println!("The bundle was not timed: that needs Rust 1.79; see scripts/old-rust.sh.")
        }
    }
}

fn only_read() -> io::Result<()> {
    let mut buffer = [0; 32 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(())
}

fn main() -> io::Result<()> {
    let ours = &Racer::solution(env!("CARGO_BIN_EXE_traveling-cube"));
    match std::env::args().skip(1).find(|word| word != "--bench").as_deref() {
        Some(TABLE_BFS) => table_bfs::main()?,
        Some(ONLY_READ) => only_read()?,
        Some(revision) => {
            let Some(earlier) = builds::at_revision(revision) else {
                eprintln!(
                    "{revision} is no revision of this repository at which the solution builds."
                );
                std::process::exit(2);
            };
            println!("Against the solution at {revision}:");
            each_size(ours, &Racer::solution(earlier));
        }
        None => against_rivals(ours),
    }
    Ok(())
}
