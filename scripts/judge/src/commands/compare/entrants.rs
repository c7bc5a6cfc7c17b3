//! Which solutions are compared.

use crate::base::terminal::tell;
use crate::base::{files, parallel, terminal, Checkout};
use crate::judging::{jury, Entrant};
use crate::language::{BuiltSolution, CannotRun, CompileError, Languages, Recipe, Source};
use crate::problem::{Problem, Submission};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The project's own solution, those in `paths`, and the jury's. If there are `paths`, the jury's
/// are only its accepted ones, and only if it `keeps_jury`.
pub fn build(
    checkout: &Checkout,
    problem: &Problem,
    paths: &[PathBuf],
    keeps_jury: bool,
) -> Result<Vec<Entrant>> {
    let languages = Languages::load(checkout)?;
    let named: Vec<_> =
        paths.iter().map(|path| solutions_in(&languages, path)).flatten_ok().try_collect()?;
    let is_written = |source: &PathBuf| {
        let is_template = Entrant::is_still_the_template(checkout, source);
        if is_template {
            skip(source, "it is still the template");
        }
        !is_template
    };

    let mut entrants = Vec::new();
    if let Some(source) = problem.own_solution(checkout)?.filter(is_written) {
        entrants.push(Entrant::of_workspace(checkout, problem, &source)?);
    }
    let named = named.into_iter().unique().filter(is_written).collect_vec();
    for built in parallel::map(&named, |file| build_file(checkout, problem, file)) {
        entrants.push(built?);
    }
    let is_named =
        |submission: &Submission| named.iter().any(|file| files::are_same(file, &submission.path));
    let is_wanted =
        |it: &Submission| paths.is_empty() || keeps_jury && it.is_accepted() && !is_named(it);
    entrants.extend(jury::build(checkout, problem, is_wanted)?);

    if keeps_jury && !problem.submissions.iter().any(Submission::is_accepted) {
        terminal::notice(&format!(
            "{} has no accepted submissions for --jury to keep",
            problem.name
        ));
    }
    ensure!(
        !entrants.is_empty(),
        "there is no solution to {} to compare; give a FILE",
        problem.name
    );
    for complaint in entrants.iter().filter_map(|entrant| entrant.solution.complaint()) {
        tell!("{complaint}");
    }
    Ok(entrants)
}

/// Not even a missing compiler stops the others.
fn build_file(checkout: &Checkout, problem: &Problem, file: &Path) -> Result<Entrant> {
    Entrant::of_file(checkout, problem, file).or_else(|error| {
        let program = Err(CompileError::new(error.downcast::<CannotRun>()?.to_string()));
        let solution = BuiltSolution { name: file.to_string_lossy().into(), program };
        Ok(Entrant { solution, source: file.into(), submission: None })
    })
}

fn skip(file: &Path, reason: &str) {
    terminal::notice(&format!("skipped {}: {reason}", files::shown(file)));
}

fn solutions_in(languages: &Languages, path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Source::open(languages, path, &Recipe::default()).map(|_| vec![path.into()]);
    }
    let mut found = Vec::new();
    for file in Source::files_in(path)? {
        match why_not_a_solution(languages, &file) {
            Some(reason) => skip(&file, reason),
            None => found.push(file),
        }
    }
    ensure!(!found.is_empty(), "there is no solution in {}", files::shown(path));
    Ok(found)
}

fn why_not_a_solution(languages: &Languages, file: &Path) -> Option<&'static str> {
    if Source::open(languages, file, &Recipe::default()).is_err() {
        return Some("it is no executable, and in no language of scripts/languages.toml");
    }
    let lacks_main = || !files::read_text(file).unwrap_or_default().contains("fn main");
    (files::extension(file) == "rs" && lacks_main()).then_some("it has no `fn main`")
}
