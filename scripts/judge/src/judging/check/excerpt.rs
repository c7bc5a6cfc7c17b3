//! What is kept of a run that was not accepted.

use crate::base::encoding;
use crate::base::text::{self, Excerpt};
use crate::base::verdict::Outcome;
use crate::problem::cases::Case;
use anyhow::Result;
use serde::{Deserialize, Serialize};

/// Adds what the solution printed on `case` to the evidence of an outcome that is not AC.
pub fn record_output(outcome: &mut Outcome, _case: &Case, output: Vec<u8>) -> Result<()> {
    outcome.evidence.output = encoding::normalise(output);
    Ok(())
}

/// As much of a failed run as is worth keeping. The texts are clipped and visible.
#[derive(Clone, Serialize, Deserialize)]
pub struct FailureExcerpt {
    /// The first line that the comparison rejected, counted from 1.
    pub wrong_line: Option<usize>,
    pub output: Excerpt,
    pub stderr: String,
    pub checker_message: String,
    pub dialogue: Option<String>,
}

impl FailureExcerpt {
    pub fn of(outcome: &Outcome) -> FailureExcerpt {
        let evidence = &outcome.evidence;
        FailureExcerpt {
            wrong_line: evidence.first_wrong_line,
            output: Excerpt::around(&evidence.output, evidence.first_wrong_line.unwrap_or(0)),
            stderr: text::tail(evidence.stderr.trim().as_bytes(), 12),
            checker_message: text::tail(evidence.checker_message.as_bytes(), 12),
            dialogue: evidence.dialogue.as_ref().map(|said| text::tail(said.as_bytes(), 16)),
        }
    }
}
