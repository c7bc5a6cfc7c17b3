//! Finds out why a bundle does not compile, so that nobody has to read errors in compacted code.

use super::findings::{self, has_code, Finding};
use super::{edition_of, Verifier};
use crate::base::{files, text, Rejected};
use crate::bundle::write::Writer;
use crate::language::BuiltSolution;
use anyhow::{anyhow, bail, Result};

use std::path::PathBuf;

/// The error for a name that two glob imports share.
const AMBIGUOUS_NAME: &str = "E0659";

#[derive(Debug, thiserror::Error)]
#[error(
    "the bundle in {} does not compile:\n{}",
    files::shown(file),
    text::indent(&text::head(complaint.as_bytes(), 30))
)]
pub struct DoesNotCompile {
    /// Where the bundle is saved.
    pub file: PathBuf,
    pub complaint: String,
}

impl Verifier<'_> {
    /// The rejection to give for the `failure` of the bundle that `writer` writes.
    pub fn explain(&self, failure: &DoesNotCompile, writer: &Writer) -> Result<anyhow::Error> {
        let reject = |message: String| Ok(anyhow!(Rejected(message)));
        let own_edition = self.build_source()?;
        let findings = self.findings(writer, &self.recipe(self.editions))?;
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

    /// Builds the source as `dice test` would, and gives its edition. If it does not compile
    /// either, the error has the compiler's message on the user's own files.
    fn build_source(&self) -> Result<String> {
        let source = BuiltSolution::of_file(&self.entry.path, self.recipe_for_source)?;
        let Ok(program) = &source.program else {
            bail!(Rejected(source.complaint().unwrap_or_default()))
        };
        Ok(self.entry.edition.clone().unwrap_or_else(|| edition_of(program)))
    }
}
