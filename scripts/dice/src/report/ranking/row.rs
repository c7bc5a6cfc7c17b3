//! One row of the ranking.

use crate::judging::Scorecard;

/// One solution, with all that is printed of it.
pub struct RankingRow<'a> {
    /// Its path, less the folder that all are in.
    pub name: &'a str,
    pub scorecard: &'a Scorecard,
    pub source_bytes: u64,
    /// Whether it got the verdicts that its package expects, if it is one of the jury's
    /// submissions.
    pub meets_expectation: Option<bool>,
}
