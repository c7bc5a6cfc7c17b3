//! One solution on a problem's cases, with a line for each.

use crate::cases::Case;
use crate::judging::Judge;
use crate::problem::{Overrides, Problem};
use crate::project::Project;
use crate::report::{self, Record};
use crate::solution::Solution;
use crate::verdict::{Judged, Verdict};
use crate::{parallel, terminal, text, units};
use anyhow::Result;
use std::collections::HashMap;
use std::path::Path;

pub struct Trial<'a> {
    pub project: &'a Project,
    pub problem: &'a Problem,
    pub cases: &'a [Case],
    pub overrides: &'a Overrides,
    /// What the replay command gives as `--solution`.
    pub file: Option<&'a Path>,
}

impl<'a> Trial<'a> {
    pub fn run(&self, solution: &Solution, mut say: impl FnMut(&str)) -> Result<Vec<Record<'a>>> {
        let Trial { project, problem, cases, overrides, file } = *self;
        let limits = overrides.limits(problem);
        let (seconds, mib) = (limits.time_seconds.0, limits.memory_mib.0);
        say(&text::visible(&format!(
            "{}: {} ({seconds} s, {mib} MiB)",
            problem.name, problem.title
        )));
        let mut early = match &solution.program {
            Ok(program) => parallel::judge_quick_cases(program, cases, limits)?,
            Err(complaint) => {
                eprintln!("{}", report::compile_error(&solution.name, complaint));
                HashMap::new()
            }
        };

        let bar = terminal::progress(cases.len(), &problem.name);
        let mut judge = Judge::start(limits)?;
        let mut records = Vec::new();
        for (index, case) in bar.wrap_iter(cases.iter().enumerate()) {
            let judged = match (early.remove(&index), &solution.program) {
                (Some(judged), _) => judged,
                (None, Ok(program)) => judge.judge(program, case)?.judged,
                (None, Err(_)) => Judged::compile_error(),
            };
            let (time, memory) = (units::time(judged.seconds), units::size(judged.memory_bytes));
            let verdict = report::coloured(judged.verdict);
            let mut lines =
                format!("  {verdict:<9} {time:>8} {memory:>10}  {}", text::visible(&case.name));
            if !matches!(judged.verdict, Verdict::Ac | Verdict::Ce) {
                let replay = report::replay(project, &problem.name, file, &case.input, overrides);
                lines +=
                    &format!("\n{}", text::indent(&format!("{}\n{replay}", judged.explanation())));
            }
            bar.suspend(|| say(&lines));
            let solution = solution.name.clone();
            records.push(Record { problem: &problem.name, solution, case: &case.name, judged });
        }
        Ok(records)
    }
}
