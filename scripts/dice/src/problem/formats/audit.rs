//! The account of what a reader met and did not use.
//!
//! A file that is known not to bear on a verdict is passed over quietly. Any other is named.

use crate::base::{files, keys, terminal};
use crate::problem::layouts::is_input;
use crate::source::{kinds, Leftover};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The words in a name that say that a program checks outputs. Any other source that no setting
/// refers to is somebody's solution or generator.
const WORDS_FOR_A_CHECKER: &[&str] = &[
    "check",
    "checker",
    "chk",
    "validate",
    "validator",
    "validators",
    "verifier",
    "interactor",
    "grader",
    "graders",
    "scorer",
    "communicator",
    "interact",
    "interaction",
    "interactive",
    "manager",
    "spj",
];

/// Why a file is named.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    NoInput,
    SecondAnswer,
    NoExpectation,
    /// It lies among cases or validators, and may be one that goes unused.
    Unknown,
    /// It lies where the package's own judge would not use it either, so it changes no verdict.
    Idle,
}

#[derive(Default)]
pub struct Audit {
    doubtful_files: BTreeMap<Doubt, Vec<PathBuf>>,
    unused_checkers: Vec<PathBuf>,
}

impl Audit {
    pub fn name(&mut self, path: &Path, doubt: Doubt) {
        self.doubtful_files.entry(doubt).or_default().push(path.into());
    }

    pub fn unused_checker(&mut self, path: &Path) {
        self.unused_checkers.push(path.into());
    }

    /// Names what is no program, in a place where the format says that programs lie.
    pub fn name_leftovers(&mut self, leftovers: &[(PathBuf, Leftover)], doubt: Doubt) {
        for (path, _) in leftovers.iter().filter(|(_, leftover)| !leftover.is_harmless()) {
            self.name(path, doubt);
        }
    }

    /// Accounts for a file or a folder in `problem` that its format gives no meaning.
    pub fn leftover(&mut self, problem: &Path, path: &Path) {
        self.account_for(problem, path, Doubt::Unknown);
    }

    /// Accounts for what a package has beside the parts that its format defines. Only a checker or
    /// a case there could have been meant to count.
    pub fn leftover_of_package(&mut self, package: &Path, path: &Path) {
        let doubt = if is_input(path) { Doubt::Unknown } else { Doubt::Idle };
        self.account_for(package, path, doubt);
    }

    fn account_for(&mut self, problem: &Path, path: &Path, doubt: Doubt) {
        let inner = files::below(problem, path);
        if is_harmless(path) || kinds::is_header(path) || files::is_build_output(problem, path) {
            return;
        }
        let is_program = is_program(path);
        if (is_program || path.is_dir()) && is_named_like_a_checker(inner) {
            self.unused_checker(path);
        } else if !is_program {
            self.name(path, doubt);
        }
    }

    /// Gives a line for each kind of doubt. The unused checkers are returned instead, since the
    /// caller's flags may yet put one to use.
    pub fn finish(self) -> Vec<PathBuf> {
        for (doubt, paths) in self.doubtful_files {
            let subjects = paths.iter().map(|path| files::shown(path));
            match doubt {
                Doubt::NoInput => {
                    terminal::warn_about(subjects, "has no input, so a case may be missing")
                }
                Doubt::SecondAnswer => terminal::notice_about(
                    subjects,
                    "is not used, since its input has another answer",
                ),
                Doubt::Unknown => {
                    terminal::warn_about(subjects, "is unknown to the judge, and is not used")
                }
                Doubt::NoExpectation => {
                    terminal::notice_about(subjects, "has no verdict that is expected of it")
                }
                Doubt::Idle => {
                    terminal::notice_about(subjects, "is no part of the format, and is not used")
                }
            }
        }
        self.unused_checkers
    }
}

/// Names a key of a settings file that no reader knows. `key` is its whole path in that file.
pub fn unknown_key(file: &Path, key: &str) {
    terminal::warn(&keys::unknown(file, key));
}

/// Whether a file cannot bear on a verdict, in a place where no program is looked for.
pub fn is_harmless(path: &Path) -> bool {
    kinds::is_document(path)
        || kinds::is_binary(path) && !is_named_like_a_checker(files::name(path).as_ref())
}

pub fn is_program(path: &Path) -> bool {
    kinds::is_source(path) || kinds::is_executable(path)
}

fn is_named_like_a_checker(inner: &Path) -> bool {
    let path = inner.with_extension("").to_string_lossy().to_lowercase();
    let words = path.split(|c: char| !c.is_alphabetic()).collect_vec();
    // A folder `judge` holds downloads, but oj calls its checker `judge.py`.
    let checks = words.iter().any(|word| WORDS_FOR_A_CHECKER.contains(word))
        || words.last() == Some(&"judge");
    checks && !words.contains(&"input")
}
