//! The output that several commands share.

use crate::limits::Positive;
use crate::problem::{Overrides, Problem};
use crate::project::Project;
use crate::terminal::say;
use crate::verdict::{Judged, Verdict};
use crate::{files, shell, units};
use console::{style, StyledObject};
use itertools::Itertools;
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
    say!("{}", serde_json::json!({ "results": results }));
}

/// How many cases got each verdict.
pub fn tally(records: &[Record]) -> String {
    let counts = records.iter().counts_by(|record| record.judged.verdict);
    let mut parts =
        counts.iter().sorted().map(|(&verdict, n)| format!("{n} {}", coloured(verdict)));
    format!("{}: {}", units::count(records.len(), "case"), parts.join(", "))
}

pub fn coloured(verdict: Verdict) -> StyledObject<String> {
    let name = style(verdict.name()).bold();
    match verdict {
        Verdict::Ac => name.green(),
        Verdict::Unchecked => name.yellow(),
        _ => name.red(),
    }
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
        overrides.debug.then(|| "--debug".into()),
        limit("--time-limit", overrides.time_limit),
        limit("--memory-limit", overrides.memory_limit),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn no_cases(project: &Project, overrides: &Overrides, problem: &Problem) -> String {
    let folder = files::shown(&overrides.folder(project, problem));
    let mut advice = format!("{} has no cases; put NAME.in and NAME.out in {folder}", problem.name);
    if problem.is_on_aoj() {
        advice += &format!(", or run {}", download_command(project, overrides, &[problem]));
    }
    advice
}

pub fn download_command(project: &Project, overrides: &Overrides, problems: &[&Problem]) -> String {
    let names = problems.iter().map(|problem| shell::word(&problem.name));
    let cases = overrides.cases.iter().map(|folder| format!("--cases {}", shell::path(folder)));
    [project.script("download.sh")].into_iter().chain(names).chain(cases).join(" ")
}
