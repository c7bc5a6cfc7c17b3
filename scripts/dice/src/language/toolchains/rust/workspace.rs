//! The binaries and examples of the workspace, which Cargo builds.

use super::advice::advise_on_crate;
use super::cargo::{kind_flag, Cargo};
use super::edition_check::warn_if_it_matters;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::Checkout;
use crate::language::recipe::Recipe;
use crate::language::toolchain::compiles;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::PathBuf;

/// Builds the binary or example called `name`, and returns its path.
pub fn build_in_workspace(checkout: &Checkout, name: &str, recipe: &Recipe) -> Result<PathBuf> {
    let missing = || format!("the workspace has no binary or example called {name}");
    let (package, target) = checkout.target(name)?.with_context(missing)?;
    let built =
        Cargo { checkout, recipe }.build(name, package, &["build", kind_flag(target), name]);
    let artifacts =
        built.map_err(|error| advise_on_crate(error, package.manifest_path.as_ref()))?;
    let binary = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    let binary = binary.map(PathBuf::from).with_context(missing)?;
    let mut sources = Inputs::default();
    sources.add(Aspect::Content, &target.src_path);
    sources.add_setting(binary.metadata()?.modified()?);
    warn_if_it_matters(
        checkout,
        recipe,
        target.src_path.as_ref(),
        target.edition.as_str(),
        &sources,
    )?;
    Ok(binary)
}

/// Has Cargo build the named binaries and examples side by side, so that [`build_in_workspace`]
/// finds each of them ready. A failure is left for that to report, under the program's own name.
pub fn build_ahead(checkout: &Checkout, programs: &[(&str, Recipe)]) -> Result<()> {
    let mut wanted = Vec::new();
    for (name, recipe) in programs {
        let Some((package, target)) = checkout.target(name)? else { continue };
        wanted.push((Cargo { checkout, recipe }, package, target));
    }
    // Cargo would give the crates of two packages the features of both, and later build them again.
    let batches = wanted
        .iter()
        .into_group_map_by(|(cargo, package, _)| (&package.id, cargo.flags_for_every_crate()));
    for batch in batches.values().filter(|batch| batch.len() > 1) {
        let (cargo, package, _) = batch[0];
        let targets = batch.iter().flat_map(|(_, _, target)| [kind_flag(target), &target.name]);
        let words = ["build", "--keep-going"].into_iter().chain(targets).collect_vec();
        compiles(cargo.build(&format!("{} solutions", batch.len()), package, &words))?;
    }
    Ok(())
}
