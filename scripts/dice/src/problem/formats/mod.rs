//! One reader for each format that a problem comes in.

mod audit;
mod bare;
mod boca;
mod editors;
mod icpc;
mod ours;
mod polygon;
pub mod yaml;

pub use editors::{is_at as has_editors_cases, page_of as editors_page};
pub use ours::{checkers_named_in, OwnWords, ProblemToml};

use super::cases::Case;
use super::description::Problem;

use anyhow::{ensure, Result};
use audit::Audit;
use std::path::Path;

/// Whether `folder` is a problem of any format but bare cases.
pub fn has_settings(folder: &Path) -> bool {
    ours::is_at(folder) || is_a_package(folder)
}

/// Whether `folder` is a problem in a jury's format.
pub fn is_a_package(folder: &Path) -> bool {
    icpc::is_at(folder) || polygon::is_at(folder) || boca::is_at(folder)
}

/// What the problem in `folder` calls itself, without the look at its cases and programs that
/// [`read`] takes.
pub fn own_words(folder: &Path) -> OwnWords {
    let title = if ours::is_at(folder) {
        return ours::own_words(folder);
    } else if icpc::is_at(folder) {
        icpc::title_of(folder)
    } else if polygon::is_at(folder) {
        polygon::title_of(folder)
    } else {
        boca::title_of(folder)
    };
    OwnWords { title, ..OwnWords::default() }
}

/// Fills in `problem`, which knows only its name and its folder so far. `contests_seconds` is
/// the time limit that its contest's list of problems gives it.
pub fn read(problem: &mut Problem, contests_seconds: Option<f64>) -> Result<()> {
    let mut audit = Audit::default();
    let (folder, settings) = (&problem.folder, problem.settings.clone());
    if let Some(source) = problem.edited_source.clone() {
        editors::read(problem, &source)?;
    } else if ours::is_at(folder) {
        ours::read(problem, &mut audit)?;
    } else if icpc::is_at(folder) {
        icpc::read(&settings.languages, problem, contests_seconds, &mut audit)?;
    } else if polygon::is_at(folder) {
        polygon::read(&settings.languages, problem, &mut audit)?;
    } else if boca::is_at(folder) {
        boca::read(problem, &mut audit)?;
    } else {
        bare::read(problem, &mut audit)?;
    }
    check_named_files(problem)?;
    problem.check_settings.unused_checkers.extend(audit.finish());
    Ok(())
}

/// The cases in a folder that the caller names. It may lie in the `problem`'s own folder, whose
/// reader has accounted for every file already.
pub fn loose_cases(folder: &Path, problem: &Path) -> Result<Vec<Case>> {
    let mut audit = Audit::default();
    let cases = bare::cases(folder, &[problem.into()], &mut audit)?;
    audit.finish();
    Ok(cases)
}

fn check_named_files(problem: &Problem) -> Result<()> {
    for name in problem.named_files.input.iter().chain(&problem.named_files.output) {
        ensure!(
            Path::new(name).file_name() == Some(name.as_ref()),
            "{}: a solution's input or output file needs a plain name, and {name:?} is a path",
            problem.name
        );
    }
    Ok(())
}
