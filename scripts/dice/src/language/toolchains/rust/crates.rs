//! The crates of a loose file: all of the template's, and those of an online judge's that it names.

use super::cargo::Cargo;
use super::fetched;
use crate::base::Checkout;
use crate::language::compilation::Compilation;
use crate::language::recipe::Recipe;
use crate::problem::online_judge::ProvidedCrate;
use anyhow::Result;
use cargo_metadata::semver::VersionReq;
use cargo_metadata::{Artifact, Dependency};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// A crate that the file may name, as opposed to one that only its libraries use.
struct DirectCrate {
    package: String,
    /// A crate that is found by its path needs none.
    requirement: Option<VersionReq>,
    new_name: Option<String>,
}

/// Builds the template's crates and the `named` ones, and sets `{crates}` to the flags that lead
/// rustc to them. Returns the libraries that the file can now name.
pub fn offer(compilation: &mut Compilation, named: &[ProvidedCrate]) -> Result<Vec<PathBuf>> {
    let Compilation { checkout, recipe, .. } = *compilation;
    let mut libraries = Vec::new();
    let mut direct = named.iter().map(DirectCrate::of_judge).collect_vec();
    if !recipe.is_alone {
        direct.extend(checkout.template()?.dependencies.iter().map(DirectCrate::of_template));
    }

    let mut artifacts = build(checkout, named, recipe)?;
    artifacts.retain(|artifact| !artifact.target.is_custom_build());
    let folders = artifacts.iter().filter_map(|artifact| artifact.filenames[0].parent());
    let mut flags: BTreeSet<_> = folders.map(|folder| format!("-Ldependency={folder}")).collect();
    for wanted in &direct {
        // A crate that a procedural macro uses too is built twice, and unoptimised for that.
        let builds = artifacts.iter().filter(|artifact| wanted.is_built_as(artifact));
        let Some(artifact) = builds.max_by_key(|it| it.profile.opt_level != "0") else { continue };
        let name = wanted.new_name.as_ref().unwrap_or(&artifact.target.name);
        let library = &artifact.filenames[0];
        flags.insert(format!("--extern={}={library}", name.replace('-', "_")));
        libraries.push(library.into());
    }
    compilation.substitutions.set("crates", flags);
    Ok(libraries)
}

/// The crates of online judges that a file could still ask for: those that the template lacks.
pub fn on_offer(checkout: &Checkout, recipe: &Recipe) -> Result<Vec<ProvidedCrate>> {
    let mut offered = fetched::offered_crates(checkout, recipe)?;
    if !recipe.is_alone {
        let own =
            checkout.template()?.dependencies.iter().map(DirectCrate::of_template).collect_vec();
        offered.retain(|offered| !own.iter().any(|own| own.takes_name_of(offered)));
    }
    Ok(offered)
}

fn build(checkout: &Checkout, named: &[ProvidedCrate], recipe: &Recipe) -> Result<Vec<Artifact>> {
    if named.is_empty() && recipe.is_alone {
        return Ok(Vec::new());
    }
    let cargo = Cargo { checkout, recipe };
    if named.is_empty() {
        let what = "the crates that a Rust file may use";
        return cargo.build(what, checkout.template()?, &["build", "--lib"]);
    }
    let manifest = fetched::manifest(checkout, named, recipe)?;
    if !recipe.is_alone {
        cargo.forget_changed_packages(checkout.template()?)?;
    }
    cargo.build_manifest(&fetched::listed(named), &manifest, &["build"])
}

impl DirectCrate {
    fn of_judge(provided: &ProvidedCrate) -> DirectCrate {
        let requirement = provided.requirement().parse().ok();
        DirectCrate { package: provided.package.clone(), requirement, new_name: None }
    }

    fn of_template(dependency: &Dependency) -> DirectCrate {
        DirectCrate {
            package: dependency.name.clone(),
            requirement: dependency.path.is_none().then(|| dependency.req.clone()),
            new_name: dependency.rename.clone(),
        }
    }

    fn takes_name_of(&self, provided: &ProvidedCrate) -> bool {
        let name = self.new_name.as_ref().unwrap_or(&self.package);
        *name == provided.package || name.replace('-', "_") == provided.name_in_code
    }

    fn is_built_as(&self, artifact: &Artifact) -> bool {
        // A package's id ends in `#NAME@VERSION`, or in `NAME#VERSION` if its folder has its name.
        let (place, end) = artifact.package_id.repr.rsplit_once('#').unwrap_or_default();
        let folder = place.rsplit('/').next().unwrap_or_default();
        let (package, version) = end.split_once('@').unwrap_or((folder, end));
        let allows =
            |requirement: &VersionReq| version.parse().is_ok_and(|it| requirement.matches(&it));
        self.package == package && self.requirement.as_ref().is_none_or(allows)
    }
}
