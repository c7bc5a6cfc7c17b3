//! A line for each case, and the count of their verdicts.

use super::advice::Replay;
use super::failure::{self, Stderr};
use super::json::CaseResult;
use crate::base::verdict::{Outcome, Verdict};
use crate::base::{text, units};
use crate::problem::cases::Case;
use anyhow::Result;
use console::{style, StyledObject};
use itertools::Itertools;

const INPUT_LINES_SHOWN: usize = 12;
const UNCHECKED_LINES_SHOWN: usize = 40;
/// Below this, chance decides which case is the slowest.
const NOTABLE_SECONDS: f64 = 0.2;

/// A case's line. The first failure is shown in full, and later ones by their cause.
pub fn lines(
    case: &Case,
    outcome: &Outcome,
    is_first_failure: bool,
    stderr: Stderr,
    replay: &Replay,
) -> Result<String> {
    let line = line(case, outcome);
    let shows_messages = stderr == Stderr::Whole && !outcome.evidence.stderr.trim().is_empty();
    let below = match outcome.verdict {
        Verdict::Ac if shows_messages => failure::standard_error(outcome, stderr),
        Verdict::Ac | Verdict::Ce => return Ok(line),
        Verdict::Unchecked => {
            let printed = text::head(&outcome.evidence.output, UNCHECKED_LINES_SHOWN);
            let output = failure::section(&format!("{}; it printed", outcome.detail), &printed);
            let messages = shows_messages.then(|| failure::standard_error(outcome, stderr));
            [output].into_iter().chain(messages).join("\n")
        }
        _ if is_first_failure => {
            let in_full = failure::in_full(case, outcome, stderr, INPUT_LINES_SHOWN)?;
            format!("{in_full}\nreplay: {}", replay.of_input(&case.input))
        }
        _ => return Ok(format!("{line}: {}", text::visible(&text::clip(&outcome.detail, 100)))),
    };
    Ok(format!("{line}\n{}", text::indent(&below)))
}

fn line(case: &Case, outcome: &Outcome) -> String {
    let verdict = coloured(outcome.verdict);
    let time = outcome.time();
    let memory = units::size(outcome.memory_bytes);
    format!("  {verdict:<9} {time:>8} {memory:>10}  {}", text::visible(&case.name))
}

/// The one line that a brief report has for all accepted cases, as in "AC on 19 cases, in at most
/// 2.5 ms and 1.9 MiB".
pub fn line_of_accepted(results: &[CaseResult]) -> Option<String> {
    let accepted = results.iter().filter(|result| result.outcome.is_accepted()).collect_vec();
    let slowest = accepted.iter().max_by(|a, b| a.outcome.seconds.total_cmp(&b.outcome.seconds))?;
    let mut line = format!(
        "  {} on {}, in at most {} and {}",
        coloured(Verdict::Ac),
        units::count(accepted.len(), "case"),
        slowest.outcome.time(),
        units::size(accepted.iter().map(|result| result.outcome.memory_bytes).max()?),
    );
    if slowest.outcome.seconds >= NOTABLE_SECONDS {
        line += &format!("; {} is the slowest", text::visible(&slowest.case));
    }
    Some(line)
}

/// The count of each verdict, as in "3 cases: 2 AC, 1 WA".
pub fn tally(verdicts: &[Verdict]) -> String {
    let counts = verdicts.iter().copied().counts().into_iter().sorted();
    let mut parts = counts.map(|(verdict, count)| format!("{count} {}", coloured(verdict)));
    format!("{}: {}", units::count(verdicts.len(), "case"), parts.join(", "))
}

pub fn coloured(verdict: Verdict) -> StyledObject<String> {
    let name = style(verdict.name()).bold();
    match verdict {
        Verdict::Ac => name.green(),
        Verdict::Unchecked => name.yellow(),
        _ => name.red(),
    }
}
