//! A solution in a Cargo package of its author's, as `cargo new` and cargo-compete make them.
//!
//! Cargo builds it, with the package's own library and dependencies. Cargo writes a lock file
//! beside the manifest, so it works in a [`Mirror`], and the package is left as it was.

use super::cargo::{self, kind_flag, Cargo};
use super::needs::rustc_version;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::mirror::Mirror;
use crate::base::store::Receipt;
use crate::base::{files, terminal};
use crate::language::cache::{self, Build};
use crate::language::compilation::{Compilation, Compiled};
use crate::language::dependency_file::{DependencyFile, FILE_NAME};
use crate::language::errors::CompileError;
use crate::problem::Mode;
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package, Target};
use std::path::{Path, PathBuf};

/// The folder under `target/` that holds the mirror, and Cargo's builds for all such packages.
const FOLDER: &str = "packages";
/// What `--debug` changes in the package's release profile.
const DEBUG_SETTINGS: [&str; 4] =
    ["opt-level=1", "debug=1", "debug-assertions=true", "overflow-checks=true"];

/// Why a file is not built by its package after all.
#[derive(Debug)]
struct NotForCargo;

impl std::fmt::Display for NotForCargo {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Cargo does not build this file")
    }
}

/// The manifest of the package that the source lies in, unless that is one of the checkout's own.
pub fn manifest_of(compilation: &Compilation) -> Result<Option<PathBuf>> {
    let Compilation { checkout, recipe, source, .. } = *compilation;
    let file = files::real(source.main());
    let mut manifests = file.ancestors().map(|folder| folder.join("Cargo.toml"));
    let Some(manifest) = manifests.find(|manifest| manifest.is_file()) else { return Ok(None) };
    let is_changed_for_the_problem = !recipe.source_rules.included.is_empty();
    if recipe.is_alone || is_changed_for_the_problem || !states("package", &manifest) {
        return Ok(None);
    }
    let mut ours = checkout.metadata()?.packages.iter();
    let is_ours = ours.any(|package| files::are_same(package.manifest_path.as_ref(), &manifest));
    Ok(Some(manifest).filter(|_| !is_ours))
}

/// Builds the source as a program of its package. There is no build if it is none of the package's
/// programs, or if Cargo cannot get the dependencies.
pub fn build(compilation: &Compilation, manifest: &Path) -> Result<Option<Build<Compiled>>> {
    let Compilation { checkout, recipe, source, .. } = *compilation;
    let cargo = Cargo { checkout, recipe };
    let file = files::real(source.main());
    let mut known = Inputs::default();
    known.add_setting((
        &file,
        recipe.mode,
        cargo.flags_for_every_crate(),
        rustc_version(checkout)?,
    ));
    let build_in = |folder: &Path| {
        let _other_builds_wait = cargo::lock(&checkout.output(FOLDER).join("lock"))?;
        build_anew(&cargo, manifest, &file, folder)
    };
    match cache::kept_or_new(checkout, &known, build_in) {
        Err(error) if error.is::<NotForCargo>() => Ok(None),
        built => built.map(Some),
    }
}

fn build_anew(
    cargo: &Cargo,
    manifest: &Path,
    file: &Path,
    folder: &Path,
) -> Result<Receipt<Compiled>> {
    let (mirror, settings_files) = mirror_for(cargo, manifest)?;
    let metadata = metadata_of(cargo, &mirror, manifest)?;
    let local = || metadata.packages.iter().filter(|package| package.source.is_none());
    let (package, target) = program_for(local(), file).context(NotForCargo)?;

    let target_folder = cargo.checkout.output(FOLDER).join("target");
    let in_release = |subcommand: &str, more: &[String]| {
        let start = [subcommand, "--release", "--target-dir", &target_folder.to_string_lossy()]
            .map(String::from);
        let words: Vec<_> = start.iter().chain(more).map(String::as_str).collect();
        cargo.run(package.manifest_path.as_ref(), &words)
    };
    // Cargo goes by dates, and takes two members' packages of one name for the same.
    in_release("clean", &local().map(|it| format!("--package={}", it.name)).collect::<Vec<_>>())?;
    let mut choice = vec![kind_flag(target).into(), target.name.clone()];
    if cargo.recipe.mode == Mode::Debug {
        choice.extend(DEBUG_SETTINGS.map(|setting| format!("--config=profile.release.{setting}")));
    }
    in_release("build", &choice)?;

    let programs = if target.is_example() { "release/examples" } else { "release" };
    let program = target_folder.join(programs).join(&target.name);
    let list = program.with_file_name(format!("{}.d", target.name));
    for (made, name) in [(&program, "main"), (&list, FILE_NAME)] {
        std::fs::copy(made, folder.join(name)).with_context(|| files::cannot("copy", made))?;
    }
    let listed = DependencyFile::read(folder, folder).context("Cargo listed no sources")?;
    let manifests = local().map(|package| package.manifest_path.clone().into());
    let in_mirror = listed.files.into_iter().chain(manifests);
    let sources = in_mirror.filter(|file: &PathBuf| !file.starts_with(&target_folder));
    let mut used = Inputs::default();
    used.add_all(
        Aspect::Content,
        sources.map(|file| mirror.original_of(&file)).chain(settings_files),
    );
    let standard = format!("edition {}", target.edition);
    Ok(Receipt { used, value: Compiled { standard, ..Compiled::default() } })
}

/// A mirror in which the package's workspace has its own copies of the manifest and of the lock
/// file. Returns the paths of the two originals too.
fn mirror_for(cargo: &Cargo, manifest: &Path) -> Result<(Mirror, [PathBuf; 2])> {
    let located = cargo.run(manifest, &["locate-project", "--workspace", "--message-format=plain"]);
    // Cargo refuses a package that lies in another's workspace, such as the checkout's.
    let root = located.map_or(manifest.into(), |printed| PathBuf::from(printed.stdout.trim_end()));
    let lock_file = root.with_file_name("Cargo.lock");

    let mirror = Mirror { root: cargo.checkout.output(FOLDER).join("mirror") };
    let _ = std::fs::remove_dir_all(&mirror.root);
    let own_workspace = if states("workspace", &root) { "" } else { "\n[workspace]\n" };
    files::write(&mirror.place_of(&root), (files::read_text(&root)? + own_workspace).as_bytes())?;
    if lock_file.exists() {
        files::write(&mirror.place_of(&lock_file), &files::read(&lock_file)?)?;
    }
    mirror.link_around([&root])?;
    Ok((mirror, [root, lock_file]))
}

/// The package with all of its dependencies, which Cargo fetches for this.
fn metadata_of(cargo: &Cargo, mirror: &Mirror, manifest: &Path) -> Result<Metadata> {
    match cargo.run(&mirror.place_of(manifest), &["metadata", "--format-version=1"]) {
        Ok(printed) => Ok(serde_json::from_str(&printed.stdout)?),
        Err(error) => {
            let gist = error.downcast::<CompileError>()?.gist();
            let cause = format!(
                "is of no use to Cargo, so its programs get only the usual crates: {}",
                gist.replace(&*mirror.root.to_string_lossy(), "")
            );
            terminal::warn_about([files::shown(manifest)], &cause);
            Err(anyhow::anyhow!(NotForCargo))
        }
    }
}

/// The binary or the example that starts from `file`.
fn program_for<'a>(
    packages: impl Iterator<Item = &'a Package>,
    file: &Path,
) -> Option<(&'a Package, &'a Target)> {
    let mut targets =
        packages.flat_map(|package| package.targets.iter().map(move |it| (package, it)));
    targets.find(|(_, target)| {
        (target.is_bin() || target.is_example()) && files::are_same(target.src_path.as_ref(), file)
    })
}

/// Whether `manifest` has the table called `table`.
fn states(table: &str, manifest: &Path) -> bool {
    let tables = files::read_text(manifest).ok().and_then(|text| text.parse::<toml::Table>().ok());
    tables.is_some_and(|tables| tables.contains_key(table))
}
