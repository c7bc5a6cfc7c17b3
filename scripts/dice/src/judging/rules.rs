//! The limits and the checks that a problem is judged by, once the caller's flags are in.

use super::check::BuiltChecks;
use crate::base::inputs::Inputs;
use crate::base::limits::Limits;
use crate::language::Program;
use crate::problem::NamedFiles;
use std::collections::BTreeMap;

pub struct Rules {
    pub problem_name: String,
    /// The limits of a solution whose language has none of its own.
    pub limits: Limits,
    pub(super) limits_by_language: BTreeMap<String, Limits>,
    /// Where each limit came from, in words.
    pub limits_origin: String,
    /// Whether neither the problem nor the caller states the time limit.
    pub is_time_assumed: bool,
    /// The judge whose profile is used, and what chose it, in words.
    pub profile: Option<String>,
    pub checks: BuiltChecks,
    pub named_files: NamedFiles,
}

impl Rules {
    pub fn limits_for(&self, program: &Program) -> Limits {
        *self.limits_by_language.get(&program.language).unwrap_or(&self.limits)
    }

    /// All that is known to go into a verdict before any run, but for the case and the solution.
    pub fn inputs(&self) -> Inputs {
        let mut inputs = self.checks.inputs();
        let limits = format!("{:?}", (self.limits, &self.limits_by_language));
        inputs.add_setting((limits, &self.named_files));
        inputs
    }
}
