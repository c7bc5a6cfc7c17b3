//! Two ways to the same answer, timed in turns so that both meet the same noise.
//! The solutions' benchmarks use it too.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 301;
const TIME_A_RACE: Duration = Duration::from_secs(5);

/// Prints the median time of each, and prints and gives how many times as fast `ours` is.
pub fn race<T: PartialEq + Debug>(title: &str, ours: impl Fn() -> T, rival: impl Fn() -> T) -> f64 {
    let (mut our_times, mut rival_times) = (Vec::new(), Vec::new());
    let started = Instant::now();
    while our_times.len() < 3 || our_times.len() < MOST_ROUNDS && started.elapsed() < TIME_A_RACE {
        assert_eq!(timed(&ours, &mut our_times), timed(&rival, &mut rival_times));
    }
    let (ours, rival) = (median(our_times), median(rival_times));
    let ratio = rival.as_secs_f64() / ours.as_secs_f64();
    println!("{title:<58} {ours:>9.2?} against {rival:>9.2?}: {ratio:.2} times as fast");
    ratio
}

fn timed<T>(work: impl Fn() -> T, times: &mut Vec<Duration>) -> T {
    let started = Instant::now();
    let answer = black_box(work());
    times.push(started.elapsed());
    answer
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
