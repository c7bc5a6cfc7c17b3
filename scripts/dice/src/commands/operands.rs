//! Which of a call's arguments are problems, and which is the solution.

use crate::base::files;
use crate::problem::{contest, zipped, Problem};
use crate::settings::Settings;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Whether `argument` stands for a solution, where a problem would be in place too.
pub fn is_solution(argument: &str) -> Result<bool> {
    let path = Path::new(argument);
    Ok(if Problem::names()?.iter().any(|name| name == argument) || zipped::is_at(path) {
        false
    } else if path.is_dir() {
        holds_only_a_program(path)?
    } else {
        path.exists() || Settings::near(path)?.languages.of(path).is_some()
    })
}

fn holds_only_a_program(folder: &Path) -> Result<bool> {
    let languages = &Settings::near(folder)?.languages;
    let is_source = |file: &PathBuf| languages.of(file).or(languages.of_script(file)).is_some();
    Ok(!contest::could_be_a_problem(folder) && files::under(folder)?.iter().any(is_source))
}
