//! A case and a program give a verdict.

use crate::cases::Case;
use crate::language::Program;
use crate::limits::Limits;
use crate::run::{Run, Runner, Usage, OUTPUT_LIMIT};
use crate::verdict::{Judged, Verdict};
use crate::{check, crash, encoding, files, text, units};
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Judge {
    pub runner: Runner,
    limits: Limits,
}

/// A verdict, with what the program printed.
pub struct Attempt {
    pub judged: Judged,
    pub output: Vec<u8>,
    /// The end of standard error.
    pub stderr: String,
}

impl Judge {
    pub fn start(limits: Limits) -> Result<Judge> {
        Ok(Judge { runner: Runner::start()?, limits })
    }

    pub fn judge(&mut self, program: &Program, case: &Case) -> Result<Attempt> {
        let input = self.as_plain_text(&case.input, "input")?;
        let run = self.runner.run(program.job(&[], self.limits), &input)?;
        let breach = breach(&run, program, self.limits);
        let Run { usage: Usage { seconds, memory_bytes, .. }, stdout, stderr } = run;
        let output = encoding::normalise(stdout);
        let (verdict, detail) = match (breach, case.expected()?) {
            (Some(breach), _) => breach,
            (None, Some(expected)) => check::check(&expected, &output),
            (None, None) => (Verdict::Unchecked, "there is no expected output".into()),
        };
        Ok(Attempt { judged: Judged { verdict, seconds, memory_bytes, detail }, output, stderr })
    }

    /// The output of a program that has no business failing.
    pub fn trusted(
        &mut self,
        program: &Program,
        arguments: &[OsString],
        input: &Path,
    ) -> Result<Vec<u8>> {
        let run = self.runner.run(program.job(arguments, Limits::GENEROUS), input)?;
        if let Some((_, cause)) = breach(&run, program, Limits::GENEROUS) {
            anyhow::bail!("{cause}\n{}", text::indent(&text::tail(run.stderr.as_bytes(), 10)));
        }
        Ok(encoding::normalise(run.stdout))
    }

    /// `file`, or a copy in UTF-8 if it was saved with a byte order mark, as no judge's data is.
    fn as_plain_text(&self, file: &Path, role: &str) -> Result<PathBuf> {
        if !files::has_mark(file)? {
            return Ok(std::path::absolute(file)?);
        }
        let copy = self.runner.scratch_file(role);
        files::write(&copy, &encoding::decode(files::read(file)?))?;
        Ok(copy)
    }
}

/// What went wrong whatever the output is. Too much memory comes first, since it also makes a
/// program slow or crash.
fn breach(
    Run { usage, stderr, .. }: &Run,
    program: &Program,
    limits: Limits,
) -> Option<(Verdict, String)> {
    Some(if usage.memory_bytes > limits.memory_bytes() {
        (Verdict::Mle, format!("over the memory limit of {} MiB", limits.memory_mib.0))
    } else if usage.output_bytes > OUTPUT_LIMIT {
        (Verdict::Ole, format!("over the output limit of {}", units::size(OUTPUT_LIMIT)))
    } else if usage.seconds > limits.time_seconds.0 {
        let [elapsed, processor] =
            [usage.elapsed_seconds, usage.processor_seconds].map(units::time);
        let limit = limits.time_seconds.0;
        (Verdict::Tle, format!("over the time limit of {limit} s ({elapsed} elapsed, {processor} of processor time)"))
    } else {
        let failure = usage.failure.as_ref()?;
        let place = crash::place(stderr, &program.file_names).map(|place| format!(", at {place}"));
        (Verdict::Re, format!("{failure}{}", place.unwrap_or_default()))
    })
}
