//! A race in which memory counts too.

use crate::race::{race, Timed};
use std::process::Command;

/// One piece of work, done by the library and by a loop written by hand.
pub trait Duel {
    const TITLE: &'static str;

    /// Makes the input, which is the same every time.
    fn new() -> Self;
    fn ours(&self) -> Vec<Option<usize>>;
    fn rival(&self) -> Vec<Option<usize>>;
}

/// The argument that, followed by a title and a side, makes the benchmark run only that side of
/// that duel, and print its peak memory. A fresh process has no peak from earlier work.
pub const PEAK_OF: &str = "--peak-of";

pub fn run<D: Duel>() {
    let duel = D::new();
    race(Timed::ThisProcess, D::TITLE, || duel.ours(), || duel.rival());
    let peak_of = |side| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child.args([PEAK_OF, D::TITLE, side]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    println!("    peak memory: {} against {}", peak_of("ours"), peak_of("rival"));
}

/// Does what [`PEAK_OF`] asks, if `title` is this duel's.
pub fn print_peak<D: Duel>(title: &str, side: &str) {
    if title != D::TITLE {
        return;
    }
    let duel = D::new();
    std::hint::black_box(if side == "ours" { duel.ours() } else { duel.rival() });
    match peak_resident_kib() {
        Some(kib) => print!("{:.1} MiB", kib / 1024.0),
        None => print!("unknown (it needs Linux)"),
    }
}

fn peak_resident_kib() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.trim_end_matches("kB").trim().parse().ok()
}
