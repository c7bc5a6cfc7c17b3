//! Python. `imports.py` has the interpreter list the modules that a script uses. Nothing is added
//! to a run, whose time is the solution's own.

use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, terminal};
use crate::cache::Receipt;
use crate::language::assemble::Imported;
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::recipe::Recipe;
use crate::language::toolchain::{compiles, Crash, Toolchain};
use crate::settings::{CommandLine, Language, Substitutions};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The variable that chooses the interpreter.
const INTERPRETER: &str = "PYTHON";
const SEARCH_PATH: &str = "PYTHONPATH";
const PYPY: &str = "pypy3";
const TRACEBACK: &str = "Traceback (most recent call last)";

pub struct Python;

/// What `imports.py` prints.
#[derive(serde::Deserialize)]
struct Imports {
    helpers: Vec<PathBuf>,
    /// The places where a module of the author's was looked for.
    sought: Vec<PathBuf>,
    /// The files of the modules that came with the interpreter, or were installed for it.
    installed: Vec<PathBuf>,
    missing: Vec<String>,
    reaches_further: bool,
    /// Whether it may change `sys.path`, and so find a missing module after all.
    may_change_path: bool,
}

impl Toolchain for Python {
    fn serves(&self, language: &Language) -> bool {
        let names_it = |run: &CommandLine| run.variable_names().contains(&INTERPRETER);
        language.is_interpreted()
            && (language.has("a.py".as_ref()) || language.run.iter().any(names_it))
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        let list =
            |interpreter: &Path, folder: &Path| list_imports(compilation, interpreter, folder);
        let (mut program, missing) = compilation.interpreted_program(list)?;
        if compilation.recipe.is_alone {
            terminal::warn_about(
                missing,
                "is imported from a folder that the judge will lack, if it is found at all",
            );
        }

        let callers_choice = Substitutions::default().variable(INTERPRETER);
        let can_choose = compilation.run_line().variable_names().contains(&INTERPRETER);
        let wants_pypy = is_pypy_usual(compilation.language, compilation.recipe)
            && can_choose
            && callers_choice.is_none();
        if let Some(interpreter) = program.interpreter.as_mut().filter(|_| wants_pypy) {
            if compilation.substitutions.variable(INTERPRETER).is_some() {
                interpreter.origin = "as at the contest".into();
            } else {
                interpreter.handicap = Some(
                    "which ran under CPython here and under PyPy at the contest. Install pypy3",
                );
            }
        }
        Ok(program)
    }

    /// Contests run Python under PyPy, and set their time limits for that.
    fn change_variables(
        &self,
        language: &Language,
        recipe: &Recipe,
        substitutions: &mut Substitutions,
    ) {
        let is_open = substitutions.variable(INTERPRETER).is_none();
        let variables = &mut substitutions.changed_variables;
        if is_pypy_usual(language, recipe) && is_open && which::which(PYPY).is_ok() {
            variables.insert(INTERPRETER.into(), Some(PYPY.into()));
        }
        if recipe.is_alone {
            variables.insert("PYTHONNOUSERSITE".into(), Some("1".into()));
        }
    }

    fn search_paths(&self) -> &'static [&'static str] {
        &[SEARCH_PATH]
    }

    fn older_dialect(&self, file: &Path) -> Option<&'static str> {
        let text = files::read_text(file).ok()?;
        let interpreter_line = text.lines().next()?.strip_prefix("#!")?;
        interpreter_line.contains("python2").then_some("Python 2")
    }

    fn read_crash(&self, stderr: &str, file_names: &[String]) -> Option<Crash> {
        let (_, traceback) = stderr.rsplit_once(TRACEBACK)?;
        let exception = traceback.lines().skip(1).find(|line| !line.starts_with(' '));
        // The innermost call is listed last.
        let mut calls = stderr.lines().rev().map(|line| line.replace("\", line ", ":"));
        let place = calls.find_map(|line| Crash::place_in(&line, file_names));
        Some(Crash { place, ..Crash::caused_by(exception.unwrap_or_default()) })
    }

    fn name_on_aoj(&self, language: &Language) -> Option<String> {
        let is_pypy = std::env::var(INTERPRETER).is_ok_and(|chosen| chosen.contains("pypy"));
        let name = language.aoj.as_deref()?;
        Some(if is_pypy && name == "Python3" { "PyPy3" } else { name }.into())
    }
}

/// Whether the judge runs Python under PyPy, as contests do that say nothing else.
fn is_pypy_usual(language: &Language, recipe: &Recipe) -> bool {
    let stated = recipe.profile_for(language).interpreter;
    stated.map_or(recipe.is_for_a_package, |interpreter| interpreter == PYPY)
}

/// What the script in `folder` imports, and all the places where a new file would change that.
fn list_imports(
    compilation: &Compilation,
    interpreter: &Path,
    folder: &Path,
) -> Result<Receipt<Imported>> {
    let script = folder.join(&compilation.copy.sources[0]);
    let own_folder = if compilation.is_self_contained() {
        script.parent().unwrap_or(folder)
    } else {
        &compilation.source.folder
    };
    let search_path = compilation.substitutions.variable(SEARCH_PATH);
    let folders = search_path.iter().flat_map(std::env::split_paths);
    let mut command =
        vec![interpreter.into(), "-I".into(), "-c".into(), include_str!("imports.py").into()];
    command
        .extend([script.clone(), own_folder.into()].into_iter().chain(folders).map(OsString::from));
    // An interpreter that cannot list them, as Python 2 cannot, can still run the script.
    let printed = compiles(compilation.compiler.run(command, folder))?.unwrap_or_default();
    let Ok(listed) = serde_json::from_str::<Imports>(&printed.stdout) else {
        return Ok(Receipt { used: Inputs::default(), value: Imported::default() });
    };

    let mut used = Inputs::default();
    let is_in_a_copy = |path: &&PathBuf| path.starts_with(&*crate::cache::FOLDER);
    used.add_all(
        Aspect::Content,
        listed.sought.iter().chain(&listed.helpers).filter(|it| !is_in_a_copy(it)),
    );
    used.add_all(Aspect::History, &listed.installed);
    let helpers = listed.helpers.iter().filter(|it| !is_in_a_copy(it)).cloned().collect();
    let is_all = !listed.reaches_further && listed.missing.is_empty();
    let missing = if listed.may_change_path { listed.missing } else { Vec::new() };
    let value = Imported { helpers: compilation.helpers_among(helpers), missing, is_all };
    Ok(Receipt { used, value })
}
