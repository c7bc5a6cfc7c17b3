//! A package's `submissions/`, and what their folders and `submissions.yaml` expect of them.

use super::conventions::{is_disabled, Version};
use crate::base::files;
use crate::base::verdict::Verdict::{self, Ac, Mle, Ole, Pe, Re, Tle, Wa};
use crate::problem::formats::audit::{self, Audit, Doubt};
use crate::problem::formats::yaml::{Document, Table};
use crate::problem::submission::matches_path_or_folder;
use crate::problem::{Constants, Expectation, Requirement, Submission};
use crate::settings::Languages;
use crate::source;
use anyhow::{bail, Result};
use itertools::Itertools;
use std::path::Path;

const FILE_NAME: &str = "submissions.yaml";
const HARMLESS_KEYS: &[&str] = &["authors", "model_solution", "score"];

/// What `submissions.yaml` says of the submissions that one pattern matches.
struct Entry {
    pattern: String,
    on_all_cases: Requirement,
    on_some_cases: Vec<Requirement>,
    language: Option<String>,
    entry_point: Option<String>,
    /// Whether it has a `use_for_time_limit` for all cases.
    speaks_of_time_limit: bool,
}

pub fn read(
    languages: &Languages,
    folder: &Path,
    version: Version,
    audit: &mut Audit,
) -> Result<Vec<Submission>> {
    let document = Document::read(&folder.join(FILE_NAME), &Constants::default())?;
    let table = document.table()?;
    let entries: Vec<Entry> =
        table.keys().into_iter().map(|key| entry(&table, key)).try_collect()?;

    let mut submissions = Vec::new();
    for group in files::entries(folder)? {
        if !group.is_dir() && !group.ends_with(FILE_NAME) && !audit::is_harmless(&group) {
            audit.name(&group, Doubt::Idle);
        }
        let mut candidates = files::entries(&group)?;
        candidates.retain(|path| !is_disabled(path));
        let sorted = source::sort(languages, &candidates);
        // A file that cannot be run is a submission all the same, and is named when it is skipped.
        let others = sorted.leftovers.into_iter().filter(|(_, leftover)| !leftover.is_harmless());
        for path in sorted.programs.into_iter().chain(others.map(|(path, _)| path)) {
            let submission = submission(&path, &files::name(&group), version, &entries);
            if submission.expectation.is_none() {
                audit.name(&path, Doubt::NoExpectation);
            }
            submissions.push(submission);
        }
    }
    Ok(submissions)
}

fn submission(path: &Path, group: &str, version: Version, entries: &[Entry]) -> Submission {
    let name = format!("{group}/{}", files::name(path));
    let matching =
        entries.iter().filter(|entry| matches_path_or_folder(&entry.pattern, &name)).collect_vec();

    let mut usual = usual_requirement(group, version);
    let mut requirements = Vec::new();
    for entry in &matching {
        // An entry for the folder itself replaces what it states. Any other entry adds to that.
        if let Some(usual) = usual.as_mut().filter(|_| entry.pattern == group) {
            if !entry.on_all_cases.permitted.is_empty() {
                usual.permitted.clear();
            }
            usual.sets_time_limit &= !usual.permitted.is_empty() && !entry.speaks_of_time_limit;
            if !entry.on_all_cases.required.is_empty() {
                usual.required.clear();
            }
        }
        requirements.push(entry.on_all_cases.clone());
        requirements.extend(entry.on_some_cases.iter().cloned());
    }
    requirements.extend(usual);
    let is_described = !requirements.is_empty();
    let expectation = is_described.then(|| Expectation { name: group.into(), requirements });

    let mut submission = Submission::new(path.into(), name, expectation);
    for entry in matching {
        submission.language = entry.language.clone().or(submission.language);
        submission.entry_point = entry.entry_point.clone().or(submission.entry_point);
    }
    submission
}

/// What the format expects of a folder, unless `submissions.yaml` says otherwise.
fn usual_requirement(group: &str, version: Version) -> Option<Requirement> {
    let (permitted, required) = match (group, version) {
        ("accepted", _) => ("AC", "AC"),
        ("wrong_answer", _) => ("AC WA", "WA"),
        ("time_limit_exceeded", Version::Legacy) => ("AC WA TLE", "TLE"),
        ("time_limit_exceeded", Version::Current) => ("AC TLE", "TLE"),
        ("run_time_error", Version::Legacy) => ("AC WA TLE RTE", "RTE"),
        ("run_time_error", Version::Current) => ("AC RTE", "RTE"),
        ("brute_force", _) => ("AC TLE RTE", "TLE RTE"),
        ("rejected", _) => ("AC WA TLE RTE", "WA TLE RTE"),
        _ => return None,
    };
    let ours = |words: &str| words.split(' ').flat_map(verdicts_for).flatten().copied().collect();
    let sets_time_limit = match version {
        Version::Legacy => group == "accepted",
        Version::Current => !permitted.contains("TLE"),
    };
    let (permitted, required) = (ours(permitted), ours(required));
    Some(Requirement { permitted, required, sets_time_limit, ..Default::default() })
}

/// The verdicts that one of the format's four stands for. Contests count too much memory as a
/// crash, and too much output as either a crash or a wrong answer.
fn verdicts_for(word: &str) -> Option<&'static [Verdict]> {
    match word {
        "AC" => Some(&[Ac]),
        "WA" => Some(&[Wa, Pe, Ole]),
        "TLE" => Some(&[Tle]),
        "RTE" => Some(&[Re, Mle, Ole]),
        _ => None,
    }
}

fn entry(document: &Table, pattern: String) -> Result<Entry> {
    let table = document.table(&pattern)?;
    let mut on_some_cases = Vec::new();
    for cases in table.keys().into_iter().filter(|key| is_pattern_for_cases(key)) {
        let inner = table.table(&cases)?;
        on_some_cases.push(Requirement { cases: Some(cases), ..requirement(&inner)? });
        inner.name_other_keys(&["score"]);
    }
    let entry = Entry {
        pattern,
        on_all_cases: requirement(&table)?,
        on_some_cases,
        language: table.text("language")?,
        entry_point: table.text("entrypoint")?,
        speaks_of_time_limit: use_for_time_limit(&table)?.is_some(),
    };
    table.name_other_keys(HARMLESS_KEYS);
    Ok(entry)
}

/// Whether a submission's table takes it into the time limit or out of it, if it does either. A
/// time limit is derived from its lower bounds alone, so an upper bound is as good as none.
fn use_for_time_limit(table: &Table) -> Result<Option<bool>> {
    match table.text("use_for_time_limit")?.as_deref() {
        None | Some("true") => Ok(None),
        Some("lower") => Ok(Some(true)),
        Some("false" | "upper") => Ok(Some(false)),
        Some(other) => bail!(table
            .error(&format!("use_for_time_limit takes true, false, lower and upper, not {other}"))),
    }
}

fn is_pattern_for_cases(key: &str) -> bool {
    key == "sample" || key == "secret" || key.contains(['/', '*', '{'])
}

fn requirement(table: &Table) -> Result<Requirement> {
    let verdicts = |key: &str| -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        for word in table.words(key)?.unwrap_or_default() {
            let unknown = || table.error(&format!("{key} takes AC, WA, TLE and RTE, not {word}"));
            verdicts.extend(verdicts_for(&word).ok_or_else(unknown)?);
        }
        Ok(verdicts)
    };
    let permitted = verdicts("permitted")?;
    let forbids_tle = !permitted.is_empty() && !permitted.contains(&Tle);
    Ok(Requirement {
        cases: None,
        sets_time_limit: use_for_time_limit(table)?.unwrap_or(forbids_tle),
        permitted,
        required: verdicts("required")?,
        message: table.text("message")?,
    })
}
