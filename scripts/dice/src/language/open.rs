//! From a path to the source of one program: its language, and the file that it starts from.

use super::build::build;
use super::errors::CannotRun;
use super::recipe::Recipe;
use super::source::{ensure_system_can_run, Source};
use super::toolchains;
use crate::base::{files, text};
use crate::settings::{Language, Languages};
use crate::source::kinds::is_named_main;
use crate::source::Tool;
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
    match languages.iter().find(|language| toolchains::code_of(language) == *code) {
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
                self.leave_out_tools(&mut all_files);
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

    /// Drops the generators, references and checkers that lie beside somebody's solution. With no
    /// other source there, the caller means the tool itself.
    fn leave_out_tools(&self, all_files: &mut Vec<PathBuf>) {
        let is_tool = |file: &PathBuf| self.language_of(file).is_some() && Tool::of(file).is_some();
        if !self.recipe.is_the_jurys && !self.sources_among(all_files).iter().all(is_tool) {
            all_files.retain(|file| !is_tool(file));
        }
    }

    /// Those of the `sources` that build alone, and that none of the others uses.
    fn outermost(&self, sources: &[PathBuf]) -> Vec<PathBuf> {
        let build_alone = |file: &PathBuf| {
            let source = Source::of_file(file, self.language_of(file)?.clone()).ok()?;
            build(&source, self.recipe).ok()
        };
        let programs = sources
            .iter()
            .filter(|file| files::stem(file) != "__init__")
            .filter_map(build_alone)
            .collect_vec();
        let is_used =
            |file: &PathBuf| programs.iter().any(|it| it.helpers.contains(&files::real(file)));
        programs.iter().map(|it| it.main_file.clone()).filter(|file| !is_used(file)).collect()
    }

    fn sources_among(&self, all_files: &[PathBuf]) -> Vec<PathBuf> {
        all_files.iter().filter(|file| self.language_of(file).is_some()).cloned().collect()
    }

    /// The stated entry point, or else the file named main, or else the only outermost one.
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
            self.recipe.included_folder(&toolchains::code_of(language)).is_some_and(|included| {
                files::entries(included).unwrap_or_default().iter().any(|file| is_named_main(file))
            });
        if is_any_file_enough || sources.len() == 1 || is_one_language && has_driver {
            return Ok(candidates.first().unwrap_or(&sources[0]).clone());
        }
        if candidates.is_empty() {
            candidates = self.outermost(&sources);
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
