//! The preprocessor's full account of a source, from which the bundler inlines its headers.

use super::whole_library;
use crate::base::files;
use crate::language::compilation::Compilation;
use crate::language::standards;
use crate::language::toolchain::Listing;
use crate::settings::{CommandLine, Substitutions};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// The flags that print each `#include` that is followed, and make two runs give the same text.
const LISTING_FLAGS: [&str; 4] =
    ["-dI", "-D__TIME__=\"00:00:00\"", "-D__DATE__=\"Jan  1 2000\"", "-D__TIMESTAMP__=\"\""];

/// Runs the language's `preprocess` command, if it has one, under the first standard that takes
/// the source.
pub fn list(compilation: &Compilation) -> Result<Option<Listing>> {
    let Some(mut command) = compilation.language.preprocess.clone() else { return Ok(None) };
    // A precompiled header would hide the files that went into it.
    command.0.retain(|word| word != "-fpch-preprocess");
    command.0.extend(["-o", "{build}/listing"].into_iter().chain(LISTING_FLAGS).map(String::from));

    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let scratch = scratch.path();
    let mut substitutions = compilation.lay_out(scratch)?;
    substitutions.set("precompiled", whole_library::last_resort_flags(compilation)?);
    let standard = standards::under_any(&compilation.standards, false, |standard| {
        substitutions.set("standard", standard.words());
        compilation.run(&command, &substitutions, scratch).map(|_| standard.name.clone())
    })?;
    let text = files::read(&scratch.join("listing"))?;

    let report = search_report(compilation, command, substitutions, scratch)?;
    Ok(Some(Listing {
        standard,
        text,
        quote_folders: folders_after("#include \"...\"", &report),
        folders: folders_after("#include <...>", &report),
    }))
}

/// What `-v` prints of where the compiler looks for headers. It is asked with an empty source, so
/// that this is never mixed with errors.
fn search_report(
    compilation: &Compilation,
    mut command: CommandLine,
    mut substitutions: Substitutions,
    scratch: &Path,
) -> Result<String> {
    let empty = scratch.join(files::name(compilation.source.main()));
    files::write(&empty, b"")?;
    substitutions.set("source", [&empty]);
    substitutions.set("sources", [&empty]);
    command.0.push("-v".into());
    Ok(compilation.run(&command, &substitutions, scratch)?.stderr)
}

/// The folders that `report` lists, indented, below the line that starts with `heading`.
fn folders_after(heading: &str, report: &str) -> Vec<PathBuf> {
    let below = report.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    below.map_while(|line| line.strip_prefix(' ')).map(PathBuf::from).collect()
}
