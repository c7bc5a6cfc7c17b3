//! What a run leaves behind besides its verdict.

use super::difference::Account;
use super::excerpt::Excerpt;
use super::text;
use serde::{Deserialize, Serialize};

/// How many of the last lines of a message or a dialogue are shown, unless all are asked for.
pub const LAST_LINES: usize = 16;

/// The things that a person needs in order to understand a verdict.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The solution's output, normalised.
    #[serde(skip)]
    pub output: Vec<u8>,
    /// Whether the run passed the output limit, so that only the start of its output is known.
    pub is_output_cut: bool,
    /// Whether the solution wrote any output at all, as a mere helper does not.
    pub has_printed: bool,
    /// The end of the solution's standard error.
    pub stderr: String,
    /// The account of where a rejected output differs from the expected one.
    pub account: Option<Account>,
    /// All that the checker or the interactor said.
    pub checker_message: String,
    /// The end of what an interactive solution said and heard.
    pub dialogue: Option<String>,
}

impl Evidence {
    /// The part that is worth keeping: the start of the output, and the rest with only the last
    /// lines of each message, clipped and visible.
    pub fn abridged(&self) -> (Excerpt, Evidence) {
        let end_of = |message: &str| text::tail(message.trim().as_bytes(), LAST_LINES);
        let rest = Evidence {
            output: Vec::new(),
            stderr: end_of(&self.stderr),
            account: self.account.clone(),
            checker_message: end_of(&self.checker_message),
            dialogue: self.dialogue.as_deref().map(end_of),
            ..*self
        };
        (Excerpt::of_start(&self.output), rest)
    }
}
