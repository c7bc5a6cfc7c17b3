//! All that decides what a compiler makes of a source: its flags, its variables and itself.

use super::cache::{hash, Inputs};
use super::table::Language;
use super::template::{Template, Values};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;

/// Flags that are joined to a path.
const PATH_FLAGS: [&str; 4] = ["-isystem", "-I", "-L", "@"];

pub fn inputs(language: &Language, command: &Template, values: &Values) -> Result<Inputs> {
    let words = command.expand(values)?;
    let callers_words = command.callers_words()?;
    let variables = language.variables.iter().map(std::env::var_os).collect_vec();

    let in_variables = variables.iter().flatten().flat_map(std::env::split_paths);
    let paths = callers_words.iter().map(|word| path_in(word)).chain(in_variables);
    let (searched, named_files): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_dir());
    let entries = searched.iter().flat_map(|folder| folder.read_dir().into_iter().flatten());
    let archives = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some("a".as_ref()));
    // Any of the caller's words may be a program, as in `CXX="ccache g++"`.
    let tools = callers_words.iter().map(OsString::from).chain(words.first().cloned());

    let used = tools.flat_map(which::which).chain(named_files).chain(archives).sorted();
    let dates = used.map(|path| path.metadata().and_then(|about| about.modified()).ok());
    Ok(Inputs {
        key: hash((&words, &variables, dates.collect_vec())),
        files: Vec::new(),
        is_complete: language.reads_only_sources,
        searched,
    })
}

fn path_in(word: &str) -> PathBuf {
    PATH_FLAGS.iter().find_map(|flag| word.strip_prefix(flag)).unwrap_or(word).into()
}
