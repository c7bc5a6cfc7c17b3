//! A solution, or a helper such as a checker, once its build has been tried.

use super::environment;
use super::errors::CompileError;
use super::open::open;
use super::program::Program;
use super::questions::build;
use super::recipe::Recipe;
use super::source::Source;
use super::toolchains::rust;
use crate::base::{files, terminal, text, Checkout};
use crate::problem::{Mode, Problem};
use anyhow::{anyhow, Result};
use std::path::Path;

pub struct BuiltSolution {
    /// The file as it was typed, or the name of the workspace's binary or example.
    pub name: String,
    pub program: Result<Program, CompileError>,
}

impl BuiltSolution {
    /// The solution to `problem` in `file`, or else the workspace's own.
    pub fn to_problem(
        checkout: &Checkout,
        problem: &Problem,
        file: Option<&Path>,
        mode: Mode,
    ) -> Result<BuiltSolution> {
        if let Some(file) = file {
            return BuiltSolution::of_file(checkout, file, &Recipe::for_file(problem, file, mode));
        }
        problem.ensure_own_solution(checkout)?;
        BuiltSolution::of_workspace(checkout, &problem.name, &Recipe::for_solution(problem, mode))
    }

    /// Builds the workspace's own solutions to `problems` side by side, before each is asked for.
    pub fn prepare_own<'a>(
        checkout: &Checkout,
        problems: impl Iterator<Item = &'a Problem>,
        mode: Mode,
    ) -> Result<()> {
        let own = problems.map(|problem| (&*problem.name, Recipe::for_solution(problem, mode)));
        rust::build_ahead(checkout, &own.collect::<Vec<_>>())
    }

    /// A source in any language, an executable, or a folder that is one program.
    pub fn of_file(checkout: &Checkout, file: &Path, recipe: &Recipe) -> Result<BuiltSolution> {
        let source = open(checkout, file, recipe)?;
        let doing = format!("building {}", files::shown(file));
        let built = terminal::while_waiting(&doing, || build(checkout, &source, recipe));
        BuiltSolution::new(file.to_string_lossy().into(), built)
    }

    /// The workspace's binary or example called `name`.
    pub fn of_workspace(checkout: &Checkout, name: &str, recipe: &Recipe) -> Result<BuiltSolution> {
        let built = rust::build_in_workspace(checkout, name, recipe).and_then(|binary| {
            let source = Source::of_file(&binary, Default::default())?;
            build(checkout, &source, recipe)
        });
        let main_file =
            checkout.target(name)?.map(|(_, target)| files::name(target.src_path.as_ref()));
        let file_names = main_file.into_iter().collect();
        let callers_variables = environment::assignment("RUSTFLAGS").into_iter().collect();
        let described = built.map(|program| Program { file_names, callers_variables, ..program });
        BuiltSolution::new(name.into(), described)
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
