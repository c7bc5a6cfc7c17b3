//! What a file or a folder in a contest's folder is.

use crate::base::files;
use crate::problem::cases::is_input;
use crate::problem::names::words;
use crate::problem::{formats, zipped};
use crate::source::kinds;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How far down a problem may be in a folder that is mistaken for one.
const DEEPEST_PROBLEM: usize = 2;
/// The words in the names of the groups that one problem's cases are sorted into.
const WORDS_FOR_A_GROUP: &str = "\
    sample samples example examples secret hidden public private test tests testcase testcases \
    testdata pretests case cases data judge in input inputs out output outputs group subtask sub \
    st set testset batch tiny small medium large big max huge easy hard edge corner random manual \
    hand handmade generated extra hack hacks stress mine own custom main system";
/// The extensions of the files that describe a contest, its teams and its results.
const RECORD_EXTENSIONS: &[&str] = &["yaml", "yml", "json", "ndjson", "xml", "tsv", "csv", "toml"];

pub enum Entry {
    Problem,
    /// A folder that holds several problems, such as a division.
    Contest,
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
        } else if holds_several_problems(path) {
            Entry::Contest
        } else if could_be_a_problem(path) {
            Entry::Problem
        } else if files_at(path).all(|file| is_harmless(&file, path)) && path.exists() {
            Entry::Harmless
        } else {
            Entry::Unknown
        }
    }
}

/// Whether `folder` has a problem's settings, or any case.
pub fn could_be_a_problem(folder: &Path) -> bool {
    formats::has_settings(folder) || folder.is_dir() && files_at(folder).any(|file| is_input(&file))
}

/// Whether there are cases directly in `folder`.
pub fn has_own_cases(folder: &Path) -> bool {
    files::entries(folder).unwrap_or_default().iter().any(|file| file.is_file() && is_input(file))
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
    let is_listed = |path: &PathBuf| folder.join("problems.yaml").exists() && path.is_dir();
    Ok(described.next().or(files::entries(folder)?.into_iter().find(is_listed)))
}

/// Whether two subfolders have cases, and are not named as the groups of one problem's cases are.
fn holds_several_problems(folder: &Path) -> bool {
    let inside = files::entries(folder).unwrap_or_default();
    let is_a_problem = |inner: &&PathBuf| {
        formats::has_settings(inner)
            || zipped::is_at(inner)
            || !is_named_like_a_group(inner) && could_be_a_problem(inner)
    };
    let mut problems = inside.iter().filter(is_a_problem);
    folder.join("problems.yaml").exists()
        || !has_own_cases(folder) && problems.next_tuple::<(_, _)>().is_some()
}

fn is_named_like_a_group(folder: &Path) -> bool {
    let words = words(&files::name(folder));
    words.iter().all(|word| word.chars().all(char::is_numeric))
        || words.iter().any(|word| WORDS_FOR_A_GROUP.split(' ').any(|known| known == word))
}

/// Whether `file` is a document or a record. A script directly in the contest's folder is no
/// problem either, but a folder of sources may be one that lacks its cases.
fn is_harmless(file: &Path, entry: &Path) -> bool {
    kinds::is_document(file)
        || RECORD_EXTENSIONS.contains(&files::extension(file))
        || file == entry && (kinds::is_source(file) || kinds::is_header(file))
}

/// The file at `path`, or those at any depth in the folder there, less hidden ones.
fn files_at(path: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = walkdir::WalkDir::new(path).follow_links(true).into_iter();
    let shown = walk.filter_entry(|entry| entry.depth() == 0 || !files::is_hidden(entry.path()));
    shown.flatten().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}
