//! The programs that people write to test a solution, known by how their names end.

use crate::base::{files, text};
use std::path::Path;

/// What a program beside a solution is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Generator,
    /// A solution that is slow and surely right.
    Reference,
    /// A checker, a validator, an interactor, or a script that compares two programs.
    Tester,
}

/// Each tool's names, with the longer ones first.
const NAMES: [(Tool, &[&str]); 3] = [
    (Tool::Generator, &["generator", "gen"]),
    (Tool::Reference, &["brute force", "bruteforce", "brute", "naive", "reference", "ref"]),
    (
        Tool::Tester,
        &["testing tool", "checker", "check", "interactor", "validator", "stress", "judge"],
    ),
];

impl Tool {
    /// The tool that the name of `file` is or ends with, perhaps before a number.
    pub fn of(file: &Path) -> Option<Tool> {
        let words = words_of(file);
        let ends_with_it =
            |names: &[&str]| names.iter().any(|name| words.ends_with(&text::words(name)));
        NAMES.into_iter().find(|(_, names)| ends_with_it(names)).map(|(tool, _)| tool)
    }

    /// The spelling of what `file` is this tool for. That is `a` for both `a_gen2.py` and
    /// `gen_a.py`.
    pub fn subject_of(self, file: &Path) -> Option<String> {
        let words = words_of(file);
        let (_, names) = NAMES.into_iter().find(|(tool, _)| *tool == self)?;
        let mut names = names.iter().map(|name| text::words(name));
        names
            .find_map(|name| words.strip_suffix(&name[..]).or(words.strip_prefix(&name[..])))
            .map(<[_]>::concat)
    }
}

fn words_of(file: &Path) -> Vec<String> {
    let mut words = text::words(&files::stem(file));
    words.pop_if(|last| last.chars().all(char::is_numeric));
    words
}

#[test]
fn only_the_end_of_a_name_makes_a_tool() {
    let expected = [
        (Some(Tool::Generator), "a_gen gen gen2 AGen spell-check-gen"),
        (Some(Tool::Reference), "a-brute naive a_brute_force BruteForce"),
        (Some(Tool::Tester), "a_check checker testing_tool"),
        (None, "a a-slow a_old b_check_parity gen_primes general oxygen"),
    ];
    for (tool, stems) in expected {
        stems.split(' ').for_each(|stem| assert_eq!(Tool::of(stem.as_ref()), tool, "{stem}"));
    }
}
