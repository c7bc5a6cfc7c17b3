//! One solution on a problem's cases, and the lines that tell how it went.

use crate::base::terminal::{say, tell};
use crate::base::verdict::Verdict;
use crate::base::{files, terminal, text};
use crate::judging::{suite, Rules};
use crate::language::BuiltSolution;
use crate::problem::cases::Case;
use crate::problem::{Mode, Overrides, Problem};
use crate::report::advice::Replay;
use crate::report::failure::Stderr;
use crate::report::json::CaseResult;
use crate::report::{cases, heading};
use anyhow::Result;
use itertools::Itertools;
use std::ops::ControlFlow;
use std::path::Path;

/// A built solution, and the problem and the flags that it is judged by.
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub solution: &'a BuiltSolution,
    /// What the command that replays a failure gives as `--solution`.
    pub file: Option<&'a Path>,
    pub overrides: &'a Overrides,
    /// Whether the caller has picked one case to look at, and so sees all of its standard error.
    pub is_a_replay: bool,
}

/// Where the lines of a trial go.
pub enum Lines<'a> {
    Printed(Detail),
    /// Standard output is kept for JSON, so only the heading is printed, on standard error.
    HeadingOnly,
    Collected(&'a mut Vec<String>),
}

/// How much is printed of what went well. A failure is always shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The problem's title, and one line for all accepted cases.
    Least,
    /// The rules too.
    Usual,
    /// The rules, and a line for every case.
    Full,
}

impl Trial<'_> {
    /// Judges `cases` in their order. After each, `is_wanted` says whether to go on.
    pub fn run(
        &self,
        cases: &[Case],
        stops_at_failure: bool,
        mut lines: Lines,
        is_wanted: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<CaseResult>> {
        let Trial { problem, solution, file, overrides, .. } = *self;
        let rules = Rules::of(problem, overrides)?;
        let heading = heading::lines(problem, &rules, &solution.program);
        match lines {
            Lines::Printed(Detail::Least) => {
                let whose =
                    file.map(|file| format!("{} on ", files::shown(file))).unwrap_or_default();
                say!("{whose}{}", heading.lines().next().unwrap_or_default())
            }
            Lines::Printed(_) => say!("{heading}"),
            Lines::HeadingOnly | Lines::Collected(_) => tell!("{heading}"),
        }
        if let Some(complaint) = solution.complaint() {
            tell!("{complaint}");
        }

        let replay = Replay { problem, solution: file, overrides };
        let stderr = match overrides.mode {
            _ if self.is_a_replay => Stderr::Whole,
            Mode::Debug => Stderr::StartAndEnd,
            Mode::Release => Stderr::End,
        };
        let options = suite::Options { stops_at_failure, keeps_all_stderr: self.is_a_replay };
        let mut results = Vec::new();
        let mut has_failed = false;
        let is_brief =
            matches!(lines, Lines::Printed(Detail::Least | Detail::Usual)) && cases.len() > 1;
        suite::run(solution, cases, &rules, options, |case, outcome| {
            let describe = || cases::lines(case, &outcome, !has_failed, stderr, &replay);
            match &mut lines {
                _ if is_brief && matches!(outcome.verdict, Verdict::Ac | Verdict::Ce) => {}
                Lines::Printed(_) => say!("{}", describe()?),
                Lines::HeadingOnly => {}
                Lines::Collected(collected) => collected.push(describe()?),
            }
            has_failed |= outcome.verdict.is_failure();
            results.push(CaseResult::new(problem, &solution.name, case, outcome));
            Ok(if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        if let Some(line) = cases::line_of_accepted(&results).filter(|_| is_brief) {
            say!("{line}");
        }
        Ok(results)
    }

    /// Judges all cases, and gives the report of a failure if there is one. A case with no
    /// expected output need only run.
    pub fn before_submitting(&self) -> Result<Option<String>> {
        let name = &self.problem.name;
        let cases = self.problem.cases()?;
        if cases.is_empty() {
            terminal::notice(&format!("it compiles, but {name} has no cases to judge it on"));
            return Ok(None);
        }
        let mut lines = Vec::new();
        let verdicts =
            verdicts(&self.run(&cases, false, Lines::Collected(&mut lines), &mut || true)?);
        let tally = cases::tally(&verdicts);
        if verdicts.iter().any(|verdict| verdict.is_failure()) {
            return Ok(Some(lines.iter().chain([&tally]).join("\n")));
        }
        tell!("{}: {tally}", text::visible(name));
        Ok(None)
    }
}

pub fn verdicts(results: &[CaseResult]) -> Vec<Verdict> {
    results.iter().map(|result| result.outcome.verdict).collect()
}
