//! `--json`. Programs rely on these fields, so none is ever renamed or removed.

use crate::base::evidence::Evidence;
use crate::base::notes::Note;
use crate::base::terminal::say;
use crate::base::verdict::{Outcome, Verdict};
use crate::judging::contest::{Board, RowState};
use crate::judging::{Entrant, Scorecard, Skipped};
use crate::locate::left_out::LeftOut;
use crate::problem::cases::Case;
use crate::problem::Problem;
use serde::Serialize;

/// One solution on one case, as test.sh and compare.sh give it.
#[derive(Serialize)]
pub struct CaseResult {
    problem: String,
    solution: String,
    case: String,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The name of the solution's expectation, if it is one of the jury's.
    #[serde(skip_serializing_if = "Option::is_none")]
    promised: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    as_promised: Option<bool>,
}

#[derive(Default, Serialize)]
struct ContestResults<'a> {
    results: Vec<SolutionResult>,
    unmatched: Vec<String>,
    refused: Vec<Refusal>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<SkippedSolution>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    left_out: &'a [LeftOut],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [Note],
}

/// One solution on all of a problem's cases, as contest.sh gives it.
#[derive(Serialize)]
struct SolutionResult {
    problem: String,
    member: String,
    solution: String,
    verdict: Verdict,
    seconds: f64,
    memory_bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
}

#[derive(Serialize)]
struct Refusal {
    problem: String,
    reason: String,
}

#[derive(Serialize)]
struct SkippedSolution {
    solution: String,
    reason: String,
}

impl SkippedSolution {
    fn of(skipped: &Skipped) -> SkippedSolution {
        SkippedSolution {
            solution: skipped.path.to_string_lossy().into(),
            reason: format!("it {}", skipped.reason),
        }
    }
}

impl CaseResult {
    pub fn new(problem: &Problem, solution: &str, case: &Case, outcome: Outcome) -> CaseResult {
        CaseResult {
            problem: problem.name.clone(),
            solution: solution.into(),
            case: case.name.clone(),
            outcome: Outcome { evidence: Evidence::default(), ..outcome },
            promised: None,
            as_promised: None,
        }
    }
}

pub fn print_cases(results: &[CaseResult]) {
    say!("{}", serde_json::json!({ "results": results }));
}

pub fn print_comparison(
    problem: &Problem,
    cases: &[Case],
    entrants: &[Entrant],
    scorecards: &[Scorecard],
    skipped: &[Skipped],
) {
    let mut results = Vec::new();
    for (entrant, scorecard) in entrants.iter().zip(scorecards) {
        let as_promised = entrant.meets_expectation(cases, scorecard);
        for (index, outcome) in scorecard.numbered_outcomes() {
            results.push(CaseResult {
                promised: entrant.expectation().map(|expectation| expectation.name.clone()),
                as_promised,
                ..CaseResult::new(problem, &entrant.solution.name, &cases[index], outcome.clone())
            });
        }
    }
    let mut json = serde_json::json!({ "results": results });
    if !skipped.is_empty() {
        json["skipped"] =
            serde_json::json!(skipped.iter().map(SkippedSolution::of).collect::<Vec<_>>());
    }
    say!("{json}");
}

pub fn print_board(board: &Board, notes: &[Note]) {
    let mut all = ContestResults { left_out: &board.left_out, notes, ..Default::default() };
    all.unmatched.extend(board.unmatched.iter().map(|path| path.to_string_lossy().into()));
    for row in &board.rows {
        if let RowState::Refused(reason) = &row.state {
            all.refused.push(Refusal { problem: row.name.clone(), reason: reason.clone() });
        }
    }
    for (row, judged) in board.judged() {
        all.results.extend(judged.attempts.iter().map(|attempt| SolutionResult {
            problem: row.name.clone(),
            member: board.name_of(attempt.author),
            solution: attempt.entrant.source.to_string_lossy().into(),
            verdict: attempt.scorecard.verdict(),
            seconds: attempt.scorecard.slowest_seconds(),
            memory_bytes: attempt.scorecard.peak_memory_bytes(),
            case: judged.failing_case(attempt).map(|case| case.name.clone()),
            detail: attempt.cause(),
        }));
        all.skipped.extend(judged.skipped.iter().map(|(_, skipped)| SkippedSolution::of(skipped)));
    }
    say!("{}", serde_json::json!(all));
}
