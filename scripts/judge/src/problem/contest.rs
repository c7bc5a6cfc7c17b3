//! A contest: a folder whose subfolders are problems.

use super::cases::is_input;
use super::formats::{self, yaml::Document, ProblemToml};
use crate::base::limits::Positive;
use crate::base::{files, terminal};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How far down a problem may be in a folder that is mistaken for one.
const DEEPEST_PROBLEM: usize = 2;

/// A problem's place in its contest.
#[derive(Clone)]
pub struct ContestProblem {
    pub folder: PathBuf,
    /// Its folder's name.
    pub name: String,
    /// Such as `A`. It is the contest's own, and never a guess from the order of the problems.
    pub label: Option<String>,
    pub time_seconds: Option<f64>,
}

impl ContestProblem {
    fn in_folder(folder: PathBuf) -> ContestProblem {
        let name = files::name(&folder);
        ContestProblem { label: label_of(&folder), name, folder, time_seconds: None }
    }
}

/// The problems in the contest's own order, and then any others in the order of their names.
pub fn problems(contest: &Path) -> Result<Vec<ContestProblem>> {
    let about = contest.metadata().with_context(|| files::cannot("read", contest))?;
    let shown = files::shown(contest);
    ensure!(about.is_dir(), "{shown} is not a folder, so it is no contest");
    ensure!(
        !formats::has_settings(contest),
        "{shown} is one problem. Give the folder that holds it, or use compare.sh"
    );
    let mut problems = listed_in_yaml(contest)?;
    problems.extend(listed_in_xml(contest)?);
    let is_stated = !problems.is_empty();

    for folder in files::entries(contest)? {
        let is_listed = problems.iter().any(|problem| problem.folder.starts_with(&folder));
        if is_listed || !folder.is_dir() || !could_be_a_problem(&folder) {
            continue;
        }
        let mut problem = ContestProblem::in_folder(folder);
        if is_stated {
            let name = &problem.name;
            terminal::notice(&format!("{name} is not in the contest's list, so it has no label"));
            problem.label = None;
        }
        problems.push(problem);
    }
    ensure!(!problems.is_empty(), "no folder in {shown} holds a problem or any cases");
    Ok(drop_shared_labels(problems))
}

/// What may be the problems of `folder`, without a look for their cases. A broken list is left out.
pub fn possible_problems(folder: &Path) -> Vec<ContestProblem> {
    let mut problems = listed_in_yaml(folder).unwrap_or_default();
    problems.extend(listed_in_xml(folder).unwrap_or_default());
    let is_stated = !problems.is_empty();
    for inner in files::entries(folder).unwrap_or_default() {
        if inner.is_dir() && !problems.iter().any(|problem| problem.folder.starts_with(&inner)) {
            let mut problem = ContestProblem::in_folder(inner);
            problem.label.take_if(|_| is_stated);
            problems.push(problem);
        }
    }
    problems
}

/// What the `problems.yaml` beside a problem's folder says of it.
pub fn entry_for(problem: &Path) -> Option<ContestProblem> {
    let folder = problem.canonicalize().ok()?;
    let listed = listed_in_yaml(folder.parent()?).ok()?;
    listed.into_iter().find(|entry| entry.name == files::name(&folder))
}

/// One of the problems in `folder`, if it holds whole problems and is none itself. Their cases must
/// not pass for those of one problem.
pub fn a_problem_inside(folder: &Path) -> Result<Option<PathBuf>> {
    if formats::has_settings(folder) {
        return Ok(None);
    }
    let walk = walkdir::WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_PROBLEM);
    let inner = walk.sort_by_file_name().into_iter().flatten().map(|entry| entry.into_path());
    let mut described = inner.filter(|path| path.is_dir() && formats::has_settings(path));
    Ok(described.next().or(listed_in_yaml(folder)?.into_iter().next().map(|entry| entry.folder)))
}

/// Whether it has a problem's settings, or any case.
pub fn could_be_a_problem(folder: &Path) -> bool {
    let mut inside = walkdir::WalkDir::new(folder).follow_links(true).into_iter().flatten();
    formats::has_settings(folder)
        || inside.any(|entry| entry.file_type().is_file() && is_input(entry.path()))
}

/// DOMjudge and BAPCtools list the problems in `problems.yaml`.
fn listed_in_yaml(contest: &Path) -> Result<Vec<ContestProblem>> {
    let file = contest.join("problems.yaml");
    let document = Document::read(&file, &Default::default())?;
    let mut problems = Vec::new();
    for entry in document.items()? {
        let Some(name) = entry.text("id")? else {
            bail!("{}: a problem has no `id`, which names its folder", files::shown(&file));
        };
        problems.push(ContestProblem {
            folder: contest.join(&name),
            name,
            label: entry.text("label")?,
            time_seconds: entry.number("time_limit")?.map(|Positive(seconds)| seconds),
        });
    }
    Ok(problems)
}

/// Polygon lists them in `contest.xml`, and keeps them in `problems/`.
fn listed_in_xml(contest: &Path) -> Result<Vec<ContestProblem>> {
    let file = contest.join("contest.xml");
    if !file.exists() {
        return Ok(Vec::new());
    }
    let text = files::read_text(&file)?;
    let xml = roxmltree::Document::parse(&text).with_context(|| files::shown(&file))?;
    let problem = |element: roxmltree::Node| {
        let name = element.attribute("url")?.rsplit('/').next()?;
        Some(ContestProblem {
            folder: contest.join("problems").join(name),
            name: name.into(),
            label: element.attribute("index").map(str::to_uppercase),
            time_seconds: None,
        })
    };
    Ok(xml.descendants().filter(|node| node.has_tag_name("problem")).filter_map(problem).collect())
}

/// The label in a name such as `a-count-up` or `c2-hard-version`, as `new.sh --listen` makes them.
fn label_of(folder: &Path) -> Option<String> {
    let name = files::name(folder);
    let (label, _rest) = name.split_once(['-', '_', '.', ' '])?;
    let digits = label.strip_prefix(|first: char| first.is_ascii_alphabetic())?;
    let looks_like_one = digits.bytes().all(|byte| byte.is_ascii_digit());
    (looks_like_one && !has_title_with_article(folder)).then(|| label.into())
}

/// "A Dicey Problem" is not problem A. A label stands apart from its title, as in "A. Count Up".
fn has_title_with_article(folder: &Path) -> bool {
    let Ok(toml) = ProblemToml::read(&folder.join("problem.toml")) else { return false };
    toml.title.strip_prefix("A ").is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// A label that two problems have cannot tell which of them a solution is for.
fn drop_shared_labels(mut problems: Vec<ContestProblem>) -> Vec<ContestProblem> {
    let uses = problems.iter().filter_map(|problem| problem.label.clone()).counts();
    for problem in &mut problems {
        problem.label.take_if(|label| uses[label] > 1);
    }
    problems
}
