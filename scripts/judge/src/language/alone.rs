//! Building and running a file as an online judge would, with nothing of the caller's around it.
//!
//! A copy in an empty folder loses what lies beside the original. This module also takes away the
//! caller's search paths. A file that is reached by its whole path shows among a program's helpers.

use super::toolchains;
use crate::source::{Language, Substitutions};
use anyhow::Result;

/// The flags that tell a compiler where else to look for code. The path is joined to the flag, or
/// is the next word.
const SEARCH_FLAGS: [&str; 7] =
    ["-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", "--extern"];

pub fn drop_search_paths(substitutions: &mut Substitutions, language: &Language) -> Result<()> {
    for &name in toolchains::ALL.iter().flat_map(|toolchain| toolchain.search_paths()) {
        substitutions.changed_variables.insert(name.into(), None);
    }
    for name in language.compile.iter().flat_map(|command| command.variable_names()) {
        let words = substitutions.variable(name).and_then(|value| shlex::split(&value));
        let words = words.unwrap_or_default();
        let kept = without_search_flags(&words);
        if kept.len() < words.len() {
            substitutions.changed_variables.insert(name.into(), Some(shlex::try_join(kept)?));
        }
    }
    Ok(())
}

fn without_search_flags(words: &[String]) -> Vec<&str> {
    let mut kept = Vec::new();
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        if SEARCH_FLAGS.contains(&word) {
            let _its_path = words.next();
        } else if !SEARCH_FLAGS.iter().any(|flag| word.starts_with(flag)) {
            kept.push(word);
        }
    }
    kept
}
