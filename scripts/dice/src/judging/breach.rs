//! The verdicts that do not depend on the output: MLE, OLE, TLE and RE.

use crate::base::limits::Limits;
use crate::base::units;
use crate::base::verdict::{Outcome, Verdict};
use crate::language::{read_crash, Program};
use crate::run::Run;

/// The limit that a run passed, or its crash. Too much memory comes first, since it also makes a
/// program slow, or makes it crash.
pub fn breach(run: &Run, program: &Program, limits: Limits) -> Option<Outcome> {
    let usage = &run.usage;
    let crash = usage.failure.as_ref().map(|_| read_crash(&run.stderr, &program.file_names));
    let crash = crash.unwrap_or_default();
    if usage.memory_bytes > limits.memory_bytes() || crash.is_out_of_memory {
        let cause = if crash.is_out_of_memory { "a full heap, under" } else { "over" };
        let detail = format!("{cause} the memory limit of {} MiB", limits.memory_mib);
        return Some(Outcome::new(Verdict::Mle, detail));
    }
    if let Some(limit) = usage.passed_output_limit {
        let detail = format!("over the output limit of {}", units::size(limit));
        return Some(Outcome::new(Verdict::Ole, detail));
    }
    if usage.seconds > limits.time_seconds {
        let mut detail = format!("over the time limit of {} s", limits.time_seconds);
        if usage.was_mostly_waiting() {
            let elapsed = units::time(usage.elapsed_seconds);
            let working = units::time(usage.processor_seconds);
            detail += &format!(" ({elapsed} elapsed, {working} of processor time)");
        }
        return Some(Outcome::new(Verdict::Tle, detail));
    }
    let ending = usage.failure.as_ref()?;
    if usage.was_killed {
        let detail = format!("something outside the judge killed it, so try again ({ending})");
        return Some(Outcome { was_killed: true, ..Outcome::new(Verdict::Re, detail) });
    }
    let at_place = crash.place.map(|place| format!(", at {place}")).unwrap_or_default();
    // The exception comes first, since a table may have room only for the start.
    let detail = match crash.cause {
        Some(cause) => format!("{cause}{at_place} ({ending})"),
        None => format!("{ending}{at_place}"),
    };
    Some(Outcome::new(Verdict::Re, detail))
}
