//! What the extension sends for one problem.

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Post {
    /// The problem's title.
    pub name: String,
    /// The problem's page.
    #[serde(default)]
    pub url: String,
    #[serde(rename = "timeLimit")]
    pub time_limit_ms: Option<f64>,
    #[serde(rename = "memoryLimit")]
    pub memory_limit_mb: Option<f64>,
    #[serde(rename = "tests")]
    pub samples: Vec<Sample>,
    #[serde(default)]
    pub interactive: bool,
    pub input: Option<Channel>,
    pub output: Option<Channel>,
    pub batch: Option<Batch>,
    /// The checker that its user has chosen in cph.
    pub custom_checker_path: Option<String>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    #[serde(default, rename = "output")]
    pub answer: String,
}

/// Where a solution reads its input, or where it writes its output.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Channel {
    /// `stdin`, `stdout`, `file` with a `file_name`, or `regex` with a `pattern` for that name.
    #[serde(rename = "type", default)]
    pub kind: String,
    pub file_name: Option<String>,
    pub pattern: Option<String>,
}

/// The posts of one press of the button, one for each problem on the page, share a batch.
#[derive(Clone, Default, Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}
