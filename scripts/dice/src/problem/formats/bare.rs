//! A folder of nothing but cases, in any of the [`layouts`].

use super::audit::{self, Audit, Doubt};
use crate::base::files;
use crate::problem::cases::Case;
use crate::problem::layouts::{self, is_input};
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
        let is_an_answer = layouts::is_answer(file) && !audit::is_program(file);
        if !is_an_answer {
            audit.leftover(folder, file);
        } else if file.with_extension("in").exists() {
            audit.name(file, Doubt::SecondAnswer);
        } else {
            audit.name(file, Doubt::NoInput);
        }
    }
    Ok(cases)
}
