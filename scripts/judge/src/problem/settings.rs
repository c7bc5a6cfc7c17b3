//! `problem.toml`, and the flags that override it.

use crate::limits::{Limits, Positive};
use crate::project::{Mode, Project};
use crate::{files, terminal};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Problem {
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub judge: Option<String>,
    pub id: Option<String>,
    /// The name of its kit's binary.
    pub kit: Option<String>,
    pub limits: Limits,
}

impl Problem {
    /// The folders of `testcases/` that have a `problem.toml`.
    pub fn names(project: &Project) -> Result<Vec<String>> {
        let folder = project.testcases();
        let entries = folder.read_dir().with_context(|| files::cannot("read", &folder))?;
        let problems = entries.flatten().filter(|entry| entry.path().join("problem.toml").exists());
        let names = problems.map(|entry| entry.file_name().to_string_lossy().into_owned());
        Ok(names.sorted_by(|a, b| natord::compare(a, b)).collect())
    }

    pub fn load(project: &Project, name: &str) -> Result<Problem> {
        let names = Problem::names(project)?;
        if !names.iter().any(|known| known == name) {
            bail!(
                "there is no testcases/{name}/problem.toml; the problems are {}",
                names.join(", ")
            );
        }
        let path = project.testcases().join(name).join("problem.toml");
        let source = files::read_text(&path)?;
        let warn = |key: serde_ignored::Path| {
            terminal::warn(&format!(
                "{}: the key {key} is unknown, and has no effect",
                files::shown(&path)
            ))
        };
        let parsed = toml::Deserializer::parse(&source)
            .and_then(|toml| serde_ignored::deserialize(toml, warn));
        let problem = parsed.with_context(|| files::shown(&path))?;
        Ok(Problem { name: name.into(), ..problem })
    }

    /// The named problems, or all if none is named.
    pub fn select(project: &Project, named: &[String]) -> Result<Vec<Problem>> {
        let names = if named.is_empty() { Problem::names(project)? } else { named.to_vec() };
        names.iter().unique().map(|name| Problem::load(project, name)).collect()
    }

    pub fn is_on_aoj(&self) -> bool {
        self.judge.as_ref().is_some_and(|judge| judge.eq_ignore_ascii_case("aoj"))
    }
}

// The flags that test.sh and compare.sh share.
#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct Overrides {
    /// Take the cases from DIR/PROBLEM/ instead of testcases/PROBLEM/
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Instead of the limit in problem.toml
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<Positive>,
    /// Instead of the limit in problem.toml
    #[arg(long, value_name = "MIB")]
    pub memory_limit: Option<Positive>,
    /// Only test.sh has the flag.
    #[arg(skip)]
    pub debug: bool,
}

impl Overrides {
    pub fn folder(&self, project: &Project, problem: &Problem) -> PathBuf {
        project.cases_root(self.cases.as_deref()).join(&problem.name)
    }

    pub fn limits(&self, problem: &Problem) -> Limits {
        let usual = if self.debug { problem.limits.relaxed() } else { problem.limits };
        Limits {
            time_seconds: self.time_limit.unwrap_or(usual.time_seconds),
            memory_mib: self.memory_limit.unwrap_or(usual.memory_mib),
        }
    }

    pub fn mode(&self) -> Mode {
        if self.debug {
            Mode::Debug
        } else {
            Mode::Release
        }
    }
}
