//! A problem's kit: the program that knows its rules. `testcases/README.md` has its commands.

use crate::base::limits::Limits;
use crate::base::trace::Trace;
use crate::base::verdict::Verdict;
use crate::base::{encoding, files, project};
use crate::judging::breach;
use crate::language::{BuiltSolution, Program, Recipe, RustOptions};
use crate::problem::Problem;
use crate::run::Runner;
use anyhow::{bail, Context, Result};
use std::cell::RefCell;
use std::ffi::OsString;
use std::path::Path;

pub struct Kit {
    name: String,
    program: Program,
    runner: RefCell<Runner>,
}

/// One dataset of an input, and the route through it.
#[derive(serde::Deserialize)]
#[serde(bound = "'de: 'static")]
pub struct Dataset {
    /// An input that has this dataset alone.
    pub input: Option<String>,
    #[serde(flatten)]
    pub trace: Trace,
}

impl Kit {
    /// Builds the problem's kit, if it has one. That is in the problem's folder, or else is the
    /// workspace's binary of its name.
    pub fn build(problem: &Problem) -> Result<Option<Kit>> {
        let Some(name) = problem.kit.clone() else { return Ok(None) };
        let rust = RustOptions { is_a_kit: true, ..RustOptions::default() };
        let recipe = Recipe { rust, ..Recipe::default() };
        let main_file = problem.folder.join("kit/src/main.rs");
        let built = match main_file.exists() || project::root().is_none() {
            true => BuiltSolution::of_file(&main_file, &recipe)?,
            false => BuiltSolution::of_workspace(&name, &recipe)?,
        };
        let program = built.required()?;
        Ok(Some(Kit { name, program, runner: Runner::start()?.into() }))
    }

    pub fn generate(&self, seed: u64, size: u64) -> Result<Vec<u8>> {
        self.call(&["generate", &seed.to_string(), &size.to_string()], None)
    }

    /// One of the heaviest legal inputs. A kit that has no such command gives one of full size.
    pub fn heaviest(&self, seed: u64) -> Result<Vec<u8>> {
        match self.call(&["heaviest", &seed.to_string()], None) {
            Err(error) if error.is::<Refusal>() => self.generate(seed, 100),
            other => other,
        }
    }

    pub fn answer(&self, input: &Path) -> Result<Vec<u8>> {
        self.call(&["answer"], Some(input)).map(encoding::normalise)
    }

    /// Inputs that are like this one and a little smaller.
    pub fn smaller(&self, input: &Path) -> Result<Vec<String>> {
        json_lines(&self.call(&["smaller"], Some(input))?)
    }

    /// The routes through `input`, one for each dataset.
    pub fn traces(&self, input: &Path) -> Result<Vec<Trace>> {
        Ok(self.datasets(input)?.into_iter().map(|dataset| dataset.trace).collect())
    }

    pub fn datasets(&self, input: &Path) -> Result<Vec<Dataset>> {
        // A trace borrows from the reply, and a run draws only a few.
        json_lines(self.call(&["trace"], Some(input))?.leak())
    }

    /// What the kit prints. It runs under the limits of any generator.
    fn call(&self, arguments: &[&str], input: Option<&Path>) -> Result<Vec<u8>> {
        let arguments: Vec<_> = arguments.iter().map(OsString::from).collect();
        let job = self.program.job(&arguments, Limits::GENEROUS)?;
        let mut runner = self.runner.borrow_mut();
        let stdin = match input {
            None => "/dev/null".into(),
            Some(file) if file.is_file() && !file.starts_with("/dev") => file.into(),
            // The launcher cannot open what the judge has as /dev/stdin or as another pipe.
            Some(pipe) => {
                let copy = runner.scratch_file("piped.in");
                files::write(&copy, &files::read(pipe)?)?;
                copy
            }
        };
        let run = runner.run(job, &stdin)?;
        runner.ensure_room()?;
        let Some(failure) = breach(&run, &self.program, Limits::GENEROUS) else {
            return Ok(run.output);
        };
        if failure.verdict != Verdict::Re {
            bail!("the kit {} is {}", self.name, failure.detail);
        }
        let place = input.map_or(self.name.clone(), files::shown);
        let cause = run.stderr.trim_start_matches("error: ");
        bail!(Refusal(format!(
            "{place}: {}",
            if cause.is_empty() { &failure.detail } else { cause }
        )))
    }
}

/// The error of a kit that ended by itself, as it does for a bad input or an unknown command.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Refusal(String);

fn json_lines<'a, T: serde::Deserialize<'a>>(text: &'a [u8]) -> Result<Vec<T>> {
    let values = serde_json::Deserializer::from_slice(text).into_iter();
    values.collect::<Result<_, _>>().context("the kit's reply is not what the judge expects")
}
