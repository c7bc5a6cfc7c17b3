//! A folder of nothing but cases, in the layout of this project, oj, CSES, AtCoder, cf-tool or
//! Polygon.

use super::audit::{self, Audit, Doubt};
use crate::base::files;
use crate::problem::cases::{is_input, Case, TWIN_FOLDERS};
use crate::problem::Problem;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub fn read(problem: &mut Problem, audit: &mut Audit) -> Result<()> {
    problem.own_cases = cases(&problem.folder, &[], audit)?;
    problem.check_settings.origin = "assumed".into();
    Ok(())
}

/// The cases at any depth in `folder`, in natural order. A folder that is not there has none.
///
/// Every other file is accounted for, except those in `used`, which may hold whole folders.
pub fn cases(folder: &Path, used: &[PathBuf], audit: &mut Audit) -> Result<Vec<Case>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let (inputs, others): (Vec<_>, Vec<_>) =
        files::under(folder)?.into_iter().partition(|file| is_input(file));
    let cases: Vec<Case> =
        inputs.into_iter().map(|input| Case::new(folder, input)).try_collect()?;

    let answers: HashSet<_> = cases.iter().flat_map(|case| &case.answer).collect();
    let used = used.iter().flat_map(|path| path.canonicalize()).collect_vec();
    let is_used = |file: &Path| {
        file.canonicalize().is_ok_and(|real| used.iter().any(|used| real.starts_with(used)))
    };
    for file in others.iter().filter(|file| !answers.contains(file) && !is_used(file)) {
        if is_answer_without_input(file) {
            audit.name(file, Doubt::NoInput);
        } else {
            audit.leftover(folder, file);
        }
    }
    Ok(cases)
}

/// Whether `file` is an answer whose input is missing. A second answer to an input is not.
fn is_answer_without_input(file: &Path) -> bool {
    let is_in_out_folder = file
        .parent()
        .is_some_and(|folder| TWIN_FOLDERS.iter().any(|(_, answers)| folder.ends_with(answers)));
    let is_answer = ["out", "ans", "a"].contains(&files::extension(file)) || is_in_out_folder;
    is_answer && !audit::is_program(file) && !file.with_extension("in").exists()
}
