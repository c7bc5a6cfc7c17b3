//! The test of a checker whose protocol is only assumed.
//!
//! One that speaks another protocol ends with status 0 whatever it finds, so every output would be
//! AC.

use super::checks::BuiltChecks;
use super::given::CheckerFiles;
use crate::base::files;
use crate::base::limits::Limits;
use crate::run::Runner;
use anyhow::{ensure, Result};
use std::sync::atomic::Ordering;

const NONSENSE: &[u8] = b"-987654321 ?nonsense? -987654321\n";

/// Fails if the program that decides accepts nonsense for the `given` case. It is tried only once.
pub fn ensure_nonsense_fails(
    checks: &BuiltChecks,
    runner: &mut Runner,
    given: &CheckerFiles,
    limits: Limits,
) -> Result<()> {
    let deciding = checks.checkers.first().or(checks.interactor.as_ref());
    let is_untried = !checks.is_protocol_trusted.load(Ordering::Relaxed);
    let Some(checker) = deciding.filter(|_| is_untried) else { return Ok(()) };
    // Where nothing is expected, a right checker may read nothing either.
    if !checker.is_interactor && files::read_start(&given.answer)?.trim_ascii().is_empty() {
        return Ok(());
    }
    let replies = runner.scratch_file("nonsense");
    files::write(&replies, NONSENSE)?;
    files::write(&given.output, NONSENSE)?;
    let run = runner.run(checker.job(given, &[], limits)?, &replies)?;

    // One of testlib's may well only record what it hears, so an interactor has to give itself
    // away.
    let may_be_right = checker.is_interactor
        && !matches!(run.stderr.split_whitespace().next(), Some("AC" | "WA" | "OK"));
    ensure!(
        may_be_right || !checker.ruling(&run, &given.feedback).is_accepted(),
        "{} accepts nonsense when it is called as testlib's are, so it may speak another protocol. \
         Say which with --protocol, or with `protocol` under [checker]: testlib, icpc, tcframe or cms",
        files::shown(&checker.program.main_file)
    );
    checks.is_protocol_trusted.store(true, Ordering::Relaxed);
    given.clear_feedback()
}
