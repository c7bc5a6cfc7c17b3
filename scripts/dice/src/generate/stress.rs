//! The search for an input that a solution gets wrong, and then for a smaller one.

use super::kit::Kit;
use super::makers::{Maker, Makers};
use super::variety::Variety;
use crate::base::terminal;
use crate::base::verdict::Outcome;
use crate::judging::CaseRunner;
use crate::language::Program;
use crate::problem::cases::Case;
use crate::problem::Problem;
use anyhow::{Context, Result};
use std::time::{Duration, Instant};

/// How long shrinking may take before it settles for what it has. A solution that hangs would take
/// hours.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// How long a team's own generator gets to make a shorter input, since it cannot shrink one.
const RETRY_TIME: Duration = Duration::from_secs(3);

/// A solution, and the inputs that it is to be tried on.
pub struct Search<'a> {
    pub case_runner: CaseRunner<'a>,
    pub problem: &'a Problem,
    pub solution: &'a Program,
    pub makers: &'a Makers,
    pub first_seed: u64,
    /// How many seeds to try.
    pub runs: u64,
}

/// What ends a search.
pub enum Finding {
    /// The solution was right on every input.
    Nothing(Variety),
    Mistake(Box<Counterexample>),
    /// The reference gave no answer to this input, so the solution could not be judged.
    NoAnswer {
        seed: u64,
        input: Vec<u8>,
        cause: anyhow::Error,
    },
}

/// An input that the solution gets wrong.
pub struct Counterexample {
    pub seed: u64,
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub outcome: Outcome,
}

impl Search<'_> {
    /// Tries one seed after another, until the solution or the reference fails.
    pub fn first_failure(&mut self) -> Result<Finding> {
        let bar = terminal::progress(self.runs as usize, "inputs");
        let mut variety = Variety::default();
        for run in bar.wrap_iter(0..self.runs) {
            let seed = self.first_seed.wrapping_add(run);
            // Most inputs are small, where mistakes show just as well and cost less.
            let progress = run as f64 / (self.runs - 1).max(1) as f64;
            let size = (100.0 * progress.powi(4)) as u64;
            let place = || format!("seed {seed}");
            let input = self.makers.input(&mut self.case_runner, seed, size).with_context(place)?;
            variety.add(&input);
            let expected = match self.makers.answer(&mut self.case_runner, self.problem, &input) {
                Ok(expected) => expected,
                Err(error) => {
                    return Ok(Finding::NoAnswer { seed, input, cause: error.context(place()) })
                }
            };
            if let Some(failure) = self.failure_on(seed, input, expected).with_context(place)? {
                return Ok(Finding::Mistake(failure.into()));
            }
        }
        Ok(Finding::Nothing(variety))
    }

    /// The smallest input that it can find on which the solution gets the same verdict.
    pub fn make_small(&mut self, failure: Counterexample) -> Result<Counterexample> {
        match &self.makers.generator {
            Maker::Kit(kit) => self.shrink(kit, failure),
            Maker::Other(_) => Ok(self.shortest_of_later_seeds(failure)),
        }
    }

    /// The input and its answer as a case in a scratch folder. It lasts until the next is made.
    pub fn scratch_case(&self, input: &[u8], expected: Option<&[u8]>) -> Result<Case> {
        let case = Case::save(&self.case_runner.runner.scratch_file("tried.in"), input, expected)?;
        Ok(self.problem.adopt(case))
    }

    fn failure_on(
        &mut self,
        seed: u64,
        input: Vec<u8>,
        expected: Option<Vec<u8>>,
    ) -> Result<Option<Counterexample>> {
        let case = self.scratch_case(&input, expected.as_deref())?;
        let outcome = self.case_runner.run_case(self.solution, &case)?;
        Ok((!outcome.is_accepted()).then_some(Counterexample { seed, input, expected, outcome }))
    }

    /// A failure on `input` with the verdict of `known`. An input with no answer is of no use.
    fn failure_like(
        &mut self,
        known: &Counterexample,
        seed: u64,
        input: Vec<u8>,
    ) -> Result<Option<Counterexample>> {
        let Ok(expected) = self.makers.answer(&mut self.case_runner, self.problem, &input) else {
            return Ok(None);
        };
        Ok(self
            .failure_on(seed, input, expected)?
            .filter(|new| new.outcome.verdict == known.outcome.verdict))
    }

    /// The shortest failure that the remaining seeds give. If the generator or the reference
    /// fails on the way, what is found stays.
    fn shortest_of_later_seeds(&mut self, mut shortest: Counterexample) -> Counterexample {
        let started = Instant::now();
        let runs_so_far = shortest.seed.wrapping_sub(self.first_seed) + 1;
        for run in (runs_so_far..self.runs).take_while(|_| started.elapsed() < RETRY_TIME) {
            let seed = self.first_seed.wrapping_add(run);
            let Ok(input) = self.makers.input(&mut self.case_runner, seed, 0) else { break };
            if input.len() >= shortest.input.len() {
                continue;
            }
            if let Ok(Some(shorter)) = self.failure_like(&shortest, seed, input) {
                shortest = shorter;
            }
        }
        shortest
    }

    /// Takes any smaller input that fails in the same way, until the kit offers none that does.
    fn shrink(&mut self, kit: &Kit, mut smallest: Counterexample) -> Result<Counterexample> {
        let started = Instant::now();
        let mut last_taken = 0;
        'smaller: loop {
            let offers = kit.smaller(&self.scratch_case(&smallest.input, None)?.input)?;
            // The offers before the one that was last taken have just been of no use, so they go
            // last.
            let resume = last_taken.min(offers.len());
            for index in (resume..offers.len()).chain(0..resume) {
                if started.elapsed() > SHRINK_TIME {
                    terminal::notice("shrinking ran out of time, so a smaller input may fail too");
                    return Ok(smallest);
                }
                let input = format!("{}\n", offers[index]).into_bytes();
                if let Some(smaller) = self.failure_like(&smallest, smallest.seed, input)? {
                    smallest = smaller;
                    last_taken = index;
                    continue 'smaller;
                }
            }
            return Ok(smallest);
        }
    }
}
