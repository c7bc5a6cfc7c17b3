//! The submissions that come with a package.

use super::entrant::Entrant;
use super::kept::KeptScorecards;
use super::race::{Laps, Stop};
use super::scorecard::Scorecard;
use crate::base::{files, terminal};
use crate::language::{older_dialect, CannotRun};
use crate::problem::{Problem, Submission};
use rayon::prelude::*;

use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;

/// Builds the `wanted` submissions side by side. A note names each that cannot run here.
pub fn build(problem: &Problem, wanted: impl Fn(&Submission) -> bool) -> Result<Vec<Entrant>> {
    let submissions = problem.submissions.iter().filter(|it| wanted(it)).collect_vec();
    let built = submissions
        .par_iter()
        .with_max_len(1)
        .map(|submission| build_one(problem, submission))
        .collect::<Vec<_>>();
    built.into_iter().flatten_ok().collect()
}

/// Builds one submission. Real packages hold stray binaries and languages that are too old or not
/// installed. Such a submission gets a note, and no verdict.
pub fn build_one(problem: &Problem, submission: &Submission) -> Result<Option<Entrant>> {
    let reason = match why_it_is_skipped(problem, submission)? {
        Some(reason) => reason,
        None => match Entrant::of_jury(problem, submission) {
            Ok(entrant) => return Ok(Some(entrant)),
            Err(error) => error.downcast::<CannotRun>()?.reason,
        },
    };
    terminal::notice_about([files::shown(&submission.path)], &format!("is skipped: it {reason}"));
    Ok(None)
}

/// The accepted submission in `jury` that passes here, and whose slowest case is quickest.
pub fn fastest_accepted(
    jury: Vec<Entrant>,
    kept: &KeptScorecards,
    laps: Laps,
) -> Result<Option<(Entrant, Scorecard)>> {
    let mut candidates = jury.into_iter().filter(Entrant::is_accepted).collect_vec();
    // Compiled ones are likely to win. With them first, most others need only one case.
    candidates.sort_by_key(|entrant| entrant.program().is_some_and(|it| it.interpreter.is_some()));
    let mut best: Option<(Entrant, Scorecard)> = None;
    for candidate in candidates {
        let time_to_beat = best.as_ref().map(|(_, scorecard)| scorecard.slowest_seconds());
        let stop = match time_to_beat {
            Some(seconds) => {
                Stop::AtFailureOrSlowerThan(Duration::from_micros((seconds * 1e6) as u64))
            }
            None => Stop::AtFirstFailure,
        };
        let scorecard = kept.get_or_run(&[&candidate], laps, stop)?.remove(0);
        let is_faster = time_to_beat.is_none_or(|seconds| scorecard.slowest_seconds() < seconds);
        if scorecard.is_solved() && is_faster {
            best = Some((candidate, scorecard));
        }
    }
    Ok(best)
}

fn why_it_is_skipped(problem: &Problem, submission: &Submission) -> Result<Option<String>> {
    let path = &submission.path;
    if !path.exists() {
        return Ok(Some("is missing".into()));
    }
    if path.is_dir() || submission.language.is_some() {
        return Ok(None);
    }
    Ok(match problem.settings.languages.of(path) {
        Some(language) => older_dialect(language, path).map(|dialect| format!("is {dialect}")),
        // An executable in a package was built by somebody else, so it is never run.
        None => Some("is in no known language".into()),
    })
}
