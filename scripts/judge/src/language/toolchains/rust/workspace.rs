//! The binaries and examples of the workspace, which Cargo builds.

use super::advice::advise_on_crate;
use super::cargo::{kind_flag, Cargo};
use super::edition_check::warn_if_it_matters;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::Checkout;
use crate::language::recipe::Recipe;
use anyhow::{Context, Result};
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
