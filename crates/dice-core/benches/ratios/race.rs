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

/// Whose processor time a race counts. Unlike the time on a clock, it leaves out the waiting that
/// other work on the machine causes, which would fall mostly on the slower side.
#[allow(dead_code)] // Each benchmark uses one of the two.
#[derive(Clone, Copy)]
pub enum Timed {
    ThisProcess,
    ChildProcesses,
}

impl Timed {
    fn so_far(self) -> Duration {
        let whose = match self {
            Timed::ThisProcess => libc::RUSAGE_SELF,
            Timed::ChildProcesses => libc::RUSAGE_CHILDREN,
        };
        // SAFETY: a record of numbers may be all zeros, and the call writes only to that record.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            assert_eq!(libc::getrusage(whose, &mut usage), 0);
            usage
        };
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
        duration(usage.ru_utime) + duration(usage.ru_stime)
    }
}

/// Prints the quiet time of each side and how many times as fast `ours` is. Returns that ratio.
pub fn race<T: PartialEq + Debug>(
    timed: Timed,
    title: &str,
    ours: impl Fn() -> T,
    rival: impl Fn() -> T,
) -> f64 {
    let mut our_times = Vec::new();
    let mut rival_times = Vec::new();
    let started = Instant::now();
    let mut turns = 0;
    while turns < LEAST_TURNS || started.elapsed() < TIME_A_RACE {
        assert_eq!(
            take_turn(timed, &ours, &mut our_times),
            take_turn(timed, &rival, &mut rival_times)
        );
        turns += 1;
    }
    let ours = quiet_time(our_times);
    let rival = quiet_time(rival_times);
    let ratio = rival.as_secs_f64() / ours.as_secs_f64();
    println!("{title:<58} {ours:>9.2?} against {rival:>9.2?}: {ratio:.2} times as fast");
    ratio
}

fn take_turn<T>(timed: Timed, work: impl Fn() -> T, times: &mut Vec<Duration>) -> T {
    let turn = Instant::now();
    loop {
        let before = timed.so_far();
        let answer = black_box(work());
        times.push(timed.so_far() - before);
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
