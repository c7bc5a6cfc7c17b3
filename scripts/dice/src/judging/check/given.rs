//! The files that a checker or an interactor is given.

use crate::base::{encoding, files};
use crate::problem::cases::Case;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub struct CheckerFiles {
    pub input: PathBuf,
    pub answer: PathBuf,
    /// What a checker judges. The solution wrote it, or else an interactor did.
    pub output: PathBuf,
    /// A folder for an ICPC validator's messages.
    pub feedback: PathBuf,
}

impl CheckerFiles {
    /// The files for `case`, written in `scratch` if need be. A missing answer is an empty one.
    pub fn prepare(case: &Case, scratch: &Path) -> Result<CheckerFiles> {
        let answer = match &case.answer {
            Some(answer) => as_plain_text(answer, scratch.join("answer"))?,
            None => {
                let blank = scratch.join("answer");
                files::write(&blank, b"")?;
                blank
            }
        };
        Ok(CheckerFiles {
            input: as_plain_text(&case.input, scratch.join("input"))?,
            answer,
            output: scratch.join("output"),
            feedback: scratch.join("feedback"),
        })
    }

    /// Leaves an empty folder, so that no validator meets an earlier one's messages.
    pub fn clear_feedback(&self) -> Result<()> {
        let folder = &self.feedback;
        let _ = std::fs::remove_dir_all(folder);
        std::fs::create_dir_all(folder).with_context(|| files::cannot("write in", folder))
    }
}

/// The whole path of `file`, or of a `copy` that is as a judge would have it: in UTF-8 with no byte
/// order mark, and with LF for CRLF. A file that is no text stays as it is.
fn as_plain_text(file: &Path, copy: PathBuf) -> Result<PathBuf> {
    if !files::may_need_cleaning(file)? {
        return Ok(std::path::absolute(file)?);
    }
    let decoded = encoding::decode(files::read(file)?);
    let is_text = !decoded.contains(&0);
    files::write(&copy, &if is_text { encoding::with_unix_line_ends(decoded) } else { decoded })?;
    Ok(copy)
}
