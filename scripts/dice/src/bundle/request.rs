//! What is asked of the bundler, whom the bundle is for, and what comes back.

use crate::base::files;
use crate::problem::{Overrides, Problem};
use crate::settings::online_judge::{OnlineJudge, AOJ};
use crate::settings::Settings;
use anyhow::{ensure, Result};
use std::fmt;
use std::path::Path;

/// A solution to bundle, and how far to check the bundle.
pub struct Request<'a> {
    /// A source file in any language, or the name of a binary or an example of the workspace.
    pub solution: &'a Path,
    /// The problem whose cases the bundle is run on. For a binary or an example, the default is
    /// the one of the same name.
    pub problem: Option<&'a Problem>,
    /// The caller's flags for limits and checkers, and the judge that the bundle is for.
    pub overrides: &'a Overrides,
    /// Whether the bundle is built and judged before it is given out.
    pub verifies: bool,
    /// Where the bundle will be saved, which must be none of its sources.
    pub output: Option<&'a Path>,
    pub purpose: Purpose,
}

/// What the caller will do with a bundle. It is shown as the end of "nothing was ...".
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Write,
    Send,
}

impl fmt::Display for Purpose {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Purpose::Write => "written",
            Purpose::Send => "sent",
        })
    }
}

/// The one file to submit.
pub struct Bundle {
    pub text: String,
    pub file_name: String,
    /// AOJ's name for its language, if that is known.
    pub language_on_aoj: Option<String>,
    /// Where to submit it, in words.
    pub destination: String,
}

/// The online judge that a bundle is made for.
pub struct Recipient {
    /// Its entry in the table of judges, if it has one.
    pub known: Option<OnlineJudge>,
    /// Where to submit, in words.
    pub destination: String,
}

impl Request<'_> {
    /// Fails if the bundle would be saved over one of its `sources`.
    pub fn protect<'a>(&self, mut sources: impl Iterator<Item = &'a Path>) -> Result<()> {
        let Some(output) = self.output.filter(|output| output.exists()) else { return Ok(()) };
        ensure!(
            !sources.any(|source| files::are_same(source, output)),
            "-o would overwrite the source {}. Name another file",
            files::shown(output)
        );
        Ok(())
    }
}

impl Recipient {
    /// The judge that `--judge` names, or else the one whose profile the problem is judged by. With
    /// neither that flag nor a problem it is the team's, or else AOJ.
    pub fn find(
        settings: &Settings,
        overrides: &Overrides,
        problem: Option<&Problem>,
    ) -> Result<Recipient> {
        let name = overrides.judge.as_deref();
        if let (None, Some(problem)) = (name, problem) {
            let known = problem.profile.as_ref().map(|profile| profile.judge.clone());
            return Ok(Recipient { known, destination: problem.online_place.destination() });
        }
        let teams = settings.judge.as_ref().map(|judge| &*judge.name);
        let known = settings.online_judges.named(name.or(teams).unwrap_or(AOJ))?.clone();
        let online_place = problem.map(|problem| problem.online_place.clone()).unwrap_or_default();
        Ok(Recipient { destination: online_place.destination_on(&known), known: Some(known) })
    }

    /// The judge's entry, or else what is assumed of a judge that the table lacks.
    pub fn online_judge(&self) -> OnlineJudge {
        self.known.clone().unwrap_or_else(OnlineJudge::unknown)
    }
}

pub fn kib(bytes: usize) -> String {
    format!("{:.1} KiB", bytes as f64 / 1024.0)
}
