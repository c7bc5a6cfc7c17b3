//! The limits and the checks that a problem is judged by, once the caller's flags are in.

use super::check::BuiltChecks;
use crate::base::fingerprint::Fingerprint;
use crate::base::limits::Limits;
use crate::problem::NamedFiles;

pub struct Rules {
    pub problem_name: String,
    pub limits: Limits,
    /// Where each limit came from, in words.
    pub limits_origin: String,
    /// Whether neither the problem nor the caller states the time limit.
    pub is_time_assumed: bool,
    pub checks: BuiltChecks,
    pub named_files: NamedFiles,
}

impl Rules {
    /// There is none if not all that went into a checker is known.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let limits = format!("{:?}", self.limits);
        Some(Fingerprint::of((limits, self.checks.fingerprint()?, &self.named_files)))
    }
}
