//! What is asked of the bundler, whom the bundle is for, and what comes back.

use crate::base::fingerprint::Fingerprint;
use crate::base::{files, terminal, Rejected};
use crate::cache::Store;
use crate::commands::trial::Trial;
use crate::language::{BuiltSolution, Recipe, Source};
use crate::problem::{Overrides, Problem};
use crate::settings::online_judge::{OnlineJudge, AOJ};
use crate::settings::Settings;
use anyhow::{bail, ensure, Context, Result};
use std::fmt;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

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
    /// Its profile, or else what is assumed of a judge that has none.
    pub judge: OnlineJudge,
    /// Where to submit, in words.
    pub destination: String,
    /// The size limit in KiB that the problem's package states, if it states one.
    packages_limit: Option<f64>,
}

impl Request<'_> {
    /// Judges a built bundle on the cases of `problem`, and gives the report of a failure. `file`
    /// is what the command that replays that is to run.
    pub fn judge(
        &self,
        solution: &BuiltSolution,
        problem: Option<&Problem>,
        file: Option<&Path>,
    ) -> Result<Option<String>> {
        let Some(problem) = problem else {
            terminal::notice(
                "the bundle compiles, but was not judged. Name its cases with --problem",
            );
            return Ok(None);
        };
        Trial { problem, solution, file, overrides: self.overrides, is_a_replay: false }
            .before_submitting()
    }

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
        let packages_limit = problem.and_then(|problem| problem.source_rules.size_limit_kib);
        if let (None, Some(problem)) = (name, problem) {
            let known = problem.profile.as_ref().map(|profile| profile.judge.clone());
            let judge = known.unwrap_or_else(OnlineJudge::unknown);
            return Ok(Recipient {
                judge,
                destination: problem.online_place.destination(),
                packages_limit,
            });
        }
        let teams = settings.judge.as_ref().map(|judge| &*judge.name);
        let judge = settings.online_judges.named(name.or(teams).unwrap_or(AOJ))?.clone();
        let online_place = problem.map(|problem| problem.online_place.clone()).unwrap_or_default();
        Ok(Recipient { destination: online_place.destination_on(&judge), judge, packages_limit })
    }

    pub fn most_bytes(&self) -> usize {
        let judges = self.judge.size_limit_kib * 1024;
        self.packages_limit.map_or(judges, |kib| (kib * 1024.0) as usize)
    }

    /// Fails if `text` is over a limit that is known, and warns if the limit is only assumed.
    pub fn check_size(&self, text: &str, purpose: Purpose) -> Result<()> {
        if text.len() <= self.most_bytes() {
            return Ok(());
        }
        let (size, limit) = (kib(text.len()), kib(self.most_bytes()));
        let excess = format!("the bundle takes {size}, which is over the limit of {limit}");
        let refusal = format!("{excess}, so nothing was {purpose}");
        ensure!(self.packages_limit.is_none(), Rejected(format!("{refusal}. The package sets it")));
        let judge = &self.judge;
        if judge.size_limit_is_known {
            let advice = judge.how_to_set("size_limit_kib", &text.len().div_ceil(1024).to_string());
            bail!(Rejected(format!("{refusal}. If {} takes that much, {advice}", judge.title)));
        }
        terminal::warn(&format!("{excess} that {} is assumed to have", judge.title));
        Ok(())
    }
}

/// Writes `text` in an empty folder, under the name that the recipe's judge gives to `source`.
pub fn lone_copy(source: &Source, recipe: &Recipe, text: &[u8]) -> Result<(TempDir, PathBuf)> {
    let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
    let name = match recipe.online_judge.as_ref().and_then(|judge| judge.file_stem.as_ref()) {
        Some(stem) => format!("{stem}.{}", files::extension(source.main())),
        None => files::name(source.main()),
    };
    let file = folder.path().join(name);
    files::write(&file, text).map(|()| (folder, file))
}

/// Writes `text` to a file that stays for a while, so that a message can lead to it.
pub fn save_in_cache(file_name: &str, text: &str) -> Result<PathBuf> {
    let file = Store::open("bundle").entry(Fingerprint::of(text)).join(file_name);
    files::write(&file, text.as_bytes()).map(|()| file)
}

pub fn kib(bytes: usize) -> String {
    format!("{:.1} KiB", bytes as f64 / 1024.0)
}
