//! A solution that is set against others.

use super::expectation;
use super::scorecard::Scorecard;
use crate::base::inputs::Inputs;
use crate::base::{encoding, files};
use crate::language::{self, BuiltSolution, CannotRun, Program, Recipe, Source};
use crate::problem::cases::Case;
use crate::problem::{Expectation, Mode, Problem, Submission};
use crate::run;
use crate::settings::Settings;
use anyhow::Result;
use std::path::{Path, PathBuf};

pub struct Entrant {
    pub solution: BuiltSolution,
    /// Its file or its folder. For the workspace's own solution, this is its main file.
    pub source: PathBuf,
    /// What the package says of it, if it is the jury's.
    pub submission: Option<Submission>,
}

/// A solution that this machine cannot run, so it has no verdict.
pub struct Skipped {
    pub path: PathBuf,
    /// What follows its name in a sentence.
    pub reason: String,
}

impl Skipped {
    /// The solution at `path`, whose build ended in `error`. Whatever befalls one file, the others
    /// are still judged, so only Ctrl-C stays an error.
    pub fn after(error: anyhow::Error, path: &Path) -> Result<Skipped> {
        run::ensure_not_interrupted()?;
        let reason = match error.downcast::<CannotRun>() {
            Ok(cannot_run) => cannot_run.reason,
            Err(fault) => format!("could not be built: {fault:#}"),
        };
        Ok(Skipped { path: path.into(), reason })
    }
}

impl Entrant {
    /// Anyone's solution to `problem`.
    pub fn of_file(problem: &Problem, path: &Path) -> Result<Entrant> {
        let solution = BuiltSolution::to_problem(problem, Some(path), Mode::Release)?;
        Ok(Entrant { solution, source: path.into(), submission: None })
    }

    /// The workspace's solution to `problem`, whose main file is `source`.
    pub fn of_workspace(problem: &Problem, source: &Path) -> Result<Entrant> {
        let solution = BuiltSolution::to_problem(problem, None, Mode::Release)?;
        Ok(Entrant { solution, source: source.into(), submission: None })
    }

    pub fn of_jury(problem: &Problem, submission: &Submission) -> Result<Entrant> {
        let recipe = Recipe::for_submission(problem, submission);
        let solution = BuiltSolution::of_file(&submission.path, &recipe)?;
        Ok(Entrant {
            solution,
            source: submission.path.clone(),
            submission: Some(submission.clone()),
        })
    }

    /// Whether `source` is no solution yet, since it is empty or is its template. Many teams
    /// start a round with an empty file for each problem.
    pub fn is_unwritten(source: &Path) -> bool {
        let Ok(text) = files::read_saved(source) else { return false };
        let template = Settings::near(source)
            .ok()
            .and_then(|it| language::template(it.languages.of(source)?).ok());
        text.trim_ascii().is_empty()
            || template.is_some_and(|it| text == encoding::normalise(encoding::decode(it)))
    }

    /// Its program, unless it does not compile.
    pub fn program(&self) -> Option<&Program> {
        self.solution.program.as_ref().ok()
    }

    /// The real paths of the headers, modules and other files of its author's that it uses.
    pub fn helpers(&self) -> &[PathBuf] {
        self.program().map_or(&[], |program| &program.helpers)
    }

    /// The one among `others` that it is only a part of. One that works alone is a solution too.
    pub fn user_among<'a>(
        &self,
        others: impl IntoIterator<Item = &'a Entrant>,
        scorecard: &Scorecard,
    ) -> Option<&'a Entrant> {
        let works_alone = scorecard.has_printed || scorecard.accepted_cases() > 0;
        let own = files::real(&self.source);
        others.into_iter().find(|other| !works_alone && other.helpers().contains(&own))
    }

    /// Notes the `inputs` that its runs might read, though its build does not tell of them.
    pub fn may_read(&mut self, inputs: &Inputs) {
        if let Ok(program) = &mut self.solution.program {
            program.inputs.merge(inputs);
        }
    }

    pub fn source_files(&self) -> Vec<PathBuf> {
        match self.source.is_dir() {
            true => Source::files_in(&self.source).unwrap_or_default(),
            false => vec![self.source.clone()],
        }
    }

    pub fn source_bytes(&self) -> u64 {
        self.source_files().iter().flat_map(|file| file.metadata()).map(|about| about.len()).sum()
    }

    /// Its name among the jury's submissions, as in `accepted/greedy.py`.
    pub fn name_in_package(&self) -> &str {
        self.submission.as_ref().map_or(&self.solution.name, |submission| &submission.name)
    }

    pub fn expectation(&self) -> Option<&Expectation> {
        self.submission.as_ref()?.expectation.as_ref()
    }

    pub fn is_accepted(&self) -> bool {
        self.submission.as_ref().is_some_and(Submission::is_accepted)
    }

    /// Whether it got the verdicts that the jury expects of it. There is no answer if nothing is
    /// expected of it, or if Ctrl-C came too early to tell.
    pub fn meets_expectation(&self, cases: &[Case], scorecard: &Scorecard) -> Option<bool> {
        let expectation = self.expectation().filter(|_| scorecard.is_decided())?;
        Some(expectation::is_met(expectation, cases, scorecard))
    }

    /// Whether its expectation can still be open after a few TLEs, so that all cases have to run.
    pub fn must_run_every_case(&self) -> bool {
        self.expectation().is_some_and(expectation::is_open_after_a_tle)
    }
}
