//! A problem's kit: the program that knows its rules. `testcases/README.md` has its commands.

use crate::base::limits::Limits;
use crate::base::{encoding, files, Checkout};
use crate::language::{BuiltSolution, Program, Recipe};
use crate::problem::Problem;
use anyhow::{ensure, Context, Result};
use kit_trace::Trace;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Kit {
    name: String,
    program: Program,
}

impl Kit {
    /// There is none if the problem has no kit.
    pub fn build(checkout: &Checkout, problem: &Problem) -> Result<Option<Kit>> {
        let Some(name) = problem.kit.clone() else { return Ok(None) };
        let program =
            BuiltSolution::of_workspace(checkout, &name, &Recipe::default())?.required()?;
        Ok(Some(Kit { name, program }))
    }

    pub fn generate(&self, seed: u64, size: u64) -> Result<Vec<u8>> {
        self.call(&["generate", &seed.to_string(), &size.to_string()], None)
    }

    /// One of the heaviest legal inputs. A kit that has no such command gives one of full size.
    pub fn heaviest(&self, seed: u64) -> Result<Vec<u8>> {
        self.call(&["heaviest", &seed.to_string()], None).or_else(|_| self.generate(seed, 100))
    }

    pub fn answer(&self, input: &Path) -> Result<Vec<u8>> {
        self.call(&["answer"], Some(input)).map(encoding::normalise)
    }

    /// Inputs that are like this one and a little smaller.
    pub fn smaller(&self, input: &Path) -> Result<Vec<String>> {
        json_lines(&self.call(&["smaller"], Some(input))?)
    }

    /// One for each dataset.
    pub fn traces(&self, input: &Path) -> Result<Vec<Trace>> {
        // A trace borrows from the reply, and a run draws only a few.
        json_lines(self.call(&["trace"], Some(input))?.leak())
    }

    fn call(&self, arguments: &[&str], input: Option<&Path>) -> Result<Vec<u8>> {
        let open = |path| std::fs::File::open(path).with_context(|| files::cannot("read", path));
        let stdin = input.map(open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        let binary = self.program.job(&[], Limits::GENEROUS).command.remove(0);
        let output = Command::new(binary).args(arguments).stdin(stdin).output()?;
        let cause = String::from_utf8_lossy(&output.stderr);
        let place = input.map_or(self.name.clone(), files::shown);
        ensure!(output.status.success(), "{place}: {}", cause.trim_start_matches("error: "));
        Ok(output.stdout)
    }
}

fn json_lines<'a, T: serde::Deserialize<'a>>(text: &'a [u8]) -> Result<Vec<T>> {
    let values = serde_json::Deserializer::from_slice(text).into_iter();
    values.collect::<Result<_, _>>().context("the kit's reply is not what the judge expects")
}
