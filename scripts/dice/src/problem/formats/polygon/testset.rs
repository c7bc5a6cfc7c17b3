//! The limits and the cases of a Polygon package.

use super::element::{Element, FILE_NAME};
use crate::base::units::{self, MIB};
use crate::base::{files, terminal};
use crate::problem::cases::Case;
use crate::problem::formats::audit::{Audit, Doubt};
use crate::problem::formats::bare;
use crate::problem::{Problem, Stated};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The test set that decides a contest's verdicts.
const MAIN_SET: &str = "tests";
/// The test set that Codeforces runs during a round, and has among the main tests too.
const PRETESTS: &str = "pretests";
const MOST_TESTS: usize = 100_000;

/// Reads the main test set, and returns the folders that hold any.
pub fn read(
    problem: &mut Problem,
    judging: Option<Element>,
    audit: &mut Audit,
) -> Result<Vec<PathBuf>> {
    let sets = judging.iter().flat_map(|judging| judging.children("testset")).collect_vec();
    let name_of = |set: Element| set.attribute("name").unwrap_or(MAIN_SET).to_string();
    let Some(main) = sets.iter().copied().find_or_first(|&set| name_of(set) == MAIN_SET) else {
        return read_unlisted(problem, audit);
    };
    for &other in sets.iter().filter(|set| set.node != main.node && name_of(**set) != PRETESTS) {
        let doubt = format!("the test set {} is not run, only {}", name_of(other), name_of(main));
        terminal::warn(&other.error(&doubt).to_string());
    }
    // Points and groups say what a case is worth, and not what its verdict is.
    main.name_all_but(&[
        "@name",
        "time-limit",
        "memory-limit",
        "test-count",
        "input-path-pattern",
        "answer-path-pattern",
        "tests",
        "groups",
    ]);

    let stated = |value| Stated { value, origin: FILE_NAME };
    problem.time_seconds = main.number_in("time-limit", 1000.0)?.map(stated);
    problem.memory_mib = main.number_in("memory-limit", MIB)?.map(stated);
    problem.own_cases = listed_cases(&problem.folder, main)?;
    problem.fault_in_own_cases = what_is_missing(problem);
    let mut folders = account_for_other_files(&problem.own_cases, audit)?;
    folders.extend(sets.into_iter().map(|set| problem.folder.join(name_of(set))));
    Ok(folders)
}

/// Reads the cases in `tests/`, for a `problem.xml` that lists no test set.
fn read_unlisted(problem: &mut Problem, audit: &mut Audit) -> Result<Vec<PathBuf>> {
    let folder = problem.folder.join(MAIN_SET);
    let found = bare::cases(&folder, &[], audit)?.into_iter();
    problem.own_cases = found.map(|case| Case::new(&problem.folder, case.input)).try_collect()?;
    Ok(vec![folder])
}

fn listed_cases(folder: &Path, set: Element) -> Result<Vec<Case>> {
    let count = set.text_of("test-count").and_then(|count| count.parse().ok());
    let count: usize = count.filter(|&count| count <= MOST_TESTS).ok_or_else(|| {
        set.error(&format!("the test set needs a <test-count> of at most {MOST_TESTS}"))
    })?;
    let path_of = |pattern_name, usual, number| {
        let pattern = set.text_of(pattern_name).unwrap_or(usual);
        let unusable = || set.error(&format!("{pattern:?} is not a pattern such as {usual:?}"));
        numbered(pattern, number).map(|path| folder.join(path)).ok_or_else(unusable)
    };
    let case = |number| {
        let input = path_of("input-path-pattern", "tests/%02d", number)?;
        let answer = path_of("answer-path-pattern", "tests/%02d.a", number)?;
        Ok(Case { answer: answer.is_file().then_some(answer), ..Case::new(folder, input)? })
    };
    (1..=count).map(case).collect()
}

/// Fills in a pattern such as `tests/%02d.a`.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (before, rest) = pattern.split_once('%')?;
    let (width, after) = rest.split_once('d')?;
    let width = usize::from(if width.is_empty() { 0 } else { width.parse::<u8>().ok()? });
    Some(format!("{before}{number:0width$}{after}"))
}

/// What the cases lack, in words. Polygon's "standard" package has no answers, and lacks the
/// inputs that a generator makes.
fn what_is_missing(problem: &Problem) -> Option<String> {
    let needs_answers =
        !problem.check_settings.checkers.is_empty() || !problem.check_settings.is_interactive;
    let is_whole = |case: &&Case| case.input.is_file() && (case.answer.is_some() || !needs_answers);
    let incomplete = problem.own_cases.iter().filter(|case| !is_whole(case)).collect_vec();
    let first = incomplete.first()?;
    Some(format!(
        "{} lacks the input or the answers for {} of its {}, starting with {}. Download the \
         \"full\" package from Polygon, or run the doall.sh of this one, which may need Wine",
        files::shown(&problem.folder),
        incomplete.len(),
        units::count(problem.own_cases.len(), "test"),
        first.name,
    ))
}

/// Names each file that is among the cases and is none of them. Returns the folders of the cases.
fn account_for_other_files(cases: &[Case], audit: &mut Audit) -> Result<Vec<PathBuf>> {
    let listed: HashSet<_> =
        cases.iter().flat_map(|case| case.answer.iter().chain([&case.input])).collect();
    let folders = cases.iter().filter_map(|case| case.input.parent()).unique().collect_vec();
    for folder in &folders {
        for entry in files::entries(folder)?.iter().filter(|entry| !listed.contains(entry)) {
            audit.name(entry, Doubt::Unknown);
        }
    }
    Ok(folders.into_iter().map(PathBuf::from).collect())
}
