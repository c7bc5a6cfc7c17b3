//! What is kept of a run that was not accepted.

use super::account;
use super::places::whole_lines;
use crate::base::evidence::Account;
use crate::base::excerpt::Excerpt;
use crate::base::verdict::{Outcome, Verdict};
use crate::base::{encoding, text};
use crate::problem::cases::Case;
use anyhow::Result;
use serde::{Deserialize, Serialize};

const MESSAGE_LINES_KEPT: usize = 12;
const DIALOGUE_LINES_KEPT: usize = 16;

/// Adds what the solution printed on `case` to the evidence of an outcome that is not AC. A checker
/// gives no account of an output that it rejects, so that is made here.
pub fn record_output(outcome: &mut Outcome, case: &Case, output: Vec<u8>) -> Result<()> {
    let evidence = &mut outcome.evidence;
    evidence.output = encoding::normalise(output);
    let lacks_account = outcome.verdict == Verdict::Wa && evidence.account.is_none();
    let has_output_to_compare = evidence.dialogue.is_none() && !evidence.output.is_empty();
    if lacks_account && has_output_to_compare {
        let output = whole_lines(evidence.output.clone());
        let expected = case.expected()?.map(whole_lines);
        evidence.account = expected.and_then(|it| account::after_a_checker(&it, &output));
    }
    Ok(())
}

/// The part of a failed run's evidence that is worth keeping. The texts are clipped and visible.
#[derive(Clone, Serialize, Deserialize)]
pub struct FailureExcerpt {
    /// The account of where the output differs, if the output is what was rejected.
    pub account: Option<Account>,
    /// The first lines of the output.
    pub output: Excerpt,
    /// The last lines of the solution's standard error.
    pub stderr: String,
    /// The last lines of what the checker or the interactor said.
    pub checker_message: String,
    /// The last lines that an interactive solution said and heard.
    pub dialogue: Option<String>,
}

impl FailureExcerpt {
    pub fn of(outcome: &Outcome) -> FailureExcerpt {
        let evidence = &outcome.evidence;
        let end_of_dialogue = |said: &String| text::tail(said.as_bytes(), DIALOGUE_LINES_KEPT);
        FailureExcerpt {
            account: evidence.account.clone(),
            output: Excerpt::of_start(&evidence.output),
            stderr: text::tail(evidence.stderr.trim().as_bytes(), MESSAGE_LINES_KEPT),
            checker_message: text::tail(evidence.checker_message.as_bytes(), MESSAGE_LINES_KEPT),
            dialogue: evidence.dialogue.as_ref().map(end_of_dialogue),
        }
    }
}
