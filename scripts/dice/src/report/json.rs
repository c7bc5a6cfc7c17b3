//! `--json`. Programs rely on these fields, so none is ever renamed or removed.

use super::context::Context;
use super::standings::Report;
use crate::base::evidence::Evidence;
use crate::base::terminal::say;
use crate::base::verdict::Outcome;
use crate::judging::contest::{Attempt, Board, Row, RowState};
use crate::judging::Skipped;
use crate::problem::cases::Case;
use crate::problem::Problem;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{json, Value};

/// One solution on one case, as `dice test` and `dice compare` give it.
#[derive(Serialize)]
pub struct CaseResult {
    problem: String,
    solution: String,
    pub case: String,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl CaseResult {
    pub fn new(problem: &Problem, solution: &str, case: &Case, outcome: Outcome) -> CaseResult {
        CaseResult {
            problem: problem.name.clone(),
            solution: solution.into(),
            case: case.name.clone(),
            outcome: Outcome { evidence: Evidence::default(), ..outcome },
        }
    }
}

pub fn print_cases(results: &[CaseResult]) {
    say!("{}", json!({ "results": results }));
}

pub fn of_report(report: &Report, board: &Board) -> Value {
    let mut results = Vec::new();
    for context in Context::all(board) {
        for attempt in &context.judged.attempts {
            match report.is_a_comparison {
                true => results.extend(on_each_case(context, attempt)),
                false => results.push(on_all_cases(context, attempt)),
            }
        }
    }
    let skipped = board.judged().flat_map(|(_, judged)| &judged.skipped);
    let skipped = skipped.map(|(_, Skipped { path, reason })| {
        json!({ "solution": path.to_string_lossy(), "reason": format!("it {reason}") })
    });
    let refusal = |row: &Row| match &row.state {
        RowState::Refused(reason) => Some(json!({ "problem": row.name, "reason": reason })),
        _ => None,
    };
    without_nulls(json!({
        "results": results,
        "is_finished": board.is_finished,
        "unmatched": board.team.unmatched.iter().map(|path| path.to_string_lossy()).collect_vec(),
        "refused": board.rows.iter().filter_map(refusal).collect_vec(),
        "skipped": unless_empty(&skipped.collect_vec()),
        "left_out": unless_empty(&board.team.left_out),
        "notes": unless_empty(&report.notes),
        "report": report,
    }))
}

fn on_each_case(Context { judged, .. }: Context, attempt: &Attempt) -> Vec<Value> {
    let Attempt { entrant, scorecard, .. } = attempt;
    let promised = json!(entrant.expectation().map(|expectation| &expectation.name));
    let as_promised = json!(judged.is_as_promised(attempt));
    let result = |(index, outcome): (usize, &Outcome)| {
        let (solution, case) = (&entrant.solution.name, &judged.cases[index]);
        let mut result = json!(CaseResult::new(&judged.problem, solution, case, outcome.clone()));
        result["promised"] = promised.clone();
        result["as_promised"] = as_promised.clone();
        without_nulls(result)
    };
    scorecard.numbered_outcomes().map(result).collect()
}

fn on_all_cases(Context { board, row, judged }: Context, attempt: &Attempt) -> Value {
    let scorecard = &attempt.scorecard;
    without_nulls(json!({
        "problem": row.name,
        "member": board.name_of(attempt.author),
        "solution": attempt.entrant.source.to_string_lossy(),
        "verdict": scorecard.verdict(),
        "seconds": scorecard.slowest_seconds(),
        "was_cut_off": scorecard.slowest().and_then(|(_, it)| it.was_cut_off.then_some(true)),
        "memory_bytes": scorecard.peak_memory_bytes(),
        "case": judged.failing_case(attempt).map(|case| &case.name),
        "detail": scorecard.first_failure().map(|(index, _)| attempt.cause_on(index)),
    }))
}

fn unless_empty<T>(list: &[T]) -> Option<&[T]> {
    (!list.is_empty()).then_some(list)
}

/// `object` without the fields that have no value.
fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
