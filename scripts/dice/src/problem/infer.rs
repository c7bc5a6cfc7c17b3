//! From a solution's file to its problem, for a call that names none.
//!
//! The nearest place that knows the file wins:
//!
//! 1. A problem that holds the file.
//! 2. The file's folder and the two above it, each with its subfolders, as in `round/a-count-up`.
//! 3. The current folder and its subfolders, and then `testcases/`.
//! 4. The cases that lie beside the file.
//!
//! In steps 2 and 3, the name of the file or of its folder has to fit the problem, by the rule of
//! [`ProblemNames`] that the board uses too.

use super::cases::{is_input, Case};
use super::contest::{self, ContestProblem};
use super::description::Problem;
use super::formats;
use super::names::ProblemNames;
use super::zipped;
use crate::base::{files, project, shell, terminal, text};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How many folders are searched on the way up. `team/ann/a.cpp` needs three to find `round/`.
const LEVELS_SEARCHED: usize = 3;
/// The subfolders in which other tools keep the cases of the solution beside them.
const FOLDERS_OF_CASES: [&str; 6] = ["test", "tests", "sample", "samples", "cases", "in"];

impl Problem {
    /// The problem that `file` is a solution to. It is an error if none fits, or several do.
    pub fn for_file(file: &Path) -> Result<Problem> {
        Problem::load(&Problem::argument_for(file)?, Some(file), None)
    }

    /// What the caller would type for the problem that [`Problem::for_file`] finds.
    pub fn argument_for(file: &Path) -> Result<String> {
        let shown = files::shown(file);
        match &Problem::candidates_for(file)?[..] {
            [only] => Ok(only.clone()),
            [] => bail!(
                "cannot tell which problem {shown} is for: none near it or in testcases/ fits its \
                 name. Give the problem before the file, or name the file after its problem"
            ),
            several => bail!(
                "{shown} fits {}. Give the one that you mean before the file",
                text::listed(&several.iter().map(|it| shell::word(it)).collect_vec())
            ),
        }
    }

    /// The problems that fit `file` best, each as the caller would type it.
    pub fn candidates_for(file: &Path) -> Result<Vec<String>> {
        file.metadata().with_context(|| files::cannot("read", file))?;
        // A link counts where it lies, and under its own name.
        let whole = std::path::absolute(file)?;
        let file = match (whole.parent(), whole.file_name()) {
            (Some(folder), Some(name)) => files::real(folder).join(name),
            _ => files::real(&whole),
        };
        let folders = terminal::without_warnings(|| folders_for(&file));
        Ok(folders.iter().map(|folder| as_argument(folder)).collect())
    }

    /// All that this one problem is called, which tells the files beside a solution apart.
    pub fn own_names(&self) -> ProblemNames {
        let folder = files::real(&self.folder);
        let siblings = terminal::without_warnings(|| {
            folder.parent().map(contest::possible_problems).unwrap_or_default()
        });
        let label = siblings.into_iter().find(|it| it.folder == folder).and_then(|it| it.label);
        let mut names = ProblemNames::default();
        names.add(0, &self.name, label.as_deref(), Some(&self.title));
        names
    }
}

/// The folders of the problems that fit `file` best.
fn folders_for(file: &Path) -> Vec<PathBuf> {
    let above = || file.ancestors().skip(1);
    if let Some(holder) = above().take(LEVELS_SEARCHED + 1).find(|it| formats::has_settings(it)) {
        return vec![holder.into()];
    }
    let own_folder = above().next().unwrap_or(file);
    let has_own_cases = has_cases_beside(own_folder);

    let is_worth_a_search = |folder: &&Path| *folder == own_folder || !is_everybodys(folder);
    let near = above().take(LEVELS_SEARCHED).take_while(is_worth_a_search).map(PathBuf::from);
    let current = std::env::current_dir().into_iter();
    let mut takes_labels = true;
    for place in near.chain(current).chain(project::testcases().map(|it| files::real(&it))).unique()
    {
        let problems = problems_around(&place);
        // The name of the place itself, or of a folder above it, says nothing of its problems.
        let folders = above().take(LEVELS_SEARCHED - 1).take_while(|it| !place.starts_with(it));
        let names = [files::stem(file)].into_iter().chain(folders.map(files::name));
        let fitting = names.flat_map(|name| fitting(&problems, &name, takes_labels));
        let found = fitting.unique_by(|folder| files::real(folder)).collect_vec();
        if has_own_cases && found.iter().any(|folder| folder == own_folder) {
            break;
        }
        // A zip file may hold anything, so it gives way to a problem that is open.
        let (zips, open): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| zipped::is_at(it));
        if !open.is_empty() {
            return open;
        }
        if !zips.is_empty() && !has_own_cases {
            return zips;
        }
        // Every round has an A, so a file in one round must not get the A of another.
        let is_a_round = problems.iter().any(|it| it.label.is_some() && is_problem(&it.folder));
        takes_labels &= !is_a_round && !has_own_cases;
    }
    has_own_cases.then(|| own_folder.into()).into_iter().collect()
}

/// Whether `folder` holds all kinds of unrelated things, as the home folder does.
fn is_everybodys(folder: &Path) -> bool {
    let mut shared = std::env::home_dir().into_iter().chain([std::env::temp_dir()]);
    shared.any(|shared| files::real(&shared).starts_with(folder))
}

/// What may be a problem in `place`, or in one of its subfolders. `testcases/` is searched only as
/// a place of its own, so that a round beside it comes first.
fn problems_around(place: &Path) -> Vec<ContestProblem> {
    let mut problems = contest::possible_problems(place);
    let may_be_a_contest = |folder: &&PathBuf| {
        !formats::has_settings(folder)
            && !project::testcases().is_some_and(|it| files::are_same(folder, &it))
    };
    let contests = problems.iter().map(|problem| &problem.folder).filter(may_be_a_contest);
    let deeper = contests.flat_map(|folder| contest::possible_problems(folder)).collect_vec();
    problems.extend(deeper);
    problems
}

/// The folders of those `problems` that `name` fits best.
fn fitting(problems: &[ContestProblem], name: &str, takes_labels: bool) -> Vec<PathBuf> {
    let mut all_names = ProblemNames::default();
    for (index, problem) in problems.iter().enumerate() {
        let title = formats::title_of(&problem.folder);
        let add_to = |names: &mut ProblemNames| {
            for title in [&title, &problem.title] {
                names.add(index, &problem.name, problem.label.as_deref(), title.as_deref());
            }
        };
        // Looking for cases costs most, so it is done only where the name fits.
        let mut own_names = ProblemNames::default();
        add_to(&mut own_names);
        let fits =
            own_names.problem_of(name).is_some() && (takes_labels || !own_names.is_by_label(name));
        if fits && is_problem(&problem.folder) {
            add_to(&mut all_names);
        }
    }
    all_names.problems_of(name).into_iter().map(|index| problems[index].folder.clone()).collect()
}

/// Whether `path` has a problem's settings, or cases and no whole problems, or is a zip file.
fn is_problem(path: &Path) -> bool {
    formats::has_settings(path) || zipped::is_at(path) || has_cases_beside(path)
}

/// Whether a solution in `folder` would have bare cases beside it.
fn has_cases_beside(folder: &Path) -> bool {
    let places = FOLDERS_OF_CASES.iter().map(|name| folder.join(name)).chain([folder.into()]);
    let mut inside = places.flat_map(|place| files::entries(&place).unwrap_or_default());
    // An input alone is often no case, but something like a `Makefile.in`.
    let has_answer = |input| Case::new(folder, input).is_ok_and(|case| case.answer.is_some());
    inside.any(|file| is_input(&file) && has_answer(file))
        && matches!(contest::a_problem_inside(folder), Ok(None))
}

/// A problem's name if it is in `testcases/`, or else the shortest usual spelling of its folder.
fn as_argument(folder: &Path) -> String {
    let is_in_testcases = folder
        .parent()
        .zip(project::testcases())
        .is_some_and(|(it, ours)| files::are_same(it, &ours));
    if is_in_testcases && folder.join("problem.toml").exists() {
        return files::name(folder);
    }
    let here = std::env::current_dir().unwrap_or_default();
    let path = files::below(&here, folder).to_string_lossy();
    match &*path {
        "" => ".".into(),
        _ if path.contains('/') => path.into(),
        _ => format!("./{path}"),
    }
}
