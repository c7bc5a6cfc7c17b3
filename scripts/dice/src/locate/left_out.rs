//! The things in a team's folder that are not judged, each with its reason.

use crate::source::{kinds, Leftover};
use serde::Serialize;
use std::path::PathBuf;

#[derive(Serialize)]
pub struct LeftOut {
    #[serde(serialize_with = "lossy")]
    pub path: PathBuf,
    pub reason: Reason,
}

/// Why a file or a folder is not judged. The names are part of `--json`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It fits several problems.
    Undecided,
    /// It is no document or data, and in no language that the judge knows.
    Unknown,
    OtherRound,
    /// Its problem cannot be judged.
    RefusedProblem,
    /// It is empty or is its template, and so no solution yet.
    Template,
    /// It is a generator, a reference or a checker.
    Tool,
    /// A solution uses it.
    Part,
    /// It is a folder that a tool made, such as a virtual environment.
    Foreign,
    /// It is a document, a header, data, or what a build left.
    Harmless,
}

impl LeftOut {
    /// A file that [`crate::source::sort`] found to be no program.
    pub fn of_leftover((path, leftover): (PathBuf, Leftover)) -> LeftOut {
        let reason = match leftover {
            Leftover::Unknown if !kinds::is_data(&path) => Reason::Unknown,
            _ => Reason::Harmless,
        };
        LeftOut { path, reason }
    }
}

fn lossy<S: serde::Serializer>(path: &std::path::Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}
