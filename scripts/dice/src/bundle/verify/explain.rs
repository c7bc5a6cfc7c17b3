//! Finds out why a bundle does not compile, so that nobody has to read errors in compacted code.

use super::findings::{self, has_code, Finding};
use super::{edition_of, Verifier};
use crate::base::{files, text, Rejected};
use crate::bundle::tree::GlobChoice;
use crate::bundle::write::Writer;
use crate::language::rust::diagnostics::{self, Lint};
use crate::language::BuiltSolution;
use anyhow::{anyhow, bail, Result};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use std::fmt;
use std::path::PathBuf;

/// The error for a name that two glob imports share.
const AMBIGUOUS_NAME: &str = "E0659";
/// The warning that rustc gives instead, if one of the two comes from another crate.
const AMBIGUOUS_GLOBS: &str = "ambiguous_glob_imports";

#[derive(Debug)]
pub struct DoesNotCompile {
    /// Where the bundle is saved.
    pub file: PathBuf,
    pub complaint: String,
}

impl fmt::Display for DoesNotCompile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let complaint = text::indent(&text::head(self.complaint.as_bytes(), 30));
        write!(
            formatter,
            "the bundle in {} does not compile:\n{complaint}",
            files::shown(&self.file)
        )
    }
}

impl Verifier<'_> {
    /// The rejection to give for the `failure` of the bundle that `writer` writes.
    pub fn explain(&self, failure: &DoesNotCompile, writer: &Writer) -> Result<anyhow::Error> {
        let reject = |message: String| Ok(anyhow!(Rejected(message)));
        let own_edition = self.build_source()?;
        let findings = self.findings(writer, &self.recipe(self.editions), None)?;
        if findings.is_empty() {
            return reject(failure.to_string());
        }
        if let Some(message) = findings.iter().find_map(|it| it.krate.refusal_message.clone()) {
            return reject(message);
        }

        let edition = &self.editions[0];
        let title = &self.online_judge.title;
        let cause = if self.editions.contains(&own_edition) {
            format!("the solution compiles with its libraries, but not as one file of edition {edition}")
        } else {
            format!("the solution does not compile as edition {edition}, which {title} uses")
        };
        let is_ambiguous = |it: &Finding| has_code(&it.diagnostic, AMBIGUOUS_NAME);
        let advice = match findings.iter().any(is_ambiguous) {
            true => "Write the name with its path, or import it by name.",
            false => "Change these lines.",
        };
        reject(format!(
            "{cause}:\n{}\n{advice} The bundle that was tried is {}.",
            findings::listed(&findings),
            files::shown(&failure.file)
        ))
    }

    /// The glob that rustc chose for each name that is ambiguous in the bundle.
    ///
    /// After `use Direction::*; use Face::*;` rustc takes one `North` and warns, but only while the
    /// two are in another crate. This asks it which one it takes in the source.
    pub fn glob_choices(&self, failure: &DoesNotCompile) -> Result<Vec<GlobChoice>> {
        if !failure.complaint.contains(AMBIGUOUS_NAME) {
            return Ok(Vec::new());
        }
        let mut recipe = self.recipe_for_source();
        recipe.rust.editions = vec![self.build_source()?];
        let found = match &self.entry.target {
            Some(name) => diagnostics::of_workspace(self.checkout, name, &recipe, AMBIGUOUS_GLOBS)?,
            None => {
                let lint = Some(Lint::OfRustc(AMBIGUOUS_GLOBS));
                diagnostics::of_file(self.checkout, &self.entry.path, &recipe, lint)?
            }
        };
        let warnings = found.iter().filter(|diagnostic| has_code(diagnostic, AMBIGUOUS_GLOBS));
        Ok(warnings.filter_map(|warning| self.glob_choice(warning)).unique().collect())
    }

    /// The choice that `warning` tells of. Its first note with a place is on the glob that rustc
    /// went by.
    fn glob_choice(&self, warning: &Diagnostic) -> Option<GlobChoice> {
        let glob = warning.children.iter().find_map(|note| note.spans.first())?;
        Some(GlobChoice {
            name: warning.message.split('`').nth(1)?.into(),
            file: self.checkout.root.join(&glob.file_name),
            line: glob.line_end,
            column: glob.column_end - 1,
        })
    }

    /// Builds the source as test.sh would, and gives its edition. If it does not compile either,
    /// the error has the compiler's message on the user's own files.
    fn build_source(&self) -> Result<String> {
        let recipe = self.recipe_for_source();
        let source = match &self.entry.target {
            Some(name) => BuiltSolution::of_workspace(self.checkout, name, &recipe)?,
            None => BuiltSolution::of_file(self.checkout, &self.entry.path, &recipe)?,
        };
        let Ok(program) = &source.program else {
            bail!(Rejected(source.complaint().unwrap_or_default()))
        };
        Ok(self.entry.edition.clone().unwrap_or_else(|| edition_of(program)))
    }
}
