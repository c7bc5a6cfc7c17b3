//! Sorts a folder into programs and leftovers.

use super::kinds;

use crate::settings::Languages;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Sorted {
    /// The files and folders that are to be run, or else refused by name.
    pub programs: Vec<PathBuf>,

    pub leftovers: Vec<(PathBuf, Leftover)>,
}

/// Why an entry is no program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leftover {
    Document,
    Header,
    /// An executable or the like whose source is beside it, and may be newer.
    EarlierBuild,
    /// What a compiler wrote, with no source beside it.
    Binary,
    Unknown,
}

/// Sorts `entries`, in their order. One that is a folder counts as a program.
pub fn sort(languages: &Languages, entries: &[PathBuf]) -> Sorted {
    let is_source = |file: &Path| languages.of(file).is_some() || kinds::is_source(file);
    let sources = entries.iter().filter(|file| is_source(file));
    let source_names: HashSet<_> = sources.map(|file| file.with_extension("")).collect();
    let why_it_is_no_program = |entry: &Path| {
        let is_built = kinds::is_binary(entry) || kinds::is_executable(entry);
        // A broken link stays among the programs, so that building it fails by name.
        if !entry.is_file() || is_source(entry) {
            None
        } else if kinds::is_document(entry) {
            Some(Leftover::Document)
        } else if kinds::is_header(entry) {
            Some(Leftover::Header)
        } else if is_built && is_built_from(entry, &source_names) {
            Some(Leftover::EarlierBuild)
        } else if kinds::is_executable(entry) {
            None
        } else if is_built {
            Some(Leftover::Binary)
        } else {
            Some(Leftover::Unknown)
        }
    };

    let mut sorted = Sorted::default();
    for entry in entries {
        match why_it_is_no_program(entry) {
            Some(leftover) => sorted.leftovers.push((entry.clone(), leftover)),
            None => sorted.programs.push(entry.clone()),
        }
    }
    sorted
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

            Leftover::Unknown => "is no executable, and in no known language",
        }
    }

    /// Whether it is known to hold no program that anybody meant to have run.
    pub fn is_harmless(self) -> bool {
        matches!(self, Leftover::Document | Leftover::Header | Leftover::EarlierBuild)
    }
}
