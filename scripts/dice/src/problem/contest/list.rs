//! A contest's own list of its problems.

use super::place::ContestProblem;
use crate::base::limits::Positive;
use crate::base::{files, terminal};
use crate::problem::formats::yaml::{Document, Table};
use crate::problem::zipped;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// The subfolder in which ICPC's contest package and Polygon keep the problems.
pub const PROBLEMS: &str = "problems";
const ATCODER_CLI: &str = "contest.acc.json";

/// The problems that `contest` lists. An entry that cannot be read is named, and costs only itself.
pub fn read(contest: &Path) -> Result<Vec<ContestProblem>> {
    let mut problems = in_yaml(contest)?;
    problems.extend(in_xml(contest)?);
    problems.extend(of_atcoder_cli(contest)?);
    Ok(problems)
}

/// What the list of its contest says of the problem at `path`.
pub fn listing_of(path: &Path) -> Option<ContestProblem> {
    let real = path.canonicalize().ok()?;
    let listed = read(real.parent()?).unwrap_or_else(|fault| {
        terminal::warn(&format!("{fault:#}. Any judge or time limit that it states is not used"));
        Vec::new()
    });
    listed.into_iter().find(|entry| files::are_same(&entry.folder, &real))
}

/// Whether `folder` has a list of problems, be it readable or not.
pub fn is_in(folder: &Path) -> bool {
    ["problems.yaml", "contest.xml", ATCODER_CLI].iter().any(|name| folder.join(name).exists())
}

/// The tasks that atcoder-cli has fetched into the round.
fn of_atcoder_cli(round: &Path) -> Result<Vec<ContestProblem>> {
    #[derive(Deserialize)]
    struct Record {
        tasks: Vec<Task>,
    }
    #[derive(Deserialize)]
    struct Task {
        label: String,
        title: Option<String>,
        url: Option<String>,
        directory: Option<Directory>,
    }
    #[derive(Deserialize)]
    struct Directory {
        path: String,
    }

    let file = round.join(ATCODER_CLI);
    if !file.exists() {
        return Ok(Vec::new());
    }
    let record: Record =
        serde_json::from_slice(&files::read_saved(&file)?).with_context(|| files::shown(&file))?;
    let problem = |Task { label, title, url, directory }| {
        let name = directory?.path;
        Some(ContestProblem {
            folder: round.join(&name),
            name,
            label: Some(label),
            title,
            url,
            time_seconds: None,
        })
    };
    Ok(record.tasks.into_iter().filter_map(problem).collect())
}

/// The list of DOMjudge, BAPCtools and ICPC's contest package, which is in YAML or in JSON.
fn in_yaml(folder: &Path) -> Result<Vec<ContestProblem>> {
    let real = files::real(folder);
    let above = real.parent().filter(|_| real.ends_with(PROBLEMS));
    let places = [folder].into_iter().chain(above);
    let mut lists =
        places.flat_map(|it| ["problems.yaml", "problems.json"].map(|name| it.join(name)));
    let Some(file) = lists.find(|file| files::is_occupied(file)) else {
        return Ok(Vec::new());
    };
    let document = Document::read(&file, &Default::default())?;
    let mut problems = Vec::new();
    for (index, entry) in document.items()?.into_iter().enumerate() {
        match entry.and_then(|entry| listed_problem(folder, &entry)) {
            Ok(problem) => problems.push(problem),
            Err(fault) => terminal::warn(&format!("{fault:#}, so entry {} is not used", index + 1)),
        }
    }
    Ok(problems)
}

fn listed_problem(contest: &Path, entry: &Table) -> Result<ContestProblem> {
    let name = entry.text("id")?;
    let name = name.ok_or_else(|| entry.error("a problem has no `id`, which names its folder"))?;
    Ok(ContestProblem {
        folder: place_of(contest, &name),
        name,
        label: entry.text("label")?,
        title: entry.text("name").unwrap_or_default(),
        url: None,
        time_seconds: entry.number("time_limit")?.map(|Positive(seconds)| seconds),
    })
}

/// The folder or the zip file of the problem called `name`. A contest package may have the zip
/// file in the problem's folder, beside its statement.
fn place_of(contest: &Path, name: &str) -> PathBuf {
    let folders = [contest.join(name), contest.join(PROBLEMS).join(name)];
    let beside = [contest.into(), contest.join(PROBLEMS)].map(|it| it.join(format!("{name}.zip")));
    let inside = folders.iter().flat_map(|folder| files::entries(folder).unwrap_or_default());
    let unpacked = folders.iter().find(|folder| super::entries::could_be_a_problem(folder));
    let zip = || beside.into_iter().chain(inside).find(|file| zipped::is_at(file));
    let any_folder = || folders.iter().find(|folder| folder.is_dir()).cloned();
    unpacked.cloned().or_else(zip).or_else(any_folder).unwrap_or(contest.join(name))
}

/// Polygon's list, `contest.xml`.
fn in_xml(contest: &Path) -> Result<Vec<ContestProblem>> {
    let file = contest.join("contest.xml");
    if !file.exists() {
        return Ok(Vec::new());
    }
    let text = files::read_text(&file)?;
    let xml = roxmltree::Document::parse(&text).with_context(|| files::shown(&file))?;
    let problem = |element: roxmltree::Node| {
        let name = element.attribute("url")?.rsplit('/').next()?;
        Some(ContestProblem {
            folder: contest.join(PROBLEMS).join(name),
            name: name.into(),
            label: element.attribute("index").map(str::to_uppercase),
            ..ContestProblem::default()
        })
    };
    Ok(xml.descendants().filter(|node| node.has_tag_name("problem")).filter_map(problem).collect())
}
