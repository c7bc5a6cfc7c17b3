//! What a compiler finds in a bundle, told at the lines of the source that it was made from.

use super::{Verifier, FILE_NAME};
use crate::base::text;
use crate::bundle::request::save_in_cache;
use crate::bundle::tree::{Crate, Place};
use crate::bundle::write::trace::Trace;
use crate::bundle::write::Writer;
use crate::language::rust::diagnostics;
use crate::language::Recipe;
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;

/// How many findings are listed. Later errors often follow from the first ones.
const MOST_LISTED: usize = 3;

pub struct Finding<'a> {
    pub diagnostic: Diagnostic,
    pub krate: &'a Crate,
    pub place: Place,
}

impl Verifier<'_> {
    /// The errors in the bundle that `writer` writes.
    pub(super) fn findings<'a>(
        &self,
        writer: &Writer<'a>,
        recipe: &Recipe,
    ) -> Result<Vec<Finding<'a>>> {
        let trace = writer.trace()?;
        let file = save_in_cache(FILE_NAME, &trace.text)?;
        let all = diagnostics::of_file(&file, recipe)?;

        Ok(all
            .into_iter()
            .filter(diagnostics::is_error)
            .filter_map(|it| Finding::new(it, &trace))
            .collect())
    }
}

impl<'a> Finding<'a> {
    /// The finding for `diagnostic`. There is none for a remark without a place, such as the count
    /// of the errors.
    fn new(diagnostic: Diagnostic, trace: &Trace<'a>) -> Option<Finding<'a>> {
        let primary = diagnostic.spans.iter().find(|span| span.is_primary);
        let spans = std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span));
        let in_bundle = spans.filter(|span| span.file_name.ends_with(FILE_NAME));
        let origins = in_bundle.filter_map(|span| trace.origin(span.byte_start as usize));
        // For a fault inside a library's macro, the user's call of it is the more helpful place.
        let (krate, place) = origins.find_or_first(|(krate, _)| krate.role.is_users())?;
        Some(Finding { diagnostic, krate, place })
    }
}

pub fn has_code(diagnostic: &Diagnostic, code: &str) -> bool {
    diagnostic.code.as_ref().is_some_and(|its| its.code == code)
}

/// An indented line for each of the first few.
pub fn listed(findings: &[Finding]) -> String {
    let line = |it: &Finding| format!("{}: {}", it.place, it.diagnostic.message);
    let mut lines = findings.iter().map(line).unique().collect_vec();
    if lines.len() > MOST_LISTED {
        let others = lines.drain(MOST_LISTED..).count();
        lines.push(format!("and {others} more"));
    }
    text::indent(&lines.join("\n"))
}
