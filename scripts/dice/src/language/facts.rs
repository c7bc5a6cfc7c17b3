//! What other folders need to know of a language, from its toolchain.

use super::program::Program;
use super::toolchains;
use crate::base::files;
use crate::settings::Language;
use anyhow::{Context, Result};
use std::path::Path;

/// The name of the older language that a jury's `file` says it is in, if it says so.
pub fn older_dialect(language: &Language, file: &Path) -> Option<&'static str> {
    toolchains::of(language).older_dialect(file)
}

/// What a new solution in `language` starts as: the team's template, or else the built-in one.
pub fn template(language: &Language) -> Result<Vec<u8>> {
    match &language.template {
        Some(file) => files::read(file).context("`template` in dice.toml"),
        None => toolchains::of(language).template(),
    }
}

/// The name that a file with this `text` must have, if `language` demands one.
pub fn demanded_name(language: &Language, text: &str) -> Option<String> {
    toolchains::of(language).demanded_name(text)
}

/// Whether the compiler is given all the files of a program, and not only the main one.
pub fn compiles_files_together(language: &Language) -> bool {
    toolchains::of(language).compiles_files_together(language)
}

/// AOJ's name for a language, in the standard that compiled `program` or else in the usual one.
pub fn name_on_aoj(language: &Language, program: Option<&Program>) -> Option<String> {
    let name = toolchains::of(language).name_on_aoj(language)?;
    let usual_standard = language.standards.first().map(|standard| standard.name.as_str());
    let standard = program.map(|program| program.standard.as_str()).or(usual_standard);
    Some(name.replace("{standard}", standard.unwrap_or_default()))
}
