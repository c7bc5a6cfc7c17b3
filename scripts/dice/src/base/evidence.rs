//! What a run leaves behind besides its verdict.

use super::excerpt::{Excerpt, Line, KEY_TO_SIGNS};
use super::units;
use serde::{Deserialize, Serialize};

/// The things that a person needs in order to understand a verdict.
#[derive(Clone, Default)]
pub struct Evidence {
    /// The solution's output, normalised.
    pub output: Vec<u8>,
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

/// An account of where an output differs from the expected one. It is made once, when the output is
/// judged, and the terminal and the page only print it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    /// Whether these differences caused the verdict. They did not if a checker gave it.
    pub is_the_cause: bool,
    /// The first few differences, of which no two are on the same pair of lines.
    pub differences: Vec<MarkedPair>,
    /// The number of differences in all. Counting stops just past [`Account::MOST_COUNTED`].
    pub count: usize,
    /// The expected lines around the first difference.
    pub expected: Excerpt,
    /// The printed lines around the first difference.
    pub printed: Excerpt,
}

/// One difference, as the expected and the printed line with a mark in each. The lines have
/// different numbers if tokens are compared and the texts break their lines differently.
#[derive(Clone, Serialize, Deserialize)]
pub struct MarkedPair {
    pub expected: Line,
    pub printed: Line,
}

impl Account {
    /// The most differences whose exact number is told.
    pub const MOST_COUNTED: usize = 1000;

    /// The differences beyond the first `shown`, as in "3 more differences", if there are any.
    pub fn rest_after(&self, shown: usize) -> Option<String> {
        match self.count {
            count if count <= shown => None,
            count @ ..=Account::MOST_COUNTED => {
                Some(units::count(count - shown, "more difference"))
            }
            _ => Some(format!("over {} differences in all", Account::MOST_COUNTED)),
        }
    }

    /// The sentences that a reader needs in order to read the marks rightly.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        let mut lines = self.differences.iter().flat_map(|pair| [&pair.expected, &pair.printed]);
        let key = lines.any(Line::has_sign_in_mark).then_some(KEY_TO_SIGNS);
        let caveat = "A checker may accept other answers, so a difference need not be a mistake.";
        key.into_iter().chain((!self.is_the_cause).then_some(caveat))
    }
}
