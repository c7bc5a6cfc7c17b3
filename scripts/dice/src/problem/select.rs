//! From what the caller typed to a problem.

use super::description::Problem;
use super::{contest, formats, zipped};
use crate::base::{files, shell, Checkout};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

impl Problem {
    /// The folders of `testcases/` that have a `problem.toml`.
    pub fn names(checkout: &Checkout) -> Result<Vec<String>> {
        let folders = files::entries(&checkout.testcases())?.into_iter();
        let problems = folders.filter(|folder| folder.join("problem.toml").exists());
        Ok(problems.map(|folder| files::name(&folder)).collect())
    }

    /// Reads the problem that `argument` names: one in `testcases/`, or any folder if it has a
    /// slash or is `.`.
    pub fn load(checkout: &Checkout, argument: &str, cases_root: Option<&Path>) -> Result<Problem> {
        let place = locate(checkout, argument)?;
        let is_zipped = zipped::is_at(&place);
        let folder = if is_zipped { zipped::unpacked(checkout, &place)? } else { place.clone() };
        if let Some(example) = contest::a_problem_inside(&folder)? {
            bail!(
                "{} holds whole problems. Name one, such as {}, or judge them all with {} {}",
                files::shown(&folder),
                files::shown(&example),
                checkout.script("contest.sh"),
                shell::word(argument),
            );
        }
        let name = match is_path(argument) {
            true if is_zipped => files::stem(&place),
            true => files::name(&folder.canonicalize()?),
            false => argument.into(),
        };
        let mut problem = Problem {
            title: name.clone(),
            name,
            argument: argument.into(),
            folder,
            cases_root: cases_root.map(PathBuf::from),
            ..Problem::default()
        };
        let contests_seconds = contest::seconds_for(&place);
        formats::read(checkout, &mut problem, contests_seconds)?;
        problem.take_own_profile(checkout)?;
        Ok(problem)
    }

    /// The named problems, or all in `testcases/` if none is named.
    pub fn select(
        checkout: &Checkout,
        named: &[String],
        cases_root: Option<&Path>,
    ) -> Result<Vec<Problem>> {
        let names = if named.is_empty() { Problem::names(checkout)? } else { named.to_vec() };
        names.iter().unique().map(|name| Problem::load(checkout, name, cases_root)).collect()
    }
}

fn is_path(argument: &str) -> bool {
    argument.contains('/') || [".", ".."].contains(&argument)
}

fn locate(checkout: &Checkout, argument: &str) -> Result<PathBuf> {
    let folder = Path::new(argument);
    if is_path(argument) {
        let about = folder.metadata().with_context(|| files::cannot("read", folder))?;
        ensure!(
            about.is_dir() || zipped::is_at(folder),
            "{} is not a folder, so it is no problem",
            files::shown(folder)
        );
        return Ok(folder.into());
    }
    let names = Problem::names(checkout)?;
    if names.iter().any(|known| known == argument) {
        return Ok(checkout.testcases().join(argument));
    }
    let missing = format!("there is no testcases/{argument}/problem.toml");
    if folder.is_dir() && contest::a_problem_inside(folder)?.is_some() {
        let command = format!("{} {}", checkout.script("contest.sh"), shell::word(argument));
        bail!("{missing}. The folder {argument} holds whole problems; judge them with {command}");
    }
    ensure!(!folder.is_dir(), "{missing}. A path needs a slash, so the folder is ./{argument}");
    bail!("{missing}; the problems there are {}", names.join(", "))
}
