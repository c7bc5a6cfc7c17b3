//! The limits and the checks that a problem is judged by, once the caller's flags are in.

use super::check::BuiltChecks;
use crate::base::inputs::Inputs;
use crate::base::limits::Limits;
use crate::problem::NamedFiles;

pub struct Rules {
    pub problem_name: String,
    pub limits: Limits,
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
    /// All that is known to go into a verdict before any run, but for the case and the solution.
    pub fn inputs(&self) -> Inputs {
        let mut inputs = self.checks.inputs();
        inputs.add_setting((format!("{:?}", self.limits), &self.named_files));
        inputs
    }
}
