//! The output that several commands share.

use crate::limits::Positive;
use crate::problem::Overrides;
use crate::project::Project;
use crate::verdict::{Judged, Verdict};
use crate::{shell, text};
use console::{style, StyledObject};
use indicatif::{ProgressBar, ProgressStyle};
use std::path::Path;

/// An entry of `--json`.
#[derive(serde::Serialize)]
pub struct Record<'a> {
    pub problem: &'a str,
    pub solution: String,
    pub case: &'a str,
    #[serde(flatten)]
    pub judged: Judged,
}

pub fn print_json(results: &[Record]) {
    println!("{}", serde_json::json!({ "results": results }));
}

pub fn coloured(verdict: Verdict) -> StyledObject<String> {
    let name = style(verdict.name()).bold();
    match verdict {
        Verdict::Ac => name.green(),
        Verdict::Unchecked => name.yellow(),
        _ => name.red(),
    }
}

/// Drawn on standard error, and only if that is a terminal.
pub fn progress(steps: usize, message: &str) -> ProgressBar {
    let look = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").unwrap();
    let bar = ProgressBar::new(steps as u64).with_style(look).with_message(text::visible(message));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

pub fn notice(message: &str) {
    eprintln!("note: {}", text::visible_lines(message));
}

pub fn compile_error(solution: &str, complaint: &str) -> String {
    let complaint = text::indent(&text::head(complaint.as_bytes(), 30));
    format!("{} does not compile:\n{complaint}", text::visible(solution))
}

/// The command that judges one input again.
pub fn replay(
    project: &Project,
    problem: &str,
    solution: Option<&Path>,
    input: &Path,
    overrides: &Overrides,
) -> String {
    let limit = |flag, limit: Option<Positive>| limit.map(|limit| format!("{flag} {}", limit.0));
    let words = [
        Some(format!("replay: {} {}", project.script("test.sh"), shell::word(problem))),
        solution.map(|file| format!("--solution {}", shell::path(file))),
        Some(format!("--case {}", shell::path(input))),
        limit("--time-limit", overrides.time_limit),
        limit("--memory-limit", overrides.memory_limit),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
