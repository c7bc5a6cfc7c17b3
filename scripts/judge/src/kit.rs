//! A problem's kit: the program that knows its rules. `testcases/README.md` has its commands.

use crate::problem::Problem;
use crate::project::Project;
use crate::{report, text};
use anyhow::{anyhow, ensure, Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Kit(PathBuf);

#[derive(Deserialize)]
pub struct Trace {
    pub answer: String,
    pub rows: Vec<String>,
    pub deciding_face: String,
    colours: Vec<(char, u32)>,
    pub solved: bool,
    pub route: Vec<Step>,
    pub reached: Vec<(usize, usize)>,
}

#[derive(Deserialize)]
pub struct Step {
    pub row: usize,
    pub column: usize,
    pub face: char,
    pub stop: bool,
}

impl Trace {
    /// Red, green and blue, if the kit gives the character a colour.
    pub fn colour(&self, symbol: char) -> Option<[u8; 3]> {
        let [_, rgb @ ..] = self.colours.iter().find(|entry| entry.0 == symbol)?.1.to_be_bytes();
        Some(rgb)
    }
}

impl Step {
    /// N, E, S or W.
    pub fn direction_to(&self, next: &Step) -> char {
        use std::cmp::Ordering::{Greater, Less};
        match (next.row.cmp(&self.row), next.column.cmp(&self.column)) {
            (Less, _) => 'N',
            (Greater, _) => 'S',
            (_, Greater) => 'E',
            _ => 'W',
        }
    }
}

impl Kit {
    pub fn build(project: &Project, problem: &Problem) -> Result<Option<Kit>> {
        let Some(name) = &problem.kit else { return Ok(None) };
        let built = project.executable(name)?;
        Ok(Some(Kit(built.map_err(|complaint| anyhow!(report::compile_error(name, &complaint)))?)))
    }

    pub fn generate(&self, seed: u64, size: u64) -> Result<Vec<u8>> {
        self.call(&["generate", &seed.to_string(), &size.to_string()], None)
    }

    pub fn answer(&self, input: &Path) -> Result<Vec<u8>> {
        self.call(&["answer"], Some(input)).map(text::normalise)
    }

    pub fn smaller(&self, input: &Path) -> Result<Vec<String>> {
        json_lines(&self.call(&["smaller"], Some(input))?)
    }

    /// One for each dataset.
    pub fn traces(&self, input: &Path) -> Result<Vec<Trace>> {
        json_lines(&self.call(&["trace"], Some(input))?)
    }

    fn call(&self, arguments: &[&str], input: Option<&Path>) -> Result<Vec<u8>> {
        let open = |path| std::fs::File::open(path).with_context(|| text::cannot("read", path));
        let stdin = input.map(open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        let output = Command::new(&self.0).args(arguments).stdin(stdin).output()?;
        let cause = String::from_utf8_lossy(&output.stderr);
        let place = text::path(input.unwrap_or(&self.0));
        ensure!(output.status.success(), "{place}: {}", cause.trim_start_matches("error: "));
        Ok(output.stdout)
    }
}

fn json_lines<T: serde::de::DeserializeOwned>(text: &[u8]) -> Result<Vec<T>> {
    let values = serde_json::Deserializer::from_slice(text).into_iter();
    values.collect::<Result<_, _>>().context("the kit's reply is not what the judge expects")
}
