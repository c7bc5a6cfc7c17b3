//! Which of a call's arguments are problems, and which is the solution.

use crate::base::{files, Checkout};
use crate::problem::{contest, zipped, Problem};
use crate::source::Languages;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Whether `argument` stands for a solution, where a problem would be in place too.
pub fn is_solution(checkout: &Checkout, argument: &str) -> Result<bool> {
    let path = Path::new(argument);
    Ok(if Problem::names(checkout)?.iter().any(|name| name == argument) || zipped::is_at(path) {
        false
    } else if path.is_dir() {
        holds_only_a_program(checkout, path)?
    } else {
        path.exists() || Languages::load(checkout)?.of(path).is_some()
    })
}

fn holds_only_a_program(checkout: &Checkout, folder: &Path) -> Result<bool> {
    let languages = Languages::load(checkout)?;
    let is_source = |file: &PathBuf| languages.of(file).or(languages.of_script(file)).is_some();
    Ok(!contest::could_be_a_problem(folder) && files::under(folder)?.iter().any(is_source))
}
