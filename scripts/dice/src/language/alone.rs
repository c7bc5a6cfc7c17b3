//! Building and running a file as an online judge would, with nothing of the caller's around it.
//!
//! A copy in an empty folder loses what lies beside the original. This module also takes away the
//! caller's flags and search paths, whether they are in a variable or were added to a table of
//! `languages.toml`. A file that is reached by its whole path shows among a
//! program's helpers.

use super::toolchains;
use crate::settings::online_judge::ONLINE_JUDGE;
use crate::settings::{Language, Substitutions};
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

/// `language` less the macros, code and search paths that a team has added to its commands.
pub fn table_without_additions(language: &Language) -> Language {
    table_without_flags(language, &[])
}

/// Does as [`table_without_additions`], but leaves the search paths.
pub fn table_with_only_search_paths(language: &Language) -> Language {
    table_without_flags(language, SEARCH_FLAGS)
}

fn table_without_flags(language: &Language, spared: &[&str]) -> Language {
    let mut language = language.clone();
    if !toolchains::of(&language).has_flags_like_c() {
        return language;
    }
    let is_kept = |flag: &[String]| {
        let is_the_judges = flag[0].starts_with(&format!("-D{ONLINE_JUDGE}"));
        let has_a_placeholder = flag.iter().any(|word| word.contains('{'));
        !is_an_addition(flag) || is_among(flag, spared) || is_the_judges || has_a_placeholder
    };
    let Language { compile, preprocess, precompile, run, release, .. } = &mut language;
    for command in [compile, preprocess, precompile, run].into_iter().flatten().chain([release]) {
        command.0 = keep_flags(&command.0, is_kept);
    }
    language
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
        let is_kept = |flag: &[String]| {
            is_among(flag, spared)
                || is_among(flag, STANDARD_FLAGS)
                || names_the_tool && !is_an_addition(flag)
        };
        let words = substitutions.variable(name).and_then(|value| shlex::split(&value));
        let words = words.unwrap_or_default();
        let kept = keep_flags(&words, is_kept);
        if kept.len() < words.len() {
            let value = shlex::try_join(kept.iter().map(String::as_str))?;
            substitutions.changed_variables.insert(name.into(), Some(value));
        }
    }
    Ok(())
}

fn is_an_addition(flag: &[String]) -> bool {
    is_among(flag, SEARCH_FLAGS) || is_among(flag, CODE_FLAGS)
}

fn is_among(flag: &[String], known: &[&str]) -> bool {
    known.iter().any(|start| flag[0].starts_with(start))
}

/// The words of the flags that are kept. A value that is a word of its own belongs to its flag.
fn keep_flags(mut words: &[String], is_kept: impl Fn(&[String]) -> bool) -> Vec<String> {
    let mut kept = Vec::new();
    while let Some(word) = words.first() {
        let needs_a_value = [SEARCH_FLAGS, CODE_FLAGS, STANDARD_FLAGS].concat().contains(&&**word);
        let (flag, rest) = words.split_at(words.len().min(1 + usize::from(needs_a_value)));
        if is_kept(flag) {
            kept.extend_from_slice(flag);
        }
        words = rest;
    }
    kept
}
