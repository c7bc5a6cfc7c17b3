//! A solution in a Cargo package: this project's, or one that `cargo new` or cargo-compete made.
//!
//! Cargo builds it, with the package's own library and dependencies. That leaves nothing in the
//! package but its lock file.

use super::advice::advise_on_crate;
use super::cargo::{with_local_dependencies, Cargo, TargetFolder};
use super::needs::{self, rustc_version};
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, terminal};
use crate::cache::Receipt;
use crate::language::compilation::{Compilation, Compiled};
use crate::language::compiler::Printed;
use crate::language::dependency_file::{DependencyFile, FILE_NAME};
use crate::language::errors::CompileError;
use crate::language::kept_build::{self, Build};
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package, Target};
use std::path::{Path, PathBuf};

/// A binary or an example, and the workspace that it is in.
pub struct CargoProgram {
    pub workspace: Metadata,
    pub package: Package,
    pub target: Target,
}

/// The error that a file is none of its package's programs, so that it is built as a loose file.
#[derive(Debug, thiserror::Error)]
#[error("Cargo does not build this file")]
struct NotForCargo;

/// The manifest of the package that the source lies in, if the source needs any crate. One that
/// needs none does not wait for the package's dependencies, of which there may be dozens.
pub fn manifest_of(compilation: &mut Compilation) -> Result<Option<PathBuf>> {
    let Compilation { recipe, source, .. } = *compilation;
    let file = files::real(source.main());
    let mut manifests = file.ancestors().map(|folder| folder.join("Cargo.toml"));
    let Some(manifest) = manifests.find(|manifest| manifest.is_file()) else { return Ok(None) };
    let is_a_package = files::read_text(&manifest)?
        .parse::<toml::Table>()
        .map_or(true, |it| it.contains_key("package"));
    let is_changed_for_the_problem = !recipe.source_rules.included.is_empty();
    let is_for_cargo = is_a_package && !recipe.is_alone && !is_changed_for_the_problem;
    Ok((is_for_cargo && needs::any_crates(compilation)?).then_some(manifest))
}

/// The program of `manifest` that starts from the source. There is none if the source is no program
/// of the package, or if Cargo cannot get the dependencies.
pub fn program_of(compilation: &Compilation, manifest: &Path) -> Result<Option<CargoProgram>> {
    let workspace = match compilation.cargo().metadata(manifest) {
        Ok(workspace) => workspace,
        // A kit that was copied out of this project has all that it needs without its package.
        Err(error) if error.is::<CompileError>() && compilation.recipe.rust.is_a_kit => {
            return Ok(None)
        }
        Err(error) => {
            let gist = error.downcast::<CompileError>()?.gist();
            let cause =
                format!("is of no use to Cargo, so its programs get only the usual crates: {gist}");
            terminal::warn_about([files::shown(manifest)], &cause);
            return Ok(None);
        }
    };
    let starts_from_source = |it: &&Target| {
        (it.is_bin() || it.is_example())
            && files::are_same(it.src_path.as_ref(), compilation.source.main())
    };
    let found = workspace.workspace_packages().into_iter().find_map(|package| {
        Some((package.clone(), package.targets.iter().find(starts_from_source)?.clone()))
    });
    Ok(found.map(|(package, target)| CargoProgram { workspace, package, target }))
}

/// The kept or a new build of the source as a program of its package, if it is one.
pub fn build(compilation: &Compilation, manifest: &Path) -> Result<Option<Build<Compiled>>> {
    let Compilation { recipe, source, .. } = *compilation;
    let flags = compilation.cargo().flags_for_every_crate();
    let mut known = Inputs::default();
    known.add_setting((files::real(source.main()), recipe.mode, recipe.judges_variables()));
    known.add_setting((flags, rustc_version()?));
    let build_in = |folder: &Path| {
        let program = program_of(compilation, manifest)?.context(NotForCargo)?;
        program
            .build(&compilation.cargo(), folder)
            .map_err(|it| advise_on_crate(it, Some(manifest)))
    };
    match kept_build::kept_or_new(&known, build_in) {
        Err(error) if error.is::<NotForCargo>() => Ok(None),
        built => built.map(Some),
    }
}

impl CargoProgram {
    fn build(&self, cargo: &Cargo, folder: &Path) -> Result<Receipt<Compiled>> {
        let CargoProgram { workspace, package, target } = self;
        // All packages share one folder, so that a team builds each crate once.
        let target_folder = TargetFolder::wait_for("packages")?;
        let kind = if target.is_example() { "--example" } else { "--bin" };
        let built = cargo.build(workspace, package, &[kind, &target.name], &target_folder)?;
        let program = built.artifacts.into_iter().rev().find_map(|it| it.executable);
        let program = program.context("Cargo made no program")?;
        let list = program.with_file_name(format!("{}.d", target.name));
        for (made, name) in [(&program, "main"), (&list, FILE_NAME)] {
            std::fs::copy(made, folder.join(name))
                .with_context(|| files::cannot("copy", made.as_ref()))?;
        }

        let mut read =
            DependencyFile::read(folder, folder).context("Cargo listed no sources")?.files;
        read.retain(|file| !file.starts_with(&*crate::cache::FOLDER));
        let local = with_local_dependencies(workspace, package);
        // A file from elsewhere, as through `#[path]`, could change unnoticed.
        if !read
            .iter()
            .all(|file| built.sources.paths().any(|it| files::real(file).starts_with(it)))
        {
            local.iter().for_each(|package| target_folder.distrust(package));
        }
        let mut used = Inputs::default();
        used.add_all(Aspect::Content, read);
        used.add_all(Aspect::Content, local.iter().map(|package| &package.manifest_path));
        used.add_all(
            Aspect::Content,
            ["Cargo.toml", "Cargo.lock"].map(|it| workspace.workspace_root.join(it)),
        );
        let printed = Printed { stderr: built.warnings, ..Printed::default() };
        Ok(Receipt {
            used,
            value: Compiled { standard: format!("edition {}", target.edition), printed },
        })
    }
}

impl Compilation<'_> {
    pub(super) fn cargo(&self) -> Cargo<'_> {
        Cargo { recipe: self.recipe, local_flags: &self.local_flags }
    }
}
