//! Packages from Polygon, where the problems of Codeforces and of many contests are prepared.

mod element;
mod solutions;
mod testset;

use super::audit::Audit;
use crate::base::files;
use crate::problem::{CheckSettings, ComparisonKind, Format, NamedFiles, Problem};
use crate::settings::Languages;
use anyhow::{bail, Context, Result};
use element::{Element, FILE_NAME};
use itertools::Itertools;
use std::path::{Path, PathBuf};

const KNOWN_IN_PROBLEM: &[&str] = &[
    "judging",
    "files",
    "assets",
    "names",
    "statements",
    "tutorials",
    "documents",
    "materials",
    "properties",
    "stresses",
    "tags",
    "@revision",
    "@short-name",
    "@url",
];
/// The folders of a package. What is used in them is found through `problem.xml`.
const KNOWN_ENTRIES: &[&str] = &[
    FILE_NAME,
    "files",
    "solutions",
    "statements",
    "statement-sections",
    "scripts",
    "stresses",
    "documents",
    "materials",
    "tags",
];

pub fn is_at(folder: &Path) -> bool {
    folder.join(FILE_NAME).exists()
}

pub fn read(languages: &Languages, problem: &mut Problem, audit: &mut Audit) -> Result<()> {
    let folder = &problem.folder.clone();
    let file = folder.join(FILE_NAME);
    let text = files::read_text(&file)?;
    let document = roxmltree::Document::parse(&text).with_context(|| files::shown(&file))?;
    let root = Element { file: &file, node: document.root_element() };
    root.name_all_but(KNOWN_IN_PROBLEM);

    problem.format = Format::Polygon;
    problem.title = title(root).unwrap_or(&problem.name).into();
    let judging = root.child("judging");
    if let Some(judging) = judging {
        problem.named_files = named_files(judging)?;
    }
    let assets = root.child("assets");
    problem.check_settings = check_settings(folder, assets)?;
    let mut used = testset::read(problem, judging, audit)?;
    if let Some(listed_files) = root.child("files") {
        refuse_graders(listed_files)?;
    }
    let listed_solutions = assets.and_then(|assets| assets.child("solutions"));
    problem.submissions = solutions::read(languages, folder, listed_solutions, audit)?;

    // Such as `check.cpp`, which is a copy of the checker's source.
    let paths = document.descendants().filter_map(|node| node.attribute("path"));
    used.extend(paths.map(|path| folder.join(path)));
    account_for_other_files(folder, &used, audit)
}

pub fn title_of(folder: &Path) -> Option<String> {
    let file = folder.join(FILE_NAME);
    let text = files::read_text(&file).ok()?;
    let document = roxmltree::Document::parse(&text).ok()?;
    title(Element { file: &file, node: document.root_element() }).map(String::from)
}

fn title(root: Element<'_>) -> Option<&str> {
    let names = root.child("names")?.children("name");
    names.find_or_first(|name| name.attribute("language") == Some("english"))?.attribute("value")
}

fn named_files(judging: Element) -> Result<NamedFiles> {
    judging.name_all_but(&[
        "testset",
        "@input-file",
        "@output-file",
        "@run-count",
        "@cpu-name",
        "@cpu-speed",
    ]);
    if judging.attribute("run-count").is_some_and(|count| count != "1") {
        bail!(judging
            .error("this problem runs a solution twice in Polygon's way, which cannot be judged"));
    }
    let named = |attribute, stream| {
        judging.attribute(attribute).filter(|&name| name != stream).map(String::from)
    };
    Ok(NamedFiles { input: named("input-file", "stdin"), output: named("output-file", "stdout") })
}

fn check_settings(folder: &Path, assets: Option<Element>) -> Result<CheckSettings> {
    let source_of = |role: &'static str| -> Result<Option<PathBuf>> {
        let Some(program) = assets.and_then(|assets| assets.child(role)) else { return Ok(None) };
        program.name_all_but(&["source", "binary", "copy", "testset", "@name", "@type"]);
        if let Some(other) = program.attribute("type").filter(|&protocol| protocol != "testlib") {
            bail!(program
                .error(&format!("the {role} is of the type {other}, and only testlib is known")));
        }
        let path = program.child("source").and_then(|source| source.attribute("path"));
        let path = path.ok_or_else(|| program.error(&format!("the {role} has no source")))?;
        Ok(Some(folder.join(path)))
    };
    if let Some(assets) = assets {
        assets.name_all_but(&["checker", "interactor", "solutions", "validator", "validators"]);
    }
    let checker = source_of("checker")?;
    let interactor = source_of("interactor")?;
    let has_program = checker.is_some() || interactor.is_some();
    Ok(CheckSettings {
        comparison: ComparisonKind::Tokens,
        checkers: checker.into_iter().collect(),
        is_interactive: interactor.is_some(),
        interactor,
        states_protocol: true,
        header_folders: vec![folder.join("files")],
        origin: if has_program { format!("from {FILE_NAME}") } else { "assumed".into() },
        ..CheckSettings::default()
    })
}

/// Refuses a resource that is built together with each solution, as at the IOI.
fn refuse_graders(listed_files: Element) -> Result<()> {
    listed_files.name_all_but(&["resources", "executables", "attachments"]);
    for resource in listed_files.children("resources").flat_map(|list| list.children("file")) {
        let mut users = resource.children("assets").flat_map(|list| list.children("asset"));
        if users.any(|user| user.attribute("name") == Some("solution")) {
            let path = resource.attribute("path").unwrap_or_default();
            bail!(resource.error(&format!(
                "{path} is a grader that is built into each solution, which cannot be judged"
            )));
        }
    }
    Ok(())
}

fn account_for_other_files(folder: &Path, used: &[PathBuf], audit: &mut Audit) -> Result<()> {
    let is_used = |entry: &PathBuf| used.iter().any(|path| path.starts_with(entry));
    for entry in files::entries(folder)? {
        if !KNOWN_ENTRIES.contains(&files::name(&entry).as_str()) && !is_used(&entry) {
            audit.leftover_of_package(folder, &entry);
        }
    }
    // `files/tests` tests the checker and the input validator.
    for entry in files::entries(&folder.join("files"))? {
        if !entry.ends_with("tests") && !is_used(&entry) {
            audit.leftover_of_package(folder, &entry);
        }
    }
    Ok(())
}
