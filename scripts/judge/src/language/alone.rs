//! Building and running a file as an online judge would, with nothing of the caller's around it.
//!
//! A copy in an empty folder loses what lies beside the original. This module also takes away the
//! caller's flags and search paths. A file that is reached by its whole path shows among a
//! program's helpers.

use super::toolchains;
use crate::source::{Language, Substitutions};
use anyhow::Result;

/// The flags that tell a compiler where else to look for code.
const SEARCH_FLAGS: &[&str] = &["-I", "-L", "-isystem", "-iquote", "-idirafter"];
/// The flags that add macros or code to every source.
const CODE_FLAGS: &[&str] = &["-D", "-U", "-include", "-imacros", "--extern"];
/// The flags that choose a standard, as a judge's form does, or say where its library is.
const STANDARD_FLAGS: &[&str] = &["-std", "--std", "-isysroot", "--sysroot"];

/// Leaves of the caller's variables only what chooses the compiler and the standard.
pub fn drop_all_additions(substitutions: &mut Substitutions, language: &Language) -> Result<()> {
    for &name in toolchains::ALL.iter().flat_map(|toolchain| toolchain.search_paths()) {
        substitutions.changed_variables.insert(name.into(), None);
    }
    drop_flags(substitutions, language, &[])
}

/// Does as [`drop_all_additions`], but leaves the search paths, so that headers are still found.
pub fn drop_all_but_search_paths(
    substitutions: &mut Substitutions,
    language: &Language,
) -> Result<()> {
    drop_flags(substitutions, language, SEARCH_FLAGS)
}

/// Takes the flags out of the variables of the language's `compile` command, except the `spared`.
fn drop_flags(
    substitutions: &mut Substitutions,
    language: &Language,
    spared: &[&str],
) -> Result<()> {
    let Some(command) = &language.compile else { return Ok(()) };
    for (position, name) in command.variable_names().enumerate() {
        // A variable that starts the command names the tool, which may take words of its own, as
        // in `CXX="xcrun -sdk macosx clang++"`. There only the known additions go.
        let names_the_tool = position == 0 && command.0[0].starts_with('$');
        let is_kept = |flag: &str| {
            let is_among = |flags: &[&str]| flags.iter().any(|start| flag.starts_with(start));
            let is_an_addition = is_among(SEARCH_FLAGS) || is_among(CODE_FLAGS);
            is_among(spared) || is_among(STANDARD_FLAGS) || names_the_tool && !is_an_addition
        };
        let words = substitutions.variable(name).and_then(|value| shlex::split(&value));
        let words = words.unwrap_or_default();
        let kept = keep_flags(&words, is_kept);
        if kept.len() < words.len() {
            substitutions.changed_variables.insert(name.into(), Some(shlex::try_join(kept)?));
        }
    }
    Ok(())
}

/// The flags among `words` that are kept. A value that is a word of its own goes with its flag.
fn keep_flags(words: &[String], is_kept: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut kept = Vec::new();
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        let needs_a_value = [SEARCH_FLAGS, CODE_FLAGS, STANDARD_FLAGS].concat().contains(&word);
        let value = if needs_a_value { words.next() } else { None };
        if is_kept(word) {
            kept.push(word);
            kept.extend(value);
        }
    }
    kept
}
