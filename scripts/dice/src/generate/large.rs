//! The inputs of `dice compare --large`.

use super::makers::{Maker, Makers};
use crate::base::{files, terminal};
use crate::cache::Store;
use crate::judging::{CaseRunner, Rules};
use crate::problem::cases::Case;
use crate::problem::Problem;
use anyhow::Result;
use std::cmp::Reverse;

const CASES: usize = 3;
/// A team's own generator cannot be asked for a heavy input, so its longest of this many are taken.
const SEEDS: u64 = 20;

/// They are saved, so that a failure can be replayed.
pub fn cases(problem: &Problem, rules: &Rules, makers: &Makers) -> Result<Vec<Case>> {
    let folder = Store::open("large").entry(&problem.name);
    let mut case_runner = CaseRunner::start(rules)?;
    terminal::while_waiting(&format!("making large cases in {}", files::shown(&folder)), || {
        let mut cases = Vec::new();
        for (seed, input) in heaviest_inputs(&mut case_runner, makers)? {
            let expected = makers.answer(&mut case_runner, problem, &input)?;
            let file = folder.join(format!("large-{seed}.in"));
            cases.push(problem.adopt(Case::save(&file, &input, expected.as_deref())?));
        }
        Ok(cases)
    })
}

/// Each with its seed, and the longest first.
fn heaviest_inputs(case_runner: &mut CaseRunner, makers: &Makers) -> Result<Vec<(u64, Vec<u8>)>> {
    let mut inputs = Vec::new();
    let seeds = if matches!(makers.generator, Maker::Kit(_)) { CASES as u64 } else { SEEDS };
    for seed in 1..=seeds {
        let input = match &makers.generator {
            Maker::Kit(kit) => kit.heaviest(seed)?,
            Maker::Other(_) => makers.input(case_runner, seed, 100)?,
        };
        inputs.push((seed, input));
        inputs.sort_by_key(|(_, input)| Reverse(input.len()));
        inputs.truncate(CASES);
    }
    Ok(inputs)
}
