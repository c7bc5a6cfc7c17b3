//! Packages for BOCA, the judge of Latin America's contests.

use super::audit::Audit;
use super::bare;
use crate::base::files;
use crate::problem::{Problem, Stated};
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

const DESCRIPTION: &str = "description/problem.info";
/// The script that prints the limits for C++. Each language has its own.
const LIMITS: &str = "limits/cpp";
/// The folders of BOCA's own scripts, which have a file for each language.
const SCRIPT_FOLDERS: [&str; 6] = ["description", "limits", "compare", "compile", "run", "tests"];

pub fn is_at(folder: &Path) -> bool {
    folder.join(DESCRIPTION).exists()
}

pub fn read(problem: &mut Problem, audit: &mut Audit) -> Result<()> {
    let folder = &problem.folder.clone();
    if let Some(title) = title_in(&files::read_text(&folder.join(DESCRIPTION))?) {
        problem.title = title;
    }
    if let Some((seconds, repetitions, memory_mib)) = printed_limits(&folder.join(LIMITS)) {
        // The time is that of all the repetitions together.
        problem.time_seconds = Some(Stated { value: seconds / repetitions, origin: LIMITS });
        problem.memory_mib = Some(Stated { value: memory_mib, origin: LIMITS });
    }
    // The usual script for comparing calls diff. Anything else in its place is a checker.
    let compare = folder.join("compare/cpp");
    if files::read_text(&compare).is_ok_and(|script| !script.contains("diff -q")) {
        audit.unused_checker(&compare);
    }
    let scripts = SCRIPT_FOLDERS.map(|name| folder.join(name));
    problem.own_cases = bare::cases(folder, &scripts, audit)?;
    problem.own_cases.retain(|case| !scripts.iter().any(|it| case.input.starts_with(it)));
    problem.check_settings.origin = "assumed".into();
    Ok(())
}

pub fn title_of(folder: &Path) -> Option<String> {
    title_in(&files::read_text(&folder.join(DESCRIPTION)).ok()?)
}

fn title_in(description: &str) -> Option<String> {
    let title = description.lines().find_map(|line| line.strip_prefix("fullname="))?;
    Some(title.trim().trim_matches('"').into())
}

/// The time, the repetitions and the memory, if the script does nothing but print its numbers.
fn printed_limits(script: &Path) -> Option<(f64, f64, f64)> {
    let text = files::read_text(script).ok()?;
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let commands = lines.filter(|line| !line.is_empty() && *line != "exit 0");
    let number =
        |line: &str| line.strip_prefix("echo ")?.trim().parse().ok().filter(|it| *it > 0.0);
    commands.map(number).collect::<Option<Vec<f64>>>()?.into_iter().next_tuple()
}
