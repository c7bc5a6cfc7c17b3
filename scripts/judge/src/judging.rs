//! A case and a program give a verdict.

use crate::cases::Case;
use crate::language::Program;
use crate::limits::Limits;
use crate::run::{Run, Runner, Usage, OUTPUT_LIMIT};
use crate::verdict::{Judged, Verdict};
use crate::{check, text, units};
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

pub struct Judge {
    pub runner: Runner,
    limits: Limits,
}

/// A verdict, with what the program printed.
pub struct Attempt {
    pub judged: Judged,
    pub output: Vec<u8>,
}

impl Judge {
    pub fn start(limits: Limits) -> Result<Judge> {
        Ok(Judge { runner: Runner::start()?, limits })
    }

    pub fn judge(&mut self, program: &Program, case: &Case) -> Result<Attempt> {
        let run = self.runner.run(program.command(self.limits), &case.input, self.limits)?;
        let (verdict, detail) = match (breach(&run, self.limits), case.expected()?) {
            (Some(breach), _) => breach,
            (None, Some(expected)) => check::check(&expected, &run.stdout),
            (None, None) => (Verdict::Unchecked, "there is no .out file beside the input".into()),
        };
        let Usage { seconds, memory_bytes, .. } = run.usage;
        let judged = Judged { verdict, seconds, memory_bytes, detail, stderr: run.stderr };
        Ok(Attempt { judged, output: run.stdout })
    }

    /// The output of a program that has no business failing.
    pub fn trusted(&mut self, command: Vec<OsString>, input: &Path, role: &str) -> Result<Vec<u8>> {
        let run = self.runner.run(command, input, Limits::GENEROUS)?;
        if let Some((_, cause)) = breach(&run, Limits::GENEROUS) {
            anyhow::bail!("{role} failed: {cause}\n{}", text::indent(&run.stderr));
        }
        Ok(run.stdout)
    }
}

/// What went wrong whatever the output is. Too much memory comes first, since it also makes a
/// program slow or crash.
fn breach(Run { usage, .. }: &Run, limits: Limits) -> Option<(Verdict, String)> {
    Some(if usage.memory_bytes > limits.memory_bytes() {
        (Verdict::Mle, format!("over the memory limit of {} MiB", limits.memory_mib.0))
    } else if usage.output_bytes > OUTPUT_LIMIT {
        (Verdict::Ole, format!("over the output limit of {}", units::size(OUTPUT_LIMIT)))
    } else if usage.seconds > limits.time_seconds.0 {
        (Verdict::Tle, format!("over the time limit of {} s", limits.time_seconds.0))
    } else {
        (Verdict::Re, usage.failure.clone()?)
    })
}
