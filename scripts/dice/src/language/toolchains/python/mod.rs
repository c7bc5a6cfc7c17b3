//! Python. Only a run can tell which files a script uses, so `sitecustomize.py` has the interpreter
//! report them.

use crate::base::files;
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::recipe::Recipe;
use crate::language::toolchain::{compiles, Crash, Toolchain};
use crate::settings::{CommandLine, Language, Substitutions};
use crate::source::Start;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The variable that chooses the interpreter.
const INTERPRETER: &str = "PYTHON";
const SEARCH_PATH: &str = "PYTHONPATH";
const CODE: &str = "python3";
const PYPY: &str = "pypy3";
const TRACEBACK: &str = "Traceback (most recent call last)";

pub struct Python;

impl Toolchain for Python {
    fn serves(&self, language: &Language) -> bool {
        let names_it = |run: &CommandLine| run.variable_names().contains(&INTERPRETER);
        language.is_interpreted()
            && (language.has("a.py".as_ref()) || language.run.iter().any(names_it))
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        let mut program = compilation.interpreted_program()?;
        have_files_reported(compilation, &mut program)?;

        let callers_choice = Substitutions::default().variable(INTERPRETER);
        let can_choose = compilation.run_line().variable_names().contains(&INTERPRETER);
        let wants_pypy =
            is_pypy_usual(compilation.recipe) && can_choose && callers_choice.is_none();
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

    /// Says yes of any script, but for the one that makes its folder a package.
    fn can_start(&self, compilation: &mut Compilation) -> Result<Start> {
        Ok(if files::stem(compilation.source.main()) == "__init__" {
            Start::No
        } else {
            Start::Yes
        })
    }

    fn files_used(&self, compilation: &mut Compilation) -> Result<Vec<PathBuf>> {
        let interpreter = compilation.run_line().0.into_iter().take(1);
        let arguments = ["-I", "-c", include_str!("imports.py"), "{source}"].map(String::from);
        let command = CommandLine(interpreter.chain(arguments).collect());
        let scratch = std::env::temp_dir();
        let substitutions = compilation.substitutions_for(&scratch, &compilation.source.folder);
        let printed =
            compiles(compilation.run(&command, &substitutions, &scratch))?.unwrap_or_default();
        Ok(compilation
            .helpers_among(printed.stdout.split_terminator('\0').map(From::from).collect()))
    }

    fn code(&self, language: &Language) -> String {
        match language.name.as_str() {
            "Python" => CODE.into(),
            other => other.to_lowercase(),
        }
    }

    /// Contests run Python under PyPy, and set their time limits for that.
    fn change_variables(&self, recipe: &Recipe, substitutions: &mut Substitutions) {
        let is_open = substitutions.variable(INTERPRETER).is_none();
        let variables = &mut substitutions.changed_variables;
        if is_pypy_usual(recipe) && is_open && which::which(PYPY).is_ok() {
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
fn is_pypy_usual(recipe: &Recipe) -> bool {
    let stated = recipe.profile_for(CODE).interpreter;
    stated.map_or(recipe.is_for_a_package, |interpreter| interpreter == PYPY)
}

fn have_files_reported(compilation: &Compilation, program: &mut Program) -> Result<()> {
    let folder = program.folder.path.join(".reporter");
    files::write(&folder.join("sitecustomize.py"), include_bytes!("sitecustomize.py"))?;
    let callers = compilation.substitutions.variable(SEARCH_PATH);
    program.inputs.add_setting(&callers);
    // No folder with a colon in its name can be on a search path.
    if let Some(folder) = folder.to_str().filter(|folder| !folder.contains(':')) {
        let search_path = [folder].into_iter().chain(callers.as_deref()).join(":");
        program.environment.insert(SEARCH_PATH.into(), Some(search_path));
    }
    program.reports_files = true;
    Ok(())
}
