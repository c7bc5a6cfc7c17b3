//! Builds a bundle as its online judge would,  and judges it.
//!
//! `findings` leads a compiler's errors back from the bundle to the source. `explain` uses that to
//! say why a bundle does not compile, and `other_compilers` to warn of what the judge may refuse.

mod explain;
mod findings;
mod other_compilers;

pub use explain::DoesNotCompile;

use crate::base::fingerprint::Fingerprint;
use crate::base::{files, terminal, Rejected};
use crate::bundle::read::entry::Entry;
use crate::cache::Store;
use crate::commands::trial::Trial;
use crate::language::{rust, BuiltSolution, Program, Recipe, RustOptions};
use crate::problem::{Overrides, Problem};
use crate::settings::online_judge::OnlineJudge;
use anyhow::{bail, Result};
use std::path::PathBuf;

/// The note for a bundle whose problem is not known.
pub const NOT_JUDGED: &str =
    "the bundle compiles, but was not judged. Name its cases with --problem";

pub struct Verifier<'a> {
    pub entry: &'a Entry,
    /// How the source is built when it is judged.
    pub recipe_for_source: &'a Recipe,
    pub online_judge: &'a OnlineJudge,
    /// The editions that the judge may build the bundle in, in the order in which they are tried.
    pub editions: &'a [String],
}

pub struct BuiltBundle {
    solution: BuiltSolution,
    pub edition: String,
}

impl Verifier<'_> {
    /// Builds `bundle` in the first edition that takes it. If none does, the error is a
    /// [`DoesNotCompile`].
    pub fn build(&self, bundle: &str) -> Result<BuiltBundle> {
        let file = self.save(bundle)?;
        let solution = BuiltSolution::of_file(&file, &self.recipe(self.editions))?;
        let edition = match &solution.program {
            Ok(program) => edition_of(program),
            Err(error) => bail!(DoesNotCompile { file, complaint: error.message.clone() }),
        };
        Ok(BuiltBundle { solution, edition })
    }

    pub fn judge(
        &self,
        BuiltBundle { solution, .. }: &BuiltBundle,
        problem: Option<&Problem>,
        overrides: &Overrides,
    ) -> Result<()> {
        let Some(problem) = problem else {
            terminal::notice(NOT_JUDGED);
            return Ok(());
        };
        // From the source, a replay would build for the problem's judge, which may be another.
        let file = solution.program.as_ref().ok().and_then(Program::executable);
        let trial = Trial { problem, solution, file, overrides, is_a_replay: false };
        match trial.before_submitting()? {
            Some(report) => bail!(Rejected(format!(
                "the bundle fails its cases, so nothing was written:\n{report}"
            ))),
            None => Ok(()),
        }
    }

    /// How the judge builds a submission, in one of `editions`.
    fn recipe(&self, editions: &[String]) -> Recipe {
        let rust = RustOptions { editions: editions.to_vec(), ..RustOptions::default() };
        Recipe { rust, is_alone: true, ..self.recipe_for_source.clone() }
    }

    /// Writes `bundle` to a file, and gives its path. The file stays for a while, so that a message
    /// can lead to it.
    fn save(&self, bundle: &str) -> Result<PathBuf> {
        let file = Store::open("bundle").entry(Fingerprint::of(bundle)).join("main.rs");
        files::write(&file, bundle.as_bytes())?;
        Ok(file)
    }
}

fn edition_of(program: &Program) -> String {
    rust::editions::of_standard(&program.standard).unwrap_or_default().into()
}
