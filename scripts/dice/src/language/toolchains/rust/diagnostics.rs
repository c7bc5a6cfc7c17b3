//! What a compiler finds in a Rust program, as data. Nothing is linked, and nothing is kept.

use super::{flags, needs};
use crate::language::compilation::Compilation;
use crate::language::errors::CompileError;
use crate::language::recipe::Recipe;
use crate::settings::Substitutions;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use std::path::Path;

/// The errors in a loose `file` under the first of the recipe's editions.
pub fn of_file(file: &Path, recipe: &Recipe) -> Result<Vec<Diagnostic>> {
    let source = needs::source_of(file, recipe)?;
    let mut compilation = Compilation::new(&source, recipe, Substitutions::default())?;
    needs::provide(&mut compilation)?;
    compilation.standards.truncate(1);
    flags::only_check(&mut compilation.command, "metadata");

    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let complaint = match compilation.compile_in(folder.path()) {
        Ok(compiled) => return Ok(parse(&compiled.printed.stderr)),
        Err(error) => error.downcast::<CompileError>()?,
    };
    let found = parse(&complaint.message);
    // Without any, the compiler did not get as far as the source.
    found.iter().any(is_error).then_some(found).ok_or_else(|| anyhow!(complaint.message))
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
}

fn parse(printed: &str) -> Vec<Diagnostic> {
    printed.lines().flat_map(serde_json::from_str).collect()
}
