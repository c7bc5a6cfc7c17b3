//! A case: an input, its answer, and what its problem sets for it.

use super::layouts;
use crate::base::files;
use crate::base::tokens::TokenRules;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The subfolder that `dice download` fills.
pub const DOWNLOADS: &str = "judge";

#[derive(Clone)]
pub struct Case {
    /// The input's path below the folder of cases, less its extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub settings: CaseSettings,
}

/// What an ICPC package can set for each case.
#[derive(Clone, Debug, Default)]
pub struct CaseSettings {
    /// The arguments that the solution is started with.
    pub arguments: Vec<String>,
    pub validator_flags: Vec<String>,
    /// How tokens are compared if no validator decides.
    pub token_rules: TokenRules,
    /// Why the flags give no such rules. That matters only if no validator decides.
    pub fault_in_flags: Option<String>,
    /// Whether its answer came from the browser extension, which trims the end of every line.
    pub has_trimmed_answer: bool,
    /// A folder whose files are copied into the solution's working folder.
    pub files: Option<PathBuf>,
}

impl Case {
    /// The case with this input, and the answer that is beside it. Its name is relative to
    /// `folder`.
    pub fn new(folder: &Path, input: PathBuf) -> Result<Case> {
        let whole_folder = std::path::absolute(folder)?;
        let whole_input = std::path::absolute(&input)?;
        let name = whole_input.strip_prefix(whole_folder).unwrap_or(&input).with_extension("");
        let answer = layouts::answer_to(&input);
        Ok(Case {
            name: name.to_string_lossy().into(),
            input,
            answer,
            settings: Default::default(),
        })
    }

    /// Saves a made-up case as `input`, with any answer beside it. `expected` is normalised.
    pub fn save(input: &Path, content: &[u8], expected: Option<&[u8]>) -> Result<Case> {
        Case::save_with(input, "out", content, expected)
    }

    /// Does as [`Case::save`], with another extension for the answer.
    pub fn save_with(
        input: &Path,
        extension: &str,
        content: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Case> {
        let mut case = Case {
            name: files::stem(input),
            input: input.into(),
            answer: None,
            settings: CaseSettings::default(),
        };
        match expected {
            None => files::write(input, content)?,
            Some(expected) => {
                let answer = input.with_extension(extension);
                let line_end: &[u8] = if expected.is_empty() { b"" } else { b"\n" };
                let lines = [expected, line_end].concat();
                files::write_together(&[(&answer, &lines), (input, content)])?;
                case.answer = Some(answer);
            }
        }
        Ok(case)
    }

    /// The answer, normalised.
    pub fn expected(&self) -> Result<Option<Vec<u8>>> {
        self.answer.as_deref().map(files::read_saved).transpose()
    }

    /// The folder that its input is in.
    pub fn folder(&self) -> PathBuf {
        Path::new(".").join(self.input.parent().unwrap_or(&self.input))
    }
}

/// The case that has exactly this name, or else all whose path starts or ends with it.
pub fn named(mut cases: Vec<Case>, name: &str) -> Vec<Case> {
    let wanted = Path::new(name.strip_suffix(".in").unwrap_or(name));
    let is_exact = |case: &Case| Path::new(&case.name) == wanted;
    if cases.iter().any(is_exact) {
        cases.retain(is_exact);
    } else {
        cases.retain(|case| {
            let name = Path::new(&case.name);
            name.starts_with(wanted) || name.ends_with(wanted)
        });
    }
    cases
}
