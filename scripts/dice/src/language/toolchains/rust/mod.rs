//! Rust: each online judge's way to build it, and the crates that it may use.
//!
//! A *loose file* is one that belongs to no package of the workspace. `rustc` builds it with the
//! `flags` of its judge, in one of the `editions`. Before that, `needs` asks `rustc` which `crates`
//! it lacks, and Cargo builds those. `fetched` gets the ones that an online judge provides.
//! A file that needs crates and lies in its author's `own_package` is left to Cargo.

mod advice;
mod cargo;
mod crates;
pub mod diagnostics;
mod edition_check;
pub mod editions;
mod fetched;
mod flags;
mod needs;
mod own_package;
mod workspace;

pub use needs::{manifest_for_judges_crates, rustc_version};
pub use workspace::{build_ahead, build_in_workspace};

use crate::base::files;
use crate::base::inputs::Inputs;
use crate::language::compilation::Compilation;
use crate::language::errors::CompileError;
use crate::language::program::Program;
use crate::language::toolchain::{Crash, Toolchain};
use crate::source::{Language, Start};
use anyhow::Result;
use edition_check::warn_if_it_matters;
use std::path::PathBuf;

/// How rustc starts the error that a program has no `main`.
const NO_MAIN: &str = "error[E0601]";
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
        if let Some(edition) = editions::of_standard(&program.standard) {
            let Compilation { checkout, recipe, source, .. } = *compilation;
            warn_if_it_matters(checkout, recipe, source.main(), edition, &program.inputs)?;
        }
        Ok(program)
    }

    fn can_start(&self, compilation: &mut Compilation) -> Result<Start> {
        let Err(error) = self.build(compilation) else { return Ok(Start::Yes) };
        let lacks_main =
            error.downcast::<CompileError>()?.message.lines().any(|line| line.starts_with(NO_MAIN));
        Ok(if lacks_main { Start::No } else { Start::Unknown })
    }

    fn files_used(&self, compilation: &mut Compilation) -> Result<Vec<PathBuf>> {
        let needs = needs::provide(compilation)?;
        Ok(compilation.helpers_among(needs.files))
    }

    fn debug_variables(&self) -> &'static [(&'static str, &'static str)] {
        &[("RUST_BACKTRACE", "1")]
    }

    fn read_crash(&self, stderr: &str, _: &[String]) -> Option<Crash> {
        let message = stderr.rsplit_once(PANIC)?.1.lines().nth(1).unwrap_or_default();
        Some(Crash { place: place_of_own_panic(stderr), ..Crash::caused_by(message) })
    }
}

fn build_loose(compilation: &mut Compilation) -> Result<Program> {
    let needs = needs::provide(compilation)?;
    let manifest = compilation.checkout.template_folder().join("Cargo.toml");
    let build = compilation
        .build(|_| Ok(Inputs::default()))
        .map_err(|error| advice::advise_on_crate(error, &manifest))?;
    let mut program = compilation.compiled_program(build)?;
    program.set_helpers(compilation.helpers_among(needs.files));
    Ok(program)
}

/// Cargo's build of a file that needs crates, if it is a program of its author's own package.
fn build_in_own_package(compilation: &mut Compilation) -> Result<Option<Program>> {
    let Some(manifest) = own_package::manifest_of(compilation)? else { return Ok(None) };
    if !needs::any_crates(compilation)? {
        return Ok(None);
    }
    let Some(build) = own_package::build(compilation, &manifest)? else { return Ok(None) };
    let sources = build.inputs.paths().filter(|file| files::extension(file) == "rs");
    let helpers = compilation.helpers_among(sources.map(PathBuf::from).collect());
    let mut program = compilation.compiled_program(build)?;
    program.set_helpers(helpers);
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
