//! From a path to the source of one program: its language, and the file that it starts from.

use super::errors::CannotRun;
use super::questions::examine;
use super::recipe::Recipe;
use super::source::{ensure_system_can_run, Source};
use super::toolchains;
use crate::base::{files, text};
use crate::settings::{Language, Languages};
use crate::source;
use crate::source::kinds::is_named_main;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A source in any language, an executable, or a folder that is one program.
pub fn open(path: &Path, recipe: &Recipe) -> Result<Source> {
    let about = path.metadata().with_context(|| files::cannot("read", path))?;
    let path = &std::path::absolute(path)?;
    let languages = &recipe.settings_for(path)?.languages;
    let stated_language = stated_language(languages, path, recipe)?;
    if about.is_dir() {
        return Folder { languages, stated_language, recipe, path }.source();
    }

    let language = stated_language.or(languages.of(path));
    if language.is_none() {
        let reason = format!(
            "is not {} or an executable; dice.toml can add a language",
            languages.extensions()
        );
        ensure!(files::is_executable(path), CannotRun::new(path, reason));
        ensure_system_can_run(path)?;
    }
    Source::of_file(path, language.cloned().unwrap_or_default())
}

fn stated_language<'a>(
    languages: &'a Languages,
    path: &Path,
    recipe: &Recipe,
) -> Result<Option<&'a Language>> {
    let Some(code) = &recipe.language else { return Ok(None) };
    match languages.iter().find(|language| toolchains::of(language).code(language) == *code) {
        Some(language) => Ok(Some(language)),
        None => {
            bail!(CannotRun::new(path, format!("is in {code}, which the settings lack")))
        }
    }
}

/// A folder with a `build` or `run` script, or with the sources of one language.
struct Folder<'a> {
    languages: &'a Languages,
    stated_language: Option<&'a Language>,
    recipe: &'a Recipe,
    path: &'a Path,
}

impl Folder<'_> {
    fn source(&self) -> Result<Source> {
        let mut all_files = Source::files_in(self.path)?;
        let is_script = |file: &&PathBuf| {
            file.parent() == Some(self.path) && self.languages.of_script(file).is_some()
        };
        let scripts = all_files.iter().filter(is_script).collect_vec();
        scripts.iter().try_for_each(|script| ensure_system_can_run(script))?;

        let main = match scripts.first() {
            Some(script) => script.to_path_buf(),
            None => {
                let tools = self.tools_among(&all_files);
                all_files.retain(|file| !tools.contains(file));
                self.main_file(&all_files)?
            }
        };
        let language = self.languages.of_script(&main).or(self.language_of(&main));
        let language = language.expect("the main file is a script or a source").clone();
        let (same_language, other_files): (Vec<_>, Vec<_>) =
            all_files.into_iter().filter(|file| *file != main).partition(|file| language.has(file));
        Ok(Source {
            folder: self.path.into(),
            is_folder: true,
            files: [vec![main], same_language].concat(),
            other_files,
            language,
        })
    }

    fn language_of(&self, file: &Path) -> Option<&Language> {
        match self.stated_language {
            Some(language) => Some(language).filter(|language| language.has(file)),
            None => self.languages.of(file),
        }
    }

    /// The generators, references and checkers that lie beside a solution. A file with such a name
    /// that has no main function, or that another uses, is a part of the solution.
    fn tools_among(&self, all_files: &[PathBuf]) -> Vec<PathBuf> {
        let Some(names) = &self.recipe.problem_names else { return Vec::new() };
        let is_named_as_a_tool = |file: &PathBuf| names.tool_of(&files::stem(file)).is_some();
        let sources = self.sources_among(all_files);
        if !sources.iter().any(is_named_as_a_tool) {
            return Vec::new();
        }
        let findings = examine(&sources, self.recipe);
        let programs = source::sort(self.languages, &sources, &findings).programs;
        let (tools, others): (Vec<_>, Vec<_>) = programs.into_iter().partition(is_named_as_a_tool);
        // With no other program there, the caller means the tool itself.
        if others.is_empty() {
            Vec::new()
        } else {
            tools
        }
    }

    fn sources_among(&self, all_files: &[PathBuf]) -> Vec<PathBuf> {
        all_files.iter().filter(|file| self.language_of(file).is_some()).cloned().collect()
    }

    /// The stated entry point, or else the file named main, or else the only one that can start.
    fn main_file(&self, all_files: &[PathBuf]) -> Result<PathBuf> {
        let sources = self.sources_among(all_files);
        let Some(language) = sources.first().and_then(|first| self.language_of(first)) else {
            bail!(CannotRun::new(self.path, "holds no program in a known language"));
        };
        let toolchain = toolchains::of(language);
        let is_one_language = sources.iter().all(|file| language.has(file));
        // Then the linker or the runtime finds where it starts, and any file will do.
        let is_any_file_enough = is_one_language && toolchain.compiles_files_together(language);

        if let Some(entry_point) = self.recipe.entry_point.as_ref().filter(|_| !is_any_file_enough)
        {
            let file = self.path.join(entry_point);
            ensure!(
                sources.contains(&file),
                CannotRun::new(self.path, format!("lacks its entry point {entry_point}"))
            );
            return Ok(file);
        }
        let depth_then_format =
            |file: &PathBuf| (file.iter().count(), files::stem(file) != "__main__");
        let mut candidates = sources
            .iter()
            .filter(|file| is_named_main(file))
            .cloned()
            .min_set_by_key(depth_then_format);
        let has_driver =
            self.recipe.included_folder(&toolchain.code(language)).is_some_and(|included| {
                files::entries(included).unwrap_or_default().iter().any(|file| is_named_main(file))
            });
        if is_any_file_enough || sources.len() == 1 || is_one_language && has_driver {
            return Ok(candidates.first().unwrap_or(&sources[0]).clone());
        }
        if candidates.is_empty() {
            let findings = examine(&sources, self.recipe);
            candidates = source::sort(self.languages, &sources, &findings).programs;
        }
        if let [only] = &candidates[..] {
            return Ok(only.clone());
        }
        let listed = if candidates.is_empty() { sources } else { candidates };
        let names = listed.iter().map(|file| files::shown(files::below(self.path, file)));
        let names = text::listed(&names.collect_vec());
        bail!(CannotRun::new(
            self.path,
            format!("could start from any of {names}; name one of them main")
        ))
    }
}
