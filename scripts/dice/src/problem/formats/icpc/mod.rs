//! ICPC problem packages, as Kattis, DOMjudge and BAPCtools use them.

mod conventions;
mod data;
mod flags;
mod limits;
mod submissions;
mod title;
mod validators;

use super::audit::{Audit, Doubt};
use super::yaml::{scalar, Document, Table};
use crate::base::{files, terminal};
use crate::problem::{Constants, Format, Problem};
use crate::settings::Languages;
use anyhow::{bail, Result};
use conventions::{is_disabled, version, FILE_NAME};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const HARMLESS_KEYS: &[&str] = &[
    "uuid",
    "version",
    "author",
    "credits",
    "source",
    "source_url",
    "license",
    "rights_owner",
    "embargo_until",
    "keywords",
    "allow_file_writing",
    "grading",
    "scoring",
];
/// The entries of a package that the modules here read.
const USED_ENTRIES: &[&str] = &[
    FILE_NAME,
    "domjudge-problem.ini",
    "data",
    "include",
    "submissions",
    "output_validator",
    "output_validators",
];
const HARMLESS_FOLDERS: &[&str] = &[
    "statement",
    "problem_statement",
    "problem_slide",
    "solution",
    "attachments",
    "generators",
    "testdata_tools",
    "input_validator",
    "input_validators",
    "input_format_validators",
    "answer_validators",
    "input_visualizer",
    "output_visualizer",
    "visualizers",
];
/// The languages of the format's own table, which name the folders of `include/`.
const LANGUAGE_CODES: &str = "\
    ada algol68 apl bash c cgmp cobol cpp cppgmp crystal csharp d dart elixir erlang forth fortran \
    fsharp gerbil go haskell java javaalgs4 javascript julia kotlin lisp lua modula2 nim \
    objectivec ocaml octave odin pascal perl php prolog python2 python3 python3numpy racket ruby \
    rust scala simula smalltalk snobol swift typescript visualbasic zig";

pub fn is_at(folder: &Path) -> bool {
    [FILE_NAME, "data/sample", "data/secret"].iter().any(|part| folder.join(part).exists())
}

pub fn title_of(folder: &Path) -> Option<String> {
    let document = Document::read(&folder.join(FILE_NAME), &Constants::default()).ok()?;
    title::of_package(folder, &document.table().ok()?)
}

pub fn read(
    languages: &Languages,
    problem: &mut Problem,
    contests_seconds: Option<f64>,
    audit: &mut Audit,
) -> Result<()> {
    let folder = &problem.folder.clone();
    let document = Document::read(&folder.join(FILE_NAME), &Constants::default())?;
    let yaml = document.table()?;
    let version = version(&yaml)?;

    problem.format = Format::Icpc;
    problem.title = title::of_package(folder, &yaml).unwrap_or(problem.name.clone());
    problem.check_settings = validators::read(languages, folder, &yaml, version, audit)?;
    limits::read(problem, yaml.table("limits")?, version, contests_seconds)?;

    let rules = &mut problem.source_rules;
    rules.constants = constants(&yaml.table("constants")?)?;
    rules.included = included(folder, audit)?;
    rules.allowed_languages = yaml.words("languages")?.unwrap_or_default();
    rules.allowed_languages.retain(|code| code != "all");

    data::read(problem, yaml.words("validator_flags")?.unwrap_or_default(), audit)?;
    limits::assume_the_rest(problem);
    problem.submissions =
        submissions::read(languages, &folder.join("submissions"), version, audit)?;
    account_for_ungenerated_cases(problem);
    yaml.name_other_keys(HARMLESS_KEYS);
    account_for_other_entries(folder, audit)
}

/// Reads the constants. A constant is one value, or a table of variants of which `value` is the
/// plain one.
fn constants(table: &Table) -> Result<Constants> {
    let mut values = BTreeMap::new();
    for name in table.keys() {
        if let Some(value) = table.get(&name).and_then(scalar) {
            values.insert(format!("{name}.value"), value);
        } else {
            let variants = table.table(&name)?;
            for variant in variants.keys() {
                let value = variants.text(&variant)?.unwrap_or_default();
                values.insert(format!("{name}.{variant}"), value);
            }
        }
        let Some(plain) = values.get(&format!("{name}.value")).cloned() else {
            bail!(table.error(&format!("{name} has no `value`")));
        };
        values.insert(name, plain);
    }
    Ok(Constants(values))
}

fn included(folder: &Path, audit: &mut Audit) -> Result<BTreeMap<String, PathBuf>> {
    let mut by_language = BTreeMap::new();
    for entry in files::entries(&folder.join("include"))? {
        let code = files::name(&entry);
        if entry.is_dir()
            && (code == "default" || LANGUAGE_CODES.split(' ').any(|known| known == code))
        {
            by_language.insert(code, entry);
        } else if !super::audit::is_harmless(&entry) {
            audit.name(&entry, Doubt::Unknown);
        }
    }
    Ok(by_language)
}

/// BAPCtools keeps only the recipes in Git, and makes the cases and their flags from them.
fn account_for_ungenerated_cases(problem: &mut Problem) {
    let has_secret_cases = problem.own_cases.iter().any(|case| case.name.starts_with("secret/"));
    if has_secret_cases || !problem.folder.join("generators/generators.yaml").exists() {
        return;
    }
    let folder = files::shown(&problem.folder);
    let advice = "If they have not been generated yet, run BAPCtools' `bt generate` there";
    if problem.own_cases.is_empty() {
        problem.fault_in_own_cases = Some(format!("{folder} has no cases. {advice}"));
    } else {
        let cause = format!("has only samples, and may lack its validator's flags too. {advice}");
        terminal::warn_about([folder], &cause);
    }
}

fn account_for_other_entries(folder: &Path, audit: &mut Audit) -> Result<()> {
    for entry in files::entries(folder)? {
        let name = files::name(&entry);
        let is_known = USED_ENTRIES.contains(&name.as_str())
            || HARMLESS_FOLDERS.contains(&name.as_str())
            || is_disabled(&entry);
        if !is_known {
            audit.leftover_of_package(folder, &entry);
        }
    }
    Ok(())
}
