//! What every part of a problem's section needs: the results, the links and the commands.

use crate::base::shell;
use crate::judging::contest::{Attempt, Author, Board, JudgedProblem};
use crate::problem::Overrides;
use crate::report::advice::Replay;
use crate::report::board::replay;
use std::path::Path;

/// One judged problem, with the round that it belongs to.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub overrides: &'a Overrides,
    pub board: &'a Board,
    pub judged: &'a JudgedProblem,
    /// The index of the problem's row on the board.
    pub row_index: usize,
}

/// A part of a text or a result that the page leaves out.
pub struct Omission {
    /// A sentence that says what is left out, and leads up to the command.
    pub what: String,
    /// The command that shows it.
    pub command: String,
}

impl Context<'_> {
    /// The number that stands for an attempt all over its problem's section, counted from 1.
    pub fn number_of(&self, attempt: &Attempt) -> usize {
        let index = self.judged.attempts.iter().position(|it| std::ptr::eq(it, attempt));
        1 + index.expect("the attempt is one of this problem's")
    }

    /// The `id` of the problem's section.
    pub fn anchor(&self) -> String {
        format!("problem-{}", self.row_index + 1)
    }

    /// The `id` of an attempt's source.
    pub fn source_anchor(&self, attempt: &Attempt) -> String {
        format!("{}-solution-{}", self.anchor(), self.number_of(attempt))
    }

    /// The `id` of an attempt's failure, or `None` if it did not fail.
    pub fn failure_anchor(&self, attempt: &Attempt) -> Option<String> {
        let has_failed = attempt.scorecard.verdict().is_failure();
        has_failed.then(|| format!("{}-failure-{}", self.anchor(), self.number_of(attempt)))
    }

    /// The command that judges an attempt on the case that it fails.
    pub fn replay(&self, attempt: &Attempt) -> String {
        replay(self.overrides, self.judged, attempt)
    }

    /// The command that judges an attempt on every case, and prints the time of each.
    pub fn run_on_every_case(&self, attempt: &Attempt) -> String {
        let Context { overrides, judged, .. } = *self;
        let is_the_projects = attempt.author == Author::Project;
        let solution = (!is_the_projects).then_some(attempt.entrant.source.as_path());
        Replay { problem: &judged.problem, solution, overrides }.of_own_case(None)
    }
}

/// The command that shows the whole of a file.
pub fn command_to_read(file: &Path) -> String {
    format!("less {}", shell::path(file))
}
