//! A contest: a folder whose subfolders or zip files are problems.
//!
//! The contest's own `list` gives their order and their labels. `entries` tells what else is in
//! the folder, so that each thing there is used, known to be harmless, or named.

mod entries;
mod list;
mod place;

pub use entries::{a_problem_inside, could_be_a_problem};
pub use list::seconds_for;
pub use place::ContestProblem;

use super::{formats, zipped};
use crate::base::{files, terminal, text};
use anyhow::{bail, ensure, Context, Result};
use entries::Entry;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The problems in the contest's own order, and then any others in the order of their names.
/// Everything else in the folder is named, unless it is harmless or is the `team`'s.
pub fn problems(contest: &Path, team: Option<&Path>) -> Result<Vec<ContestProblem>> {
    let about = contest.metadata().with_context(|| files::cannot("read", contest))?;
    let shown = files::shown(contest);
    ensure!(about.is_dir(), "{shown} is not a folder, so it is no contest");
    ensure!(
        !formats::has_settings(contest),
        "{shown} is one problem. Give the folder that holds it, or use compare.sh"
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
            Entry::Unknown if is_stated => terminal::notice_about(
                subject,
                "is not in the contest's list, and holds no problem",
            ),
            Entry::Unknown => terminal::warn_about(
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
    Ok(drop_shared_labels(problems))
}

/// What may be the problems of `folder`, without a look for their cases. A broken list is left out.
pub fn possible_problems(folder: &Path) -> Vec<ContestProblem> {
    let mut problems = list::read(folder).unwrap_or_default();
    let is_stated = !problems.is_empty();
    for inner in unlisted(folder, &problems).unwrap_or_default() {
        if inner.is_dir() || zipped::is_at(&inner) && matches!(Entry::at(&inner), Entry::Problem) {
            let mut problem = ContestProblem::at(inner);
            problem.label.take_if(|_| is_stated);
            problems.push(problem);
        }
    }
    problems
}

/// The name of a contest's folder. The folder `problems` stands for the one that it is in.
pub fn name_of(contest: &Path) -> String {
    let real = files::real(contest);
    files::name(real.parent().filter(|_| real.ends_with(list::PROBLEMS)).unwrap_or(&real))
}

/// The entries of `contest` and of its folder `problems`, less those that are `listed`.
fn unlisted(contest: &Path, listed: &[ContestProblem]) -> Result<Vec<PathBuf>> {
    let mut entries = files::entries(contest)?;
    let inner = contest.join(list::PROBLEMS);
    if inner.is_dir() && !formats::has_settings(&inner) && !entries::has_own_cases(&inner) {
        entries.retain(|entry| *entry != inner);
        entries.extend(files::entries(&inner)?);
    }
    entries.retain(|entry| !listed.iter().any(|problem| problem.folder.starts_with(entry)));
    Ok(entries)
}

/// Takes away each label that two problems have, since it cannot tell which of them a solution is
/// for.
fn drop_shared_labels(mut problems: Vec<ContestProblem>) -> Vec<ContestProblem> {
    let uses = problems.iter().filter_map(|problem| problem.label.clone()).counts();
    for problem in &mut problems {
        problem.label.take_if(|label| uses[label] > 1);
    }
    problems
}
