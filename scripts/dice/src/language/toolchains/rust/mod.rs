//! Rust: each online judge's way to build it, and the crates that it may use.
//!
//! A program of a Cargo `package` is left to Cargo, if it needs any crate. Any other is a *loose
//! file*, which `rustc` builds with the `flags` of its judge, in one of the `editions`. Before
//! that, `needs` asks `rustc` which `crates` it lacks, and `dependencies` has Cargo build those.

mod advice;
mod cargo;
mod crates;
mod dependencies;
pub mod diagnostics;
pub mod editions;
mod flags;
mod libraries;
pub mod lock_file;
mod needs;
mod package;

pub use cargo::Cargo;
pub use needs::rustc_version;
pub use package::CargoProgram;

use crate::base::inputs::Inputs;
use crate::base::{files, project};
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::recipe::Recipe;
use crate::language::toolchain::{Crash, Toolchain};
use crate::settings::{Language, Substitutions};
use anyhow::Result;
use std::path::{Path, PathBuf};

const PANIC: &str = " panicked at ";

pub struct Rust;

impl Toolchain for Rust {
    fn serves(&self, language: &Language) -> bool {
        language.compile_mentions("{crates}")
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        let program = match build_in_own_package(compilation)? {
            Some(program) => program,
            None => build_loose(compilation)?,
        };
        let judge = compilation.recipe.recipient();
        if let Some((judge, own)) = judge.zip(editions::of_standard(&program.standard)) {
            editions::warn_if_lacking(judge, own);
        }
        Ok(program)
    }

    fn template(&self) -> Result<Vec<u8>> {
        match project::template() {
            Some(template) => files::read(&template.join("src/main.rs")),
            None => Ok(include_bytes!("../../../../assets/templates/solution.rs").into()),
        }
    }

    fn debug_variables(&self) -> &'static [(&'static str, &'static str)] {
        &[("RUST_BACKTRACE", "1")]
    }

    fn read_crash(&self, stderr: &str, _: &[String]) -> Option<Crash> {
        let message = stderr.rsplit_once(PANIC)?.1.lines().nth(1).unwrap_or_default();
        Some(Crash { place: place_of_own_panic(stderr), ..Crash::caused_by(message) })
    }
}

/// Where the crates of a Rust file come from.
pub enum Origin {
    Package(Box<CargoProgram>),
    /// It is a loose file, and this is the manifest of a package that has its crates.
    Loose(PathBuf),
}

/// Where the crates of `file` come from when it is judged by `recipe`.
pub fn origin_of(file: &Path, recipe: &Recipe) -> Result<Origin> {
    let source = needs::source_of(file, recipe)?;
    let compilation = &mut Compilation::new(&source, recipe, Substitutions::default())?;
    let manifest = package::manifest_of(compilation)?;
    Ok(match manifest.map(|it| package::program_of(compilation, &it)).transpose()?.flatten() {
        Some(program) => Origin::Package(program.into()),
        None => Origin::Loose(needs::manifest(compilation)?),
    })
}

fn build_loose(compilation: &mut Compilation) -> Result<Program> {
    let needs = needs::provide(compilation)?;

    let build = compilation
        .build(|_| Ok(Inputs::default()))
        .map_err(|error| advice::advise_on_crate(error, None))?;
    let mut program = compilation.compiled_program(build)?;
    program.helpers = compilation.helpers_among(needs.files);
    Ok(program)
}

/// Cargo's build of a file that needs crates, if it is a program of a package.
fn build_in_own_package(compilation: &mut Compilation) -> Result<Option<Program>> {
    let Some(manifest) = package::manifest_of(compilation)? else { return Ok(None) };

    let Some(build) = package::build(compilation, &manifest)? else { return Ok(None) };
    let is_the_projects =
        |file: &Path| project::root().is_some_and(|it| file.starts_with(it.join("crates")));
    let sources =
        build.inputs.paths().filter(|it| files::extension(it) == "rs" && !is_the_projects(it));
    let helpers = compilation.helpers_among(sources.map(PathBuf::from).collect());
    let mut program = compilation.compiled_program(build)?;
    program.helpers = helpers;
    Ok(Some(program))
}

/// The place of the first panic, unless that is in the standard library or in a crate.
fn place_of_own_panic(stderr: &str) -> Option<String> {
    let (_, place) = stderr.lines().find_map(|line| line.split_once(PANIC))?;
    if place.contains("/library/") || place.contains("/registry/") {
        return None;
    }
    let file_name = place.rsplit('/').next()?.split(':').next()?;
    Crash::place_in(place, &[file_name.into()])
}
