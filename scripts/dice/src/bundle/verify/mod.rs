//! Builds a bundle as its online judge would.
//!
//! `findings` leads a compiler's errors back from the bundle to the source. `explain` uses that to
//! say why a bundle does not compile, and `other_compilers` to warn of what the judge may refuse.

mod explain;
mod findings;
mod other_compilers;

pub use explain::DoesNotCompile;

use super::request::save_in_cache;
use crate::bundle::read::entry::Entry;
use crate::language::{rust, BuiltSolution, Program, Recipe, RustOptions};
use crate::settings::online_judge::OnlineJudge;
use anyhow::{bail, Result};

pub const FILE_NAME: &str = "main.rs";

pub struct Verifier<'a> {
    pub entry: &'a Entry,
    /// How the source is built when it is judged.
    pub recipe_for_source: &'a Recipe,
    pub online_judge: &'a OnlineJudge,
    /// The editions that the judge may build the bundle in, in the order in which they are tried.
    pub editions: &'a [String],
}

pub struct BuiltBundle {
    pub solution: BuiltSolution,
    pub edition: String,
}

impl Verifier<'_> {
    /// Builds `bundle` in the first edition that takes it. If none does, the error is a
    /// [`DoesNotCompile`].
    pub fn build(&self, bundle: &str) -> Result<BuiltBundle> {
        let file = save_in_cache(FILE_NAME, bundle)?;
        let solution = BuiltSolution::of_file(&file, &self.recipe(self.editions))?;
        let edition = match &solution.program {
            Ok(program) => edition_of(program),
            Err(error) => bail!(DoesNotCompile { file, complaint: error.message.clone() }),
        };
        Ok(BuiltBundle { solution, edition })
    }

    /// How the judge builds a submission, in one of `editions`.
    fn recipe(&self, editions: &[String]) -> Recipe {
        let rust = RustOptions { editions: editions.to_vec(), ..RustOptions::default() };
        Recipe { rust, is_alone: true, ..self.recipe_for_source.clone() }
    }
}

fn edition_of(program: &Program) -> String {
    rust::editions::of_standard(&program.standard).unwrap_or_default().into()
}
