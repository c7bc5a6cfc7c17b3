//! Packages for BOCA, the judge of Latin America's contests.

use super::audit::Audit;
use super::bare;
use crate::base::{files, terminal};
use crate::problem::{OwnLimits, Problem, Stated};
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

const DESCRIPTION: &str = "description/problem.info";
/// The folder that has a script for each language, which prints its limits. A script's name is an
/// extension of the language.
const LIMITS: &str = "limits/";
/// The language whose limits also hold for those that have none of their own.
const USUAL_LANGUAGE: &str = "C++";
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
    read_limits(problem)?;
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

fn read_limits(problem: &mut Problem) -> Result<()> {
    for script in files::entries(&problem.folder.join(LIMITS))? {
        let source = Path::new("a").with_extension(files::name(&script));
        let Some(language) = problem.settings.languages.of(&source) else { continue };
        match printed_limits(&script) {
            Some(limits) => _ = problem.limits_by_language.insert(language.name.clone(), limits),
            None => terminal::warn_about(
                [files::shown(&script)],
                "does more than print numbers, so its limits are not used",
            ),
        }
    }
    if let Some(&usual) = problem.limits_by_language.get(USUAL_LANGUAGE) {
        problem.time_seconds = Some(Stated { value: usual.time_seconds, origin: LIMITS });
        problem.memory_mib = Some(Stated { value: usual.memory_mib, origin: LIMITS });
        problem.limits_by_language.retain(|_, limits| *limits != usual);
    }
    Ok(())
}

/// The limits of a script that does nothing but print its numbers.
fn printed_limits(script: &Path) -> Option<OwnLimits> {
    let text = files::read_text(script).ok()?;
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let commands = lines.filter(|line| !line.is_empty() && *line != "exit 0");
    let number =
        |line: &str| line.strip_prefix("echo ")?.trim().parse().ok().filter(|it| *it > 0.0);
    let numbers: Vec<f64> = commands.map(number).collect::<Option<_>>()?;
    let (seconds, repetitions, memory_mib) = numbers.into_iter().next_tuple()?;
    // The time is that of all the repetitions together.
    Some(OwnLimits { time_seconds: seconds / repetitions, memory_mib })
}
