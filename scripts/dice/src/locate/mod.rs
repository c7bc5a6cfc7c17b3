//! The one rule for which problem a file is for.
//!
//! 1. A problem that is given wins.
//! 2. Next come the file's own cases: those of the problem folder that holds it, or those that an
//!    editor saved under its name.
//! 3. Otherwise one round is searched, by the [`names`] of its problems. That is the one given, or
//!    the nearest folder above the file that holds problems, or `round` in `dice.toml`, or for the
//!    scripts `testcases/`.
//!
//! The outcome depends on the path and the round alone, and never on other sources.

pub mod attempts;
pub mod left_out;
mod names;

pub use names::{Fit, Round};

use crate::base::{files, project, shell, terminal, text};
use crate::problem::{self, contest, zipped, Problem};
use crate::settings::{self, Settings};
use crate::source::Tool;
use anyhow::{anyhow, bail, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The error that no problem fits a file. Running or bundling it needs none.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoProblem(String);

/// What the folders above a file say of it.
enum Home {
    Problem(PathBuf),
    Round(PathBuf),
}

/// The problem of a call, and its solution unless that is the workspace's own. The operands are
/// `PROBLEM FILE`, `ROUND FILE`, `FILE` or `PROBLEM`.
pub fn operands<'a>(
    first: &'a str,
    second: Option<&'a Path>,
) -> Result<(Problem, Option<&'a Path>)> {
    match second {
        Some(file) => Ok((problem_of(file, Some(first), None)?, second)),
        None if is_solution(first)? => {
            Ok((problem_of(first.as_ref(), None, None)?, Some(first.as_ref())))
        }
        None => Ok((Problem::load(first, None, None)?, None)),
    }
}

/// Whether `argument` stands for a solution, where a problem would be in place too.
pub fn is_solution(argument: &str) -> Result<bool> {
    let path = Path::new(argument);
    let languages = &Settings::near(path)?.languages;
    let is_source = |file: &PathBuf| languages.of(file).or(languages.of_script(file)).is_some();
    Ok(if Problem::names()?.iter().any(|name| name == argument) || zipped::is_at(path) {
        false
    } else if path.is_dir() {
        let has_cases = contest::could_be_a_problem(path) || path.join(".cph").exists();
        !has_cases && files::under(path)?.iter().any(is_source)
    } else {
        path.exists() || languages.of(path).is_some()
    })
}

/// The problem of `file`, for which the caller may have `given` a problem or a round.
pub fn problem_of(file: &Path, given: Option<&str>, cases_root: Option<&Path>) -> Result<Problem> {
    let argument = match given {
        Some(problem) if !is_round_for(problem.as_ref(), file) => problem.into(),
        round => {
            let place = place_for(file, round.map(Path::new))?;
            let is_an_editors = place.is_file() && !zipped::is_at(&place);
            let what = if is_an_editors {
                "the cases that an editor saved for it".into()
            } else {
                files::shown(&place)
            };
            terminal::notice(&format!("{} is for {what}", files::shown(file)));
            Problem::argument_for(&place)
        }
    };
    let mut problem = Problem::load(&argument, Some(file), cases_root)?;
    problem.take_cases_beside(file);
    Ok(problem)
}

/// Whether a `folder` that is given before `file` is a round. Subfolders of bare cases may also be
/// the groups of one problem, and are taken for that unless the file names one.
fn is_round_for(folder: &Path, file: &Path) -> bool {
    let is_named = || Round::in_folder(folder).is_ok_and(|it| !matches!(it.fit(file), Fit::None));
    is_round(folder) && (contest::a_problem_inside(folder).is_some() || is_named())
}

pub fn is_round(folder: &Path) -> bool {
    !problem::has_settings(folder) && contest::holds_problems(folder)
}

/// The folder or the zip file of the problem that `file` is for, or the file itself if its cases
/// are an editor's.
pub fn place_for(file: &Path, given_round: Option<&Path>) -> Result<PathBuf> {
    file.symlink_metadata().with_context(|| files::cannot("read", file))?;
    // A link counts where it lies, and under its own name.
    let in_real_folder = |name| files::real(&files::folder_of(file)).join(name);
    let file = &file.file_name().map_or(files::real(file), in_real_folder);
    let round = match (terminal::without_warnings(|| home_of(file)), given_round) {
        (Some(Home::Problem(folder)), _) if problem::has_settings(&folder) => return Ok(folder),
        _ if problem::has_editors_cases(file) => return Ok(file.clone()),
        (Some(Home::Problem(folder)), _) => return Ok(folder),
        (_, Some(given)) => Some(given.into()),
        (Some(Home::Round(folder)), _) => Some(folder),
        (None, None) => Settings::near(file)?.round.clone().or(project::testcases()),
    };
    match round {
        Some(round) => place_in(&Round::in_folder(&round)?, file),
        None => Err(no_problem(file, "it lies in no round")),
    }
}

fn place_in(round: &Round, file: &Path) -> Result<PathBuf> {
    let shown_round = files::shown(&round.folder);
    match round.fit(file) {
        Fit::One(index) => Ok(round.problems[index].folder.clone()),
        Fit::Several(indices) => {
            let paths = indices.iter().map(|&index| shell::path(&round.problems[index].folder));
            let paths = text::listed(&paths.collect_vec());
            bail!("{} fits {paths}. Give the one that you mean", files::shown(file))
        }
        Fit::OtherRound => Err(no_problem(
            file,
            &format!("its folder is named as another round than {shown_round}"),
        )),
        Fit::None => Err(no_problem(file, &format!("none in {shown_round} has its name"))),
    }
}

fn no_problem(file: &Path, cause: &str) -> anyhow::Error {
    anyhow!(NoProblem(format!(
        "cannot tell which problem {} is for: {cause}. Give its problem before it. A file outside \
         its round needs round = \"FOLDER\" in {}",
        files::shown(file),
        settings::FILE_NAME
    )))
}

/// The nearest problem or round above `file`. The search ends at the top of the team's repository,
/// and never enters a folder that holds all kinds of things, as the home folder does.
fn home_of(file: &Path) -> Option<Home> {
    let own_folder = file.parent()?;
    let shared = std::env::home_dir().into_iter().chain([std::env::temp_dir()]);
    let shared = shared.map(|folder| files::real(&folder)).collect_vec();
    let is_the_top =
        |folder: &Path| [settings::FILE_NAME, ".git"].iter().any(|it| folder.join(it).exists());
    let above = own_folder.ancestors().take_while_inclusive(|folder| !is_the_top(folder));
    let above = above
        .take_while(|&it| it == own_folder || !shared.iter().any(|shared| shared.starts_with(it)))
        .collect_vec();
    // A package's own folders may look like anything, so its settings come first.
    if let Some(folder) = above.iter().find(|folder| problem::has_settings(folder)) {
        return Some(Home::Problem(folder.into()));
    }
    let named_folder = names::folder_that_names(file);
    above.into_iter().find_map(|folder| match contest::holds_problems(folder) {
        true => Some(Home::Round(folder.into())),
        false => (folder.starts_with(named_folder) && contest::has_cases(folder))
            .then(|| Home::Problem(folder.into())),
    })
}

/// Whether the name of the file or folder at `path` is outright one of the problem's at `place`.
pub fn is_named_as(path: &Path, place: &Path) -> bool {
    let name = if path.is_dir() { files::name(path) } else { files::stem(path) };
    names::of_problem(place).contains(&text::spelling(&name))
}

/// The `tool` for `solution` that lies beside it. One that is named after the solution or its
/// problem, as `a_gen.py` is, comes before one such as `gen.py`, which counts only if `takes_any`.
pub fn tool_beside(
    solution: &Path,
    problem: &Problem,
    tool: Tool,
    takes_any: bool,
) -> Result<Option<PathBuf>> {
    let names = names::of_problem(problem.edited_source.as_ref().unwrap_or(&problem.folder));
    let own_spelling = text::spelling(&files::stem(solution));
    let closeness = |file: &PathBuf| {
        let subject = tool.subject_of(file)?;
        let is_named = subject == own_spelling || names.contains(&subject);
        (is_named || subject.is_empty() && takes_any).then_some(is_named)
    };
    let mut beside = files::entries(&files::folder_of(solution))?;
    beside.retain(|file| file.is_file() && !files::are_same(file, solution));
    let programs = crate::source::sort(&problem.settings.languages, &beside).programs;
    match &programs.into_iter().filter(|it| closeness(it).is_some()).max_set_by_key(closeness)[..] {
        [] => Ok(None),
        [only] => Ok(Some(files::below(Path::new("."), only).into())),
        several => bail!(
            "{} fit equally well",
            text::listed(&several.iter().map(|it| files::name(it)).collect_vec())
        ),
    }
}
