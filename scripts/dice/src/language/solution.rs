//! A solution, or a helper such as a checker, once its build has been tried.

use super::build::build;
use super::errors::CompileError;
use super::open::open;
use super::program::Program;
use super::recipe::Recipe;
use crate::base::{project, terminal, text};
use crate::problem::{Mode, Problem};
use anyhow::{anyhow, Context, Result};
use std::path::Path;

pub struct BuiltSolution {
    /// The file as it was typed, or the name of the workspace's binary or example.
    pub name: String,
    pub program: Result<Program, CompileError>,
}

impl BuiltSolution {
    /// The solution to `problem` in `file`, or else the workspace's own.
    pub fn to_problem(problem: &Problem, file: Option<&Path>, mode: Mode) -> Result<BuiltSolution> {
        BuiltSolution::by_recipe(problem, file, &Recipe::for_file(problem, file, mode))
    }

    /// What [`BuiltSolution::to_problem`] gives, but built as `recipe` says.
    pub fn by_recipe(
        problem: &Problem,
        file: Option<&Path>,
        recipe: &Recipe,
    ) -> Result<BuiltSolution> {
        if let Some(file) = file {
            return BuiltSolution::of_file(file, recipe);
        }
        problem.ensure_own_solution()?;
        BuiltSolution::of_workspace(&problem.name, recipe)
    }

    /// A source in any language, an executable, or a folder that is one program.
    pub fn of_file(file: &Path, recipe: &Recipe) -> Result<BuiltSolution> {
        let source = open(file, recipe)?;
        let doing = format!("building {}", recipe.subject(file));
        let built = terminal::while_waiting(&doing, || build(&source, recipe));
        BuiltSolution::new(file.to_string_lossy().into(), built)
    }

    /// The workspace's binary or example called `name`.
    pub fn of_workspace(name: &str, recipe: &Recipe) -> Result<BuiltSolution> {
        let missing = || format!("the workspace has no binary or example called {name}");
        let file = project::program(name)?.with_context(missing)?;
        Ok(BuiltSolution { name: name.into(), ..BuiltSolution::of_file(&file, recipe)? })
    }

    /// The solution whose build gave `built`. A compile error is its verdict, and any other stays
    /// one.
    fn new(name: String, built: Result<Program>) -> Result<BuiltSolution> {
        let program = match built {
            Ok(program) => Ok(program),
            Err(error) => Err(error.downcast::<CompileError>()?),
        };
        Ok(BuiltSolution { name, program })
    }

    /// The compiler's message if it does not compile, ready to print.
    pub fn complaint(&self) -> Option<String> {
        let message = &self.program.as_ref().err()?.message;
        let start = text::indent(&text::head(message.as_bytes(), 30));
        Some(format!("{} does not compile:\n{start}", text::visible(&self.name)))
    }

    /// The program of a helper, which is of no use unless it compiles.
    pub fn required(self) -> Result<Program> {
        let complaint = self.complaint().unwrap_or_default();
        self.program.map_err(|_| anyhow!(complaint))
    }
}
