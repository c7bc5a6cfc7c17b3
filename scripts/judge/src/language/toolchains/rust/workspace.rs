//! The binaries and examples of the workspace, which Cargo builds.

use super::advice::advise_on_crate;
use super::cargo::Cargo;
use super::editions::warn_if_judge_lacks;
use crate::base::Checkout;
use crate::language::recipe::Recipe;
use anyhow::{Context, Result};
use cargo_metadata::Target;
use std::path::PathBuf;

/// Builds the binary or example called `name`, and returns its path.
pub fn build_in_workspace(checkout: &Checkout, name: &str, recipe: &Recipe) -> Result<PathBuf> {
    let missing = || format!("the workspace has no binary or example called {name}");
    let (package, target) = checkout.target(name)?.with_context(missing)?;
    warn_if_judge_lacks(Some(target.edition.as_str()), recipe);
    let built =
        Cargo { checkout, recipe }.build(name, package, &["build", kind_flag(target), name]);
    let artifacts =
        built.map_err(|error| advise_on_crate(error, package.manifest_path.as_ref()))?;
    let binary = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    binary.map(PathBuf::from).with_context(missing)
}

pub fn kind_flag(target: &Target) -> &'static str {
    if target.is_example() {
        "--example"
    } else {
        "--bin"
    }
}
