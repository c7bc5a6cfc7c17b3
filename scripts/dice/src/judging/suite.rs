//! One solution on all of a problem's cases.
//!
//! Hundreds of tiny cases cost little but the start of a process, so they run side by side. The
//! first run that takes longer ends that, and is judged alone like all that remain.

use super::case::CaseRunner;
use super::rules::Rules;
use super::side_by_side::{self, Plan};
use crate::base::terminal;
use crate::base::verdict::Outcome;
use crate::language::{BuiltSolution, Program};
use crate::problem::cases::Case;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use std::ops::ControlFlow;

const FEWEST_CASES_SIDE_BY_SIDE: usize = 100;
const QUICK_SECONDS: f64 = 0.03;

/// How far a suite goes, and how much it keeps.
pub struct Options {
    pub stops_at_failure: bool,
    /// Whether an outcome has all of the run's standard error, and not only its end.
    pub keeps_all_stderr: bool,
}

/// Gives `report` each case's outcome, in the order of the cases, until it has had enough.
pub fn run(
    solution: &BuiltSolution,
    cases: &[Case],
    rules: &Rules,
    Options { stops_at_failure, keeps_all_stderr }: Options,
    mut report: impl FnMut(&Case, Outcome) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let bar = terminal::progress(cases.len(), &solution.name);
    let mut quick = match &solution.program {
        Ok(program) if !stops_at_failure => run_quick_cases(program, cases, rules)?,
        _ => HashMap::new(),
    };
    let mut case_runner = CaseRunner::start(rules)?;
    case_runner.keeps_all_stderr = keeps_all_stderr;
    for (index, case) in bar.wrap_iter(cases.iter().enumerate()) {
        let outcome = match (quick.remove(&index), &solution.program) {
            (Some(outcome), _) => outcome,
            (None, Ok(program)) => case_runner.run_case(program, case)?,
            (None, Err(_)) => Outcome::compile_error(),
        };
        let has_failed = outcome.verdict.is_failure();
        if report(case, outcome)?.is_break() || has_failed && stops_at_failure {
            break;
        }
    }
    Ok(())
}

/// The outcomes that were reached side by side, by the index of the case.
fn run_quick_cases(
    program: &Program,
    cases: &[Case],
    rules: &Rules,
) -> Result<HashMap<usize, Outcome>> {
    if cases.len() < FEWEST_CASES_SIDE_BY_SIDE {
        return Ok(HashMap::new());
    }
    let plan =
        Plan { quick_seconds: QUICK_SECONDS, most_seconds: QUICK_SECONDS, stops_at_failure: false };
    side_by_side::run(program, cases, &(0..cases.len()).collect_vec(), rules, &plan)
}
