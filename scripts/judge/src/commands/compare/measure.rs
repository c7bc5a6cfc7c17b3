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

pub fn measure(solutions: &[Solution], cases: &[Case], limits: Limits) -> Result<Comparison> {
    let mut judge = Judge::start(limits)?;
    // By solution, case and round.
    let mut runs = vec![vec![Vec::<Judged>::new(); cases.len()]; solutions.len()];
    let mut output_groups = Vec::new();
    let bar = terminal::progress(MOST_ROUNDS * cases.len(), "runs");
    for round in 0..MOST_ROUNDS {
        let has_time = |&index: &usize| {
            let spent: f64 = runs[index].iter().flatten().map(|judged| judged.seconds).sum();
            round == 0 || spent * (round + 1) as f64 / round as f64 <= SECONDS_A_SOLUTION
        };
        let mut running = (0..solutions.len()).filter(has_time).collect_vec();
        // Nobody is always the first to read a case.
        let turn = round % running.len().max(1);
        running.rotate_left(turn);
        for (at, case) in cases.iter().enumerate().filter(|_| !running.is_empty()) {
            let mut outputs = Vec::new();
            for &index in &running {
                let Ok(program) = &solutions[index].program else { continue };
                let Attempt { judged, output } = judge.judge(program, case)?;
                if judged.verdict == Verdict::Unchecked {
                    outputs.push((index, output));
                }
                runs[index][at].push(judged);
            }
            output_groups.extend((round == 0).then(|| group(outputs)));
            bar.inc(1);
        }
    }
    let entries = solutions.iter().zip(runs).map(|(solution, runs)| Entry {
        name: solution.name.clone(),
        results: runs.iter().map(|rounds| summarise(rounds)).collect(),
        rounds: (0..runs[0].len())
            .map(|round| runs.iter().map(|case| case[round].seconds).sum())
            .collect(),
    });
    Ok(Comparison { entries: entries.collect(), output_groups })
}

fn summarise(rounds: &[Judged]) -> Judged {
    let Some(shown) = rounds.iter().find_or_first(|judged| judged.verdict.is_failure()) else {
        return Judged::compile_error();
    };
    let times =
        rounds.iter().filter(|judged| judged.verdict == shown.verdict).map(|judged| judged.seconds);
    let memory_bytes = rounds.iter().map(|judged| judged.memory_bytes).max().unwrap_or(0);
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
