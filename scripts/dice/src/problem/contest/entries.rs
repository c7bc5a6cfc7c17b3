//! What a file or a folder in a contest's folder is.

use crate::base::{files, text, unzip};
use crate::problem::layouts::{answer_to, is_input, owner_of};
use crate::problem::{formats, zipped};
use crate::source::kinds;
use std::path::{Path, PathBuf};

/// The words that cases and groups of cases are named with, and that tell of no one problem.
const WORDS_FOR_CASES: &str = "\
sample samples example examples secret hidden public private test tests testcase testcases \
testdata pretests case cases data judge in input inputs out output outputs group subtask sub \
st set testset batch small medium large big max extra hack hacks stress mine own custom system";

/// The extensions of the files that describe a contest, its teams and its results.
const RECORD_EXTENSIONS: &[&str] = &["yaml", "yml", "json", "ndjson", "xml", "tsv", "csv", "toml"];

pub enum Entry {
    Problem,
    /// A folder that holds several problems, such as a division.
    Contest,
    /// A folder of sources. It may be somebody's solutions, or a problem that lacks its cases.
    Sources,
    /// Something that is known to be no problem, such as a statement or a scoreboard.
    Harmless,
    Unknown,
}

impl Entry {
    pub fn at(path: &Path) -> Entry {
        if zipped::is_at(path) {
            let is_unpacked = could_be_a_problem(&path.with_extension(""));
            return if is_unpacked { Entry::Harmless } else { Entry::Problem };
        }
        if formats::has_settings(path) {
            Entry::Problem
        } else if kinds::is_foreign_folder(path) {
            Entry::Harmless
        } else if path.join("problems.yaml").exists() || problems_in(path).nth(1).is_some() {
            Entry::Contest
        } else if could_be_a_problem(path) {
            Entry::Problem
        } else if path.is_dir() && files_at(path).any(|file| kinds::is_source(&file)) {
            Entry::Sources
        } else if files_at(path).all(|file| is_harmless(&file)) && path.exists() {
            Entry::Harmless
        } else {
            Entry::Unknown
        }
    }
}

/// Whether `folder` has a problem's settings, or any case at any depth.
pub fn could_be_a_problem(folder: &Path) -> bool {
    formats::has_settings(folder) || folder.is_dir() && files_at(folder).any(|file| is_input(&file))
}

/// What is surely a problem directly in `folder`, or in its `problems/` or `tests/`.
pub fn problems_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let places = [folder.into(), folder.join("problems"), folder.join("tests")];
    let inside = places.into_iter().flat_map(|place| files::entries(&place).unwrap_or_default());
    inside.filter(|path| {
        let is_packed_problem = || {
            unzip::names(path).iter().any(|name| is_input(name) || name.ends_with("problem.xml"))
        };
        match path.is_dir() {
            true => formats::has_settings(path) || !is_a_group(path) && has_cases(path),
            false => zipped::is_at(path) && is_packed_problem(),
        }
    })
}

/// Whether `folder` has cases with answers that are all the folder's, and no one file's. They lie
/// in a subfolder such as `test/`, or have a name such as `1.in`, `sample2.in` or the folder's own.
pub fn has_cases(folder: &Path) -> bool {
    let own_name = text::words(&files::name(folder));
    files::entries(folder).unwrap_or_default().iter().any(|entry| {
        let words = text::words(&files::stem(entry));
        // An input alone is often no case, but something like a `Makefile.in`.
        let is_a_case = |file: &Path| is_input(file) && answer_to(file).is_some();
        match entry.is_dir() {
            true => {
                is_a_group(entry)
                    && problems_in(entry).next().is_none()
                    && files_at(entry).any(|it| is_a_case(&it))
            }
            false => {
                let rest = words.strip_prefix(&own_name[..]).unwrap_or(&words);
                let is_neutral = rest.iter().all(|word| is_for_cases(word));
                is_neutral
                    && is_a_case(entry)
                    && owner_of(entry).is_none_or(|it| text::words(&it) == own_name)
            }
        }
    })
}

/// Whether `folder` is named as `test`, `sample` and `subtask2` are. A bare number is a problem's.
fn is_a_group(folder: &Path) -> bool {
    let words = text::words(&files::name(folder));
    words.iter().all(|word| is_for_cases(word)) && !words.concat().chars().all(char::is_numeric)
}

fn is_for_cases(word: &str) -> bool {
    word.chars().all(char::is_numeric) || WORDS_FOR_CASES.split(' ').any(|known| known == word)
}

fn is_harmless(file: &Path) -> bool {
    kinds::is_document(file)
        || RECORD_EXTENSIONS.contains(&files::extension(file))
        || kinds::is_source(file)
        || kinds::is_header(file)
        || kinds::is_executable(file)
}

/// The file at `path`, or those at any depth in the folder there, less hidden ones.
fn files_at(path: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = walkdir::WalkDir::new(path).follow_links(true).into_iter();
    let shown = walk.filter_entry(|entry| entry.depth() == 0 || !files::is_hidden(entry.path()));
    shown.flatten().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}
