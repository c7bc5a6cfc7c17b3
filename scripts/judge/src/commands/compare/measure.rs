//! Runs the solutions in turn on each case, round after round, so that all meet the same noise.

use crate::cases::Case;
use crate::check::first_difference;
use crate::judging::{Attempt, Judge};
use crate::limits::Limits;
use crate::solution::Solution;
use crate::terminal;
use crate::verdict::{Judged, Verdict};
use anyhow::Result;
use itertools::Itertools;

const MOST_ROUNDS: usize = 15;
/// A solution gets no further round that would take its total past this.
const SECONDS_A_SOLUTION: f64 = 5.0;

pub struct Comparison {
    /// In the order of the solutions.
    pub entries: Vec<Entry>,
    /// For each case with no expected output, the solutions grouped by what they printed.
    pub output_groups: Vec<Vec<SameOutput>>,
}

pub struct Entry {
    pub name: String,
    /// For each case: the first failure if any round had one, the median time, the peak memory.
    pub results: Vec<Judged>,
    /// The total time of each round.
    pub rounds: Vec<f64>,
}

pub struct SameOutput {
    pub members: Vec<usize>,
    /// What they print where the output_groups first differ.
    pub says: String,
}

pub fn quantile(values: &[f64], fraction: f64) -> f64 {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let at = fraction * sorted.len().saturating_sub(1) as f64;
    sorted.get(at as usize).map_or(0.0, |low| low + (sorted[at.ceil() as usize] - low) * at.fract())
}

/// What one solution has done so far.
#[derive(Clone)]
struct Tally {
    by_case: Vec<Vec<Judged>>,
    rounds: Vec<f64>,
}

pub fn measure(solutions: &[Solution], cases: &[Case], limits: Limits) -> Result<Comparison> {
    let mut judge = Judge::start(limits)?;
    let mut tallies =
        vec![Tally { by_case: vec![Vec::new(); cases.len()], rounds: Vec::new() }; solutions.len()];
    let mut output_groups = Vec::new();
    let bar = terminal::progress(MOST_ROUNDS * cases.len(), "runs");
    for round in 0..MOST_ROUNDS {
        let programs = solutions
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.program.as_ref().ok()?)));
        let mut running = programs.filter(|&(index, _)| tallies[index].has_time()).collect_vec();
        // Nobody is always the first to read a case.
        let turn = round % running.len().max(1);
        running.rotate_left(turn);
        running.iter().for_each(|&(index, _)| tallies[index].rounds.push(0.0));
        for (at, case) in cases.iter().enumerate() {
            let mut outputs = Vec::new();
            for &(index, program) in &running {
                let unchecked = tallies[index].run(at, || judge.judge(program, case))?;
                outputs.extend(unchecked.map(|output| (index, output)));
            }
            output_groups.extend((round == 0).then(|| group(outputs)));
            bar.inc(1);
        }
    }
    let entries = solutions.iter().zip(tallies).map(|(solution, tally)| Entry {
        name: solution.name.clone(),
        results: tally.by_case.iter().map(|runs| summarise(runs)).collect(),
        rounds: tally.rounds,
    });
    Ok(Comparison { entries: entries.collect(), output_groups })
}

impl Tally {
    fn has_time(&self) -> bool {
        let spent: f64 = self.rounds.iter().sum();
        spent + self.rounds.last().unwrap_or(&0.0) <= SECONDS_A_SOLUTION
    }

    fn slow_cases(&self) -> usize {
        self.by_case.iter().filter(|runs| is_mostly_slow(runs)).count()
    }

    /// Takes case `at` in this round, and gives the output if nothing could check it.
    fn run(
        &mut self,
        at: usize,
        mut judge: impl FnMut() -> Result<Attempt>,
    ) -> Result<Option<Vec<u8>>> {
        let mut unchecked = None;
        // Until a solution is known to be slow, a TLE may be the machine's, and gets a second try.
        let tries = if self.slow_cases() == 0 {
            2
        } else {
            usize::from(!is_mostly_slow(&self.by_case[at]))
        };
        for _ in 0..tries {
            let Attempt { judged, output, .. } = judge()?;
            let verdict = judged.verdict;
            unchecked = (verdict == Verdict::Unchecked).then_some(output);
            self.by_case[at].push(judged);
            if verdict != Verdict::Tle {
                break;
            }
        }
        if let (Some(total), Some(latest)) = (self.rounds.last_mut(), self.by_case[at].last()) {
            *total += latest.seconds;
        }
        Ok(unchecked)
    }
}

fn is_mostly_slow(runs: &[Judged]) -> bool {
    2 * runs.iter().filter(|judged| judged.verdict == Verdict::Tle).count() > runs.len()
}

fn summarise(runs: &[Judged]) -> Judged {
    let counted =
        runs.iter().filter(|judged| judged.verdict != Verdict::Tle || is_mostly_slow(runs));
    let Some(shown) = counted.find_or_first(|judged| judged.verdict.is_failure()) else {
        return Judged::compile_error();
    };
    let times =
        runs.iter().filter(|judged| judged.verdict == shown.verdict).map(|judged| judged.seconds);
    let memory_bytes = runs.iter().map(|judged| judged.memory_bytes).max().unwrap_or(0);
    Judged { seconds: quantile(&times.collect_vec(), 0.5), memory_bytes, ..shown.clone() }
}

/// The largest group first, set against the second; each other against the first.
fn group(outputs: Vec<(usize, Vec<u8>)>) -> Vec<SameOutput> {
    let by_output = outputs.into_iter().map(|(index, output)| (output, index)).into_group_map();
    let by_size = by_output
        .into_iter()
        .sorted_by_key(|(_, members)| (usize::MAX - members.len(), members[0]));
    let groups = by_size.collect_vec();
    let group = |(at, (output, members)): (usize, &(Vec<u8>, Vec<usize>))| {
        let rival = groups.get(usize::from(at == 0));
        let difference = rival.and_then(|(other, _)| first_difference(output, other));
        let says =
            difference.map_or(String::new(), |(line, [own, _])| format!("line {line} is {own}"));
        SameOutput { members: members.clone(), says }
    };
    groups.iter().enumerate().map(group).collect()
}
