//! Two ways to the same answer, timed in turns so that both meet the same noise.
//! The solutions' benchmarks use it too.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const LEAST_TURNS: usize = 3;
/// The least length of a turn. The quicker side runs many times in it, or a slow rival would leave
/// it too few samples.
const TIME_A_TURN: Duration = Duration::from_millis(50);
const TIME_A_RACE: Duration = Duration::from_secs(3);

/// Prints the quiet time of each side and how many times as fast `ours` is. Returns that ratio.
pub fn race<T: PartialEq + Debug>(title: &str, ours: impl Fn() -> T, rival: impl Fn() -> T) -> f64 {
    let mut our_times = Vec::new();
    let mut rival_times = Vec::new();
    let started = Instant::now();
    let mut turns = 0;
    while turns < LEAST_TURNS || started.elapsed() < TIME_A_RACE {
        assert_eq!(take_turn(&ours, &mut our_times), take_turn(&rival, &mut rival_times));
        turns += 1;
    }
    let ours = quiet_time(our_times);
    let rival = quiet_time(rival_times);
    let ratio = rival.as_secs_f64() / ours.as_secs_f64();
    println!("{title:<58} {ours:>9.2?} against {rival:>9.2?}: {ratio:.2} times as fast");
    ratio
}

fn take_turn<T>(work: impl Fn() -> T, times: &mut Vec<Duration>) -> T {
    let turn = Instant::now();
    loop {
        let run = Instant::now();
        let answer = black_box(work());
        times.push(run.elapsed());
        if turn.elapsed() >= TIME_A_TURN {
            return answer;
        }
    }
}

/// The time that a tenth of the runs beat. Other work on the machine only ever adds time, so the
/// quick runs are the true ones.
fn quiet_time(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 10]
}
