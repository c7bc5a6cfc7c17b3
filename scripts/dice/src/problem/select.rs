//! From what the caller typed to a problem.

use super::description::Problem;
use super::{contest, formats, zipped};
use crate::base::{files, project, shell};
use crate::settings::Settings;
use anyhow::{bail, ensure, Context, Result};

use std::path::{Path, PathBuf};

impl Problem {
    /// The folders of `testcases/` that have a `problem.toml`.
    pub fn names() -> Result<Vec<String>> {
        let Some(testcases) = project::testcases() else { return Ok(Vec::new()) };
        let folders = files::entries(&testcases)?.into_iter();
        let problems = folders.filter(|folder| folder.join("problem.toml").exists());
        Ok(problems.map(|folder| files::name(&folder)).collect())
    }

    /// What stands in for the problem of a `solution` that has none.
    pub fn unnamed(solution: &Path) -> Result<Problem> {
        let mut problem = Problem { settings: Settings::near(solution)?, ..Problem::default() };
        problem.take_own_profile();
        Ok(problem)
    }

    /// Reads the problem that `argument` names: one in `testcases/`, or any folder if it has a
    /// slash or is `.`. It is judged under the settings of the `solution`, if there is just one.
    pub fn load(
        argument: &str,
        solution: Option<&Path>,
        cases_root: Option<&Path>,
    ) -> Result<Problem> {
        let place = locate(argument)?;
        let is_zipped = zipped::is_at(&place);
        let folder = if is_zipped { zipped::unpacked(&place)? } else { place.clone() };
        if let Some(example) = contest::a_problem_inside(&folder)? {
            bail!(
                "{} holds whole problems. Name one, such as {}, or judge them all with {} {}",
                files::shown(&folder),
                files::shown(&example),
                crate::base::project::command("contest"),
                shell::word(argument),
            );
        }
        let name = if is_zipped {
            files::stem(&place)
        } else if Problem::names()?.contains(&argument.into()) {
            argument.into()
        } else {
            files::name(&folder.canonicalize()?)
        };
        let mut problem = Problem {
            title: name.clone(),
            name,
            argument: argument.into(),
            folder,
            settings: Settings::near(solution.unwrap_or(&place))?,
            cases_root: cases_root.map(PathBuf::from),
            ..Problem::default()
        };
        let contests_seconds = contest::seconds_for(&place);
        formats::read(&mut problem, contests_seconds)?;
        problem.take_own_profile();
        Ok(problem)
    }
}

fn is_path(argument: &str) -> bool {
    argument.contains('/') || [".", ".."].contains(&argument)
}

fn locate(argument: &str) -> Result<PathBuf> {
    let folder = Path::new(argument);
    // Only the scripts have problems that go by their names.
    let testcases = project::testcases().filter(|_| !is_path(argument));
    let Some(testcases) = testcases else {
        let about = folder.metadata().with_context(|| files::cannot("read", folder))?;
        ensure!(
            about.is_dir() || zipped::is_at(folder),
            "{} is not a folder, so it is no problem",
            files::shown(folder)
        );
        return Ok(folder.into());
    };
    let names = Problem::names()?;
    if names.iter().any(|known| known == argument) {
        return Ok(testcases.join(argument));
    }
    let missing = format!("there is no testcases/{argument}/problem.toml");
    if folder.is_dir() && contest::a_problem_inside(folder)?.is_some() {
        let command =
            format!("{} {}", crate::base::project::command("contest"), shell::word(argument));
        bail!("{missing}. The folder {argument} holds whole problems; judge them with {command}");
    }
    ensure!(!folder.is_dir(), "{missing}. A path needs a slash, so the folder is ./{argument}");
    bail!("{missing}; the problems there are {}", names.join(", "))
}
