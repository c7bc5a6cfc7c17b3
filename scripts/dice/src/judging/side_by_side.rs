//! One program's cases on several cores at once.
//!
//! Sharing the machine can only slow a run down. So a run counts only if it was quick all the same,
//! and every other case is left to be run alone. Sharing therefore never causes a TLE.

use super::case::CaseRunner;
use super::rules::Rules;
use crate::base::verdict::{Outcome, Verdict};
use crate::language::Program;
use crate::problem::cases::Case;
use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MOST_LANES: usize = 4;

pub struct Plan {
    /// The longest that a run may take and still count.
    pub quick_seconds: f64,
    /// The time at which a run is stopped. No further case starts after such a run.
    pub most_seconds: f64,
    pub stops_at_failure: bool,
}

/// Runs the cases with the indices in `order`, and gives the outcomes that count by their index.
pub fn run(
    program: &Program,
    cases: &[Case],
    order: &[usize],
    rules: &Rules,
    plan: &Plan,
) -> Result<HashMap<usize, Outcome>> {
    // A dialogue keeps two cores busy by itself.
    if rules.checks.interactor.is_some() {
        return Ok(HashMap::new());
    }
    let next_place = AtomicUsize::new(0);
    let run_lane = |_: &()| -> Result<Vec<(usize, Outcome)>> {
        let mut case_runner = CaseRunner::start(rules)?;
        case_runner.most_seconds = plan.most_seconds;
        let mut counted = Vec::new();
        while let Some(&index) = order.get(next_place.fetch_add(1, Relaxed)) {
            let outcome = case_runner.run_case(program, &cases[index])?;
            let is_too_slow = outcome.verdict == Verdict::Tle;
            if is_too_slow || plan.stops_at_failure && outcome.verdict.is_failure() {
                next_place.store(order.len(), Relaxed);
            }
            if !is_too_slow && outcome.seconds <= plan.quick_seconds {
                counted.push((index, outcome));
            }
        }
        Ok(counted)
    };
    [(); MOST_LANES]
        .par_iter()
        .with_max_len(1)
        .map(run_lane)
        .collect::<Vec<_>>()
        .into_iter()
        .flatten_ok()
        .collect()
}
