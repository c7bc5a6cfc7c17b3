//! Sorts a folder into programs, their parts and leftovers. Every entry lands in one of the three.

use super::kinds;
use crate::base::files;
use crate::settings::Languages;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// What a toolchain has found out about a file, by building it or from its runs.
pub struct Finding {
    pub path: PathBuf,
    pub start: Start,
    /// The other files that it used.
    pub uses: Vec<PathBuf>,
}

/// Whether a program can start from a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// It is known to be a solution, so it stays one even if another uses it.
    Surely,
    Yes,
    /// It does not build alone. It may be broken, or may need other files.
    Unknown,
    No,
}

#[derive(Default)]
pub struct Sorted {
    /// The files and folders that are to be run, or else refused by name.
    pub programs: Vec<PathBuf>,
    pub parts: Vec<Part>,
    pub leftovers: Vec<(PathBuf, Leftover)>,
}

/// A file that serves a program.
pub struct Part {
    pub path: PathBuf,
    /// A program that used it.
    pub user: PathBuf,
}

/// Why an entry is neither a program nor a part of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leftover {
    Document,
    Header,
    /// An executable or the like whose source is beside it, and may be newer.
    EarlierBuild,
    /// What a compiler wrote, with no source beside it.
    Binary,
    CannotStart,
    Unknown,
}

/// Sorts `entries`, in their order. One that is a folder counts as a program.
///
/// A source is a program unless `findings` say that it cannot start, or that another used it.
pub fn sort(languages: &Languages, entries: &[PathBuf], findings: &[Finding]) -> Sorted {
    let is_source = |file: &Path| languages.of(file).is_some() || kinds::is_source(file);
    let sources = entries.iter().filter(|file| is_source(file));
    let source_names: HashSet<_> = sources.map(|file| file.with_extension("")).collect();
    let starts: HashMap<_, _> = findings.iter().map(|it| (it.path.as_path(), it.start)).collect();
    let users = users_by_file(findings);

    let why_it_is_no_program = |entry: &Path| {
        let is_built = kinds::is_binary(entry) || kinds::is_executable(entry);
        match starts.get(entry) {
            Some(Start::No) => Some(Leftover::CannotStart),
            Some(_) => None,
            // A broken link stays among the programs, so that building it fails by name.
            None if !entry.is_file() || is_source(entry) => None,
            None if kinds::is_document(entry) => Some(Leftover::Document),
            None if kinds::is_header(entry) => Some(Leftover::Header),
            None if is_built && is_built_from(entry, &source_names) => Some(Leftover::EarlierBuild),
            None if kinds::is_executable(entry) => None,
            None if is_built => Some(Leftover::Binary),
            None => Some(Leftover::Unknown),
        }
    };

    let mut sorted = Sorted::default();
    for entry in entries {
        let may_be_a_part =
            !users.is_empty() && starts.get(entry.as_path()) != Some(&Start::Surely);
        let user = may_be_a_part.then(|| users.get(&files::real(entry))).flatten();
        if let Some(user) = user {
            sorted.parts.push(Part { path: entry.clone(), user: user.to_path_buf() });
        } else if let Some(leftover) = why_it_is_no_program(entry) {
            sorted.leftovers.push((entry.clone(), leftover));
        } else {
            sorted.programs.push(entry.clone());
        }
    }
    sorted
}

/// A map from the real path of each file that was used to a program that used it.
fn users_by_file(findings: &[Finding]) -> HashMap<PathBuf, &Path> {
    let mut users = HashMap::new();
    for Finding { path, uses, .. } in findings {
        let own = files::real(path);
        for used in uses.iter().map(|used| files::real(used)).filter(|used| *used != own) {
            users.entry(used).or_insert(path.as_path());
        }
    }
    users
}

/// Whether `built` has the name that a compiler gives to what it makes of one of the sources.
fn is_built_from(built: &Path, source_names: &HashSet<PathBuf>) -> bool {
    source_names.contains(&built.with_extension(""))
        || built.ends_with("a.out") && !source_names.is_empty()
}

impl Leftover {
    /// The reason in words, which follow "it" in a sentence.
    pub fn reason(self) -> &'static str {
        match self {
            Leftover::Document => "is a document",
            Leftover::Header => "is a header",
            Leftover::EarlierBuild => "is left from a build of the source beside it",
            Leftover::Binary => "is a binary that cannot be run here",
            Leftover::CannotStart => "has no main function",
            Leftover::Unknown => "is no executable, and in no known language",
        }
    }

    /// Whether it is known to hold no program that anybody meant to have run.
    pub fn is_harmless(self) -> bool {
        matches!(self, Leftover::Document | Leftover::Header | Leftover::EarlierBuild)
    }
}
