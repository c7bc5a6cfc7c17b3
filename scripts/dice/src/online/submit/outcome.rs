//! What `dice submit` reports in the end.

use crate::base::terminal::say;
use crate::base::{text, units};

/// What came of a submission. `--json` prints this as it is.
#[derive(Default, serde::Serialize)]
pub struct Outcome {
    pub verdict: Option<&'static str>,
    pub seconds: Option<f64>,
    pub memory_bytes: Option<u64>,
    /// The submission's page, or the page that lists it, or the page to paste `file` on.
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failing_case: Option<u64>,
    /// What the compiler printed for a CE, and otherwise what the program wrote to standard error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// For a problem of another judge, the file to paste.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl Outcome {
    pub fn print_json(&self) {
        say!("{}", serde_json::json!(self));
    }

    pub fn print(&self) {
        let mut summary = self.verdict.unwrap_or_default().to_string();
        if let Some(serial) = self.failing_case {
            summary += &format!(" on case {serial}");
        }
        if let Some(seconds) = self.seconds {
            summary += &format!(", {seconds:.2} s");
        }
        if let Some(bytes) = self.memory_bytes {
            summary += &format!(", {}", units::size(bytes));
        }
        say!("{summary}");
        if let Some(message) = &self.message {
            say!("{}", text::indent(&text::head(message.as_bytes(), 30)));
        }
        say!("{}", text::visible(self.url.as_deref().unwrap_or_default()));
    }
}
