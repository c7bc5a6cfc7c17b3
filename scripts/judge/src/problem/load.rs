//! From what the caller typed to a problem.

use super::package::Package;
use super::settings::Settings;
use crate::cases::{self, Case};
use crate::files;
use crate::project::Project;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Problem {
    /// Its folder's name.
    pub name: String,
    /// As the caller typed it.
    pub argument: String,
    pub folder: PathBuf,
    /// The folder of `--cases`, which has a folder of cases for each problem.
    pub cases_root: Option<PathBuf>,
    pub settings: Settings,
    pub package: Option<Package>,
    /// Whether it states its time limit, and its memory limit.
    pub states_limits: [bool; 2],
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

    /// A name in `testcases/`, or any folder if it has a slash or is `.`.
    pub fn load(project: &Project, argument: &str, cases_root: Option<&Path>) -> Result<Problem> {
        let (name, folder) = locate(project, argument)?;
        let toml = folder.join("problem.toml");
        let (settings, package, states_limits) = if toml.exists() {
            (Settings::read(&toml)?, None, [true; 2])
        } else if Package::is_at(&folder) {
            let package = Package::read(&folder)?;
            let (settings, states_limits) = package.settings(&name)?;
            (settings, Some(package), states_limits)
        } else {
            refuse_a_contest(&folder)?;
            (Settings::assumed(&name), None, [false; 2])
        };
        let (argument, cases_root) = (argument.into(), cases_root.map(PathBuf::from));
        Ok(Problem { name, argument, folder, cases_root, settings, package, states_limits })
    }

    /// The named problems, or all if none is named.
    pub fn select(
        project: &Project,
        named: &[String],
        cases_root: Option<&Path>,
    ) -> Result<Vec<Problem>> {
        let names = if named.is_empty() { Problem::names(project)? } else { named.to_vec() };
        names.iter().unique().map(|name| Problem::load(project, name, cases_root)).collect()
    }

    /// Whether it is in `testcases/`, as opposed to somebody's folder that is only read.
    pub fn is_ours(&self) -> bool {
        self.argument == self.name
    }

    /// The main file of the workspace's solution to it.
    pub fn own_solution(&self, project: &Project) -> Result<Option<PathBuf>> {
        // A folder may by chance have the name of any binary.
        if !project.testcases().join(&self.name).join("problem.toml").exists() {
            return Ok(None);
        }
        Ok(project.target(&self.name)?.map(|(_, target)| target.src_path.clone().into()))
    }

    pub fn cases_folder(&self) -> PathBuf {
        match (&self.cases_root, &self.package) {
            (Some(root), _) => root.join(&self.name),
            (None, Some(package)) => package.data(),
            (None, None) => self.folder.clone(),
        }
    }

    pub fn cases(&self) -> Result<Vec<Case>> {
        let mut cases = cases::find(&self.cases_folder())?;
        if self.package.is_some() && self.cases_root.is_none() {
            // Other folders hold inputs that are invalid on purpose.
            cases.retain(|case| {
                case.name.starts_with("sample/") || case.name.starts_with("secret/")
            });
        }
        Ok(cases)
    }
}

fn locate(project: &Project, argument: &str) -> Result<(String, PathBuf)> {
    if argument.contains('/') || [".", ".."].contains(&argument) {
        let folder = Path::new(argument);
        let whole = folder.canonicalize().with_context(|| files::cannot("read", folder))?;
        ensure!(whole.is_dir(), "{} is not a folder", files::shown(folder));
        return Ok((whole.file_name().unwrap_or_default().to_string_lossy().into(), folder.into()));
    }
    let names = Problem::names(project)?;
    if !names.iter().any(|known| known == argument) {
        let hint = if Path::new(argument).is_dir() {
            format!(" (the folder is ./{argument})")
        } else {
            String::new()
        };
        bail!(
            "there is no testcases/{argument}/problem.toml{hint}; the problems are {}",
            names.join(", ")
        );
    }
    Ok((argument.into(), project.testcases().join(argument)))
}

/// The cases of several problems must not pass for one's.
fn refuse_a_contest(folder: &Path) -> Result<()> {
    let is_settings = |entry: &walkdir::DirEntry| {
        ["problem.toml", "problem.yaml"].iter().any(|name| entry.file_name() == *name)
    };
    let inner = walkdir::WalkDir::new(folder)
        .max_depth(3)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .find(is_settings);
    if let Some(inner) = inner.as_ref().and_then(|entry| entry.path().parent()) {
        bail!(
            "{} holds whole problems; name one, such as {}",
            files::shown(folder),
            files::shown(inner)
        );
    }
    Ok(())
}
