//! From what the caller typed to a problem.

use super::description::Problem;
use super::online_place::OnlinePlace;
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

    /// The problem that has just the cases which were saved under the name of `source`, if any.
    pub fn of_source(source: &Path) -> Result<Problem> {
        let problem = Problem {
            name: files::stem(source),
            argument: Problem::argument_for(source),
            folder: files::folder_of(source),
            edited_source: Some(source.into()),
            settings: Settings::near(source)?,
            ..Problem::default()
        };
        problem.read(None)
    }

    /// Reads the problem that `argument` names: a folder, a zip file, a source with cases of its
    /// own, or for the scripts one in `testcases/`. It is judged under the settings of the
    /// `solution`, if there is just one.
    pub fn load(
        argument: &str,
        solution: Option<&Path>,
        cases_root: Option<&Path>,
    ) -> Result<Problem> {
        if formats::has_editors_cases(argument.as_ref()) {
            return Problem::of_source(argument.as_ref());
        }
        let place = place_of(argument)?;
        let is_zipped = zipped::is_at(&place);
        let folder = if is_zipped { zipped::unpacked(&place)? } else { place.clone() };
        if let Some(example) = contest::a_problem_inside(&folder) {
            bail!(
                "{} holds whole problems. Name one, such as {}, or judge them all with {} {}",
                files::shown(&folder),
                files::shown(&example),
                project::command("contest"),
                shell::word(argument),
            );
        }
        let problem = Problem {
            name: match Problem::names()?.contains(&argument.into()) {
                true => argument.into(),
                false if is_zipped => files::stem(&place),
                false => files::name(&files::real(&folder)),
            },
            argument: argument.into(),
            folder,
            settings: Settings::near(solution.unwrap_or(&place))?,
            cases_root: cases_root.map(PathBuf::from),
            ..Problem::default()
        };
        problem.read(contest::listing_of(&place))
    }

    /// What the caller would type for the problem at `place`.
    pub fn argument_for(place: &Path) -> String {
        let is_in = |testcases: PathBuf| files::are_same(&testcases, &files::folder_of(place));
        if project::testcases().is_some_and(is_in) && place.join("problem.toml").exists() {
            return files::name(place);
        }
        let here = std::env::current_dir().unwrap_or_default();
        match &*files::below(&here, place).to_string_lossy() {
            "" | "." => ".".into(),
            path if path.contains('/') => path.into(),
            name => format!("./{name}"),
        }
    }

    /// Fills in the rest from its folder, and from the `listing` that its contest has for it.
    fn read(mut self, listing: Option<contest::ContestProblem>) -> Result<Problem> {
        let listing = listing.unwrap_or_default();
        self.title = listing.title.unwrap_or(self.name.clone());
        let place = OnlinePlace::new(&self.settings.online_judges, None, None, listing.url);
        self.online_place = OnlinePlace { origin: "the round's list", ..place };
        formats::read(&mut self, listing.time_seconds)?;
        self.take_own_profile();
        Ok(self)
    }
}

fn place_of(argument: &str) -> Result<PathBuf> {
    let folder = Path::new(argument);
    // Only the scripts have problems that go by their names.
    let is_a_path = argument.contains('/') || [".", ".."].contains(&argument);
    let Some(testcases) = project::testcases().filter(|_| !is_a_path) else {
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
    // A round is refused later, with better advice.
    if contest::a_problem_inside(folder).is_some() {
        return Ok(folder.into());
    }
    let missing = format!("there is no testcases/{argument}/problem.toml");
    ensure!(!folder.is_dir(), "{missing}. A path needs a slash, so the folder is ./{argument}");
    bail!("{missing}; the problems there are {}", names.join(", "))
}
