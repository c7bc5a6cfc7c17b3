//! A contest: a folder whose subfolders or zip files are problems.
//!
//! The contest's own `list` gives their order and their labels. `entries` tells what else is in
//! the folder, so that each thing there is used, known to be harmless, or named.

mod entries;
mod list;
mod place;

pub use entries::{could_be_a_problem, has_cases, problems_in};
pub use list::listing_of;
pub use place::ContestProblem;

use super::formats;
use crate::base::{files, terminal, text};
use anyhow::{bail, ensure, Context, Result};
use entries::Entry;

use std::path::{Path, PathBuf};

/// The problems in the contest's own order, and then any others in the order of their names.
/// Everything else in the folder is named, unless it is harmless or is the `team`'s.
pub fn problems(contest: &Path, team: Option<&Path>) -> Result<Vec<ContestProblem>> {
    let about = contest.metadata().with_context(|| files::cannot("read", contest))?;
    let shown = files::shown(contest);
    ensure!(about.is_dir(), "{shown} is not a folder, so it is no contest");
    ensure!(
        !formats::has_settings(contest),
        "{shown} is one problem. Give the folder that holds it, or compare its solutions"
    );
    let mut problems = list::read(contest)?;
    let is_stated = !problems.is_empty();
    let mut inner_contests = Vec::new();

    let team = team.map(files::real);
    for path in unlisted(contest, &problems)? {
        if team.as_ref().is_some_and(|team| team.starts_with(files::real(&path))) {
            continue;
        }
        let subject = [files::shown(&path)];
        match Entry::at(&path) {
            Entry::Problem if is_stated => {
                terminal::notice_about(subject, "is not in the contest's list, so it has no label");
                problems.push(ContestProblem { label: None, ..ContestProblem::at(path) });
            }
            Entry::Problem => problems.push(ContestProblem::at(path)),
            Entry::Contest => inner_contests.extend(subject),
            Entry::Harmless => {}
            // With no team, the board names each source that it does not judge.
            Entry::Sources if team.is_none() => {}
            Entry::Sources | Entry::Unknown if is_stated => terminal::notice_about(
                subject,
                "is not in the contest's list, and holds no problem",
            ),
            Entry::Sources | Entry::Unknown => terminal::warn_about(
                subject,
                "is no problem in a layout that the judge reads, so it is not on the board",
            ),
        }
    }
    if problems.is_empty() && !inner_contests.is_empty() {
        bail!(
            "{shown} is not one contest. It holds {}; give the one that you mean",
            text::listed(&inner_contests)
        );
    }
    terminal::warn_about(inner_contests, "holds a contest of its own, so it is not on the board");
    ensure!(!problems.is_empty(), "no folder in {shown} holds a problem or any cases");
    Ok(problems)
}

/// The problems that [`problems`] gives, with no word of anything else. A broken list is left out.
pub fn possible_problems(folder: &Path) -> Vec<ContestProblem> {
    let mut problems = list::read(folder).unwrap_or_default();
    let is_stated = !problems.is_empty();
    for inner in unlisted(folder, &problems).unwrap_or_default() {
        if matches!(Entry::at(&inner), Entry::Problem) {
            let mut problem = ContestProblem::at(inner);
            problem.label.take_if(|_| is_stated);
            problems.push(problem);
        }
    }
    problems
}

/// Whether `folder` lists problems, or has any that surely is one.
pub fn holds_problems(folder: &Path) -> bool {
    list::is_in(folder) || problems_in(folder).next().is_some()
}

/// One of the problems in `folder`, if it holds whole problems and is none itself. Their cases must
/// not pass for those of one problem. Bare cases may be grouped in any way, so they do not count.
pub fn a_problem_inside(folder: &Path) -> Option<PathBuf> {
    let walk = walkdir::WalkDir::new(folder).min_depth(1).max_depth(2).sort_by_file_name();
    let mut folders = walk.into_iter().flatten().map(|it| it.into_path()).filter(|it| it.is_dir());
    let is_listed = list::is_in(folder);
    folders
        .find(|it| is_listed && !files::is_hidden(it) || formats::has_settings(it))
        .filter(|_| !formats::has_settings(folder))
}

/// The name of a contest's folder. The folder `problems` stands for the one that it is in.
pub fn name_of(contest: &Path) -> String {
    let real = files::real(contest);
    files::name(real.parent().filter(|_| real.ends_with(list::PROBLEMS)).unwrap_or(&real))
}

/// The entries of `contest` and of its folders `problems` and `tests`, less those that are
/// `listed`.
fn unlisted(contest: &Path, listed: &[ContestProblem]) -> Result<Vec<PathBuf>> {
    let mut entries = files::entries(contest)?;
    for inner in [list::PROBLEMS, "tests"].map(|name| contest.join(name)) {
        if !formats::has_settings(&inner) && problems_in(&inner).next().is_some() {
            entries.retain(|entry| *entry != inner);
            entries.extend(files::entries(&inner)?);
        }
    }
    entries.retain(|entry| !listed.iter().any(|problem| problem.folder.starts_with(entry)));
    Ok(entries)
}
