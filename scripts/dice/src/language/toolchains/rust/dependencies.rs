//! A package in the cache that depends on just the crates of a loose file, so that Cargo fetches
//! and builds them.

use super::cargo::{Cargo, TargetFolder};
use super::needs::rustc_version;
use super::{crates, lock_file};
use crate::base::fingerprint::Fingerprint;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, project, terminal, text};
use crate::cache::{Receipt, Store};
use crate::language::compilation::Compilation;
use crate::language::kept_build;
use crate::language::recipe::Recipe;
use crate::settings::online_judge::ProvidedCrate;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::semver::Version;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The built crates of a loose file.
#[derive(Default, Serialize, Deserialize)]
pub struct Libraries {
    /// The flags that lead rustc to them.
    pub flags: BTreeSet<String>,
    pub files: Vec<PathBuf>,
    /// The files of those that are on this disk, such as a team's own library.
    pub sources: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Network {
    Unused,
    Allowed,
}

/// Builds the file's own crates and the `named` ones, unless they are built already.
pub fn build(compilation: &Compilation, named: &[ProvidedCrate]) -> Result<Libraries> {
    let Compilation { recipe, .. } = *compilation;
    let cargo = compilation.cargo();
    let manifest = manifest(compilation, named)?;
    let mut known = Inputs::default();
    known.add_setting((&manifest, cargo.flags_for_every_crate(), rustc_version()?));
    known.add_setting((recipe.mode, recipe.judges_variables(), &recipe.rust.compiler_folder));
    let store = Store::open("rust-crates");
    // Files with other local crates build elsewhere, so that none removes what another is using.
    let own_crates = Fingerprint::of(crates::own(compilation)?.to_string());
    let target_folder = TargetFolder::wait_for(own_crates)?;
    if let Some(libraries) = store.get(&known) {
        return Ok(libraries);
    }

    let workspace = cargo.metadata(&manifest)?;
    let package = workspace.root_package().context("Cargo found no package")?;
    let built = cargo.build(&workspace, package, &[], &target_folder)?;
    let artifacts = built
        .artifacts
        .iter()
        .filter(|it| !it.target.is_custom_build() && it.package_id != package.id)
        .collect_vec();
    let folders = artifacts.iter().filter_map(|artifact| artifact.filenames[0].parent());
    let mut flags: BTreeSet<_> = folders.map(|folder| format!("-Ldependency={folder}")).collect();
    for direct in &workspace.resolve.as_ref().context("Cargo resolved nothing")?[&package.id].deps {
        // A crate that a procedural macro uses too is built twice, and unoptimised for that.
        let builds = artifacts.iter().filter(|artifact| artifact.package_id == direct.pkg);
        let optimised = builds.max_by_key(|artifact| artifact.profile.opt_level != "0");
        flags.extend(optimised.map(|it| format!("--extern={}={}", direct.name, it.filenames[0])));
    }
    let files =
        artifacts.iter().map(|artifact| artifact.filenames[0].clone().into()).sorted().collect();
    let libraries =
        Libraries { flags, files, sources: built.sources.paths().map(From::from).collect() };
    let mut used = built.sources;
    used.add_all(Aspect::History, &libraries.files);
    store.put(&known, used, &libraries)?;
    Ok(libraries)
}

/// The manifest of the package for the file's own crates and the `named` ones, all fetched.
pub fn manifest(compilation: &Compilation, named: &[ProvidedCrate]) -> Result<PathBuf> {
    let mut dependencies = crates::own(compilation)?;
    let names = match named {
        [] => dependencies.keys().cloned().collect_vec(),
        _ => named.iter().map(|it| format!("{} {}", it.package, it.version)).collect(),
    };
    dependencies.extend(named.iter().map(|provided| {
        let (version, features) = (provided.requirement(), provided.features.clone());
        (provided.package.clone(), toml::toml! { version = version features = features }.into())
    }));
    let text = manifest_text(dependencies, named.iter().find_map(|it| it.rust_version.clone()));
    let offered = if named.is_empty() { Vec::new() } else { crates::of_judges(compilation)? };
    // Starting from the project's lock file keeps the versions that bundling is tested with.
    let checkouts = project::root().and_then(|root| files::read(&root.join("Cargo.lock")).ok());
    let versions = checkouts.unwrap_or(include_bytes!("../../../../assets/versions.lock").into());

    let mut known = Inputs::default();
    known.add_setting((&text, &offered, &versions));
    let made = kept_build::kept_or_new(&known, |folder| {
        let manifest = folder.join("Cargo.toml");
        files::write(&manifest, text.as_bytes())?;
        files::write(&folder.join("src/lib.rs"), b"")?;
        // At a contest there may be no network, and then what was fetched before has to do.
        let cargo = Cargo { recipe: &Recipe::default(), local_flags: &[] };
        let fetch = |network| {
            files::write(&folder.join("Cargo.lock"), &versions)?;
            fetch(&cargo, &manifest, &offered, network)
        };
        let names = text::listed(&names);
        let fetched = terminal::while_waiting(&format!("fetching {names}"), || {
            fetch(Network::Unused).or_else(|_| fetch(Network::Allowed))
        });
        // The error is made anew, since it must not pass for the solution's compile error.
        fetched.map_err(|cause| {
            let cause = text::indent(&text::tail(cause.to_string().as_bytes(), 12));
            anyhow!("cannot fetch {names}. A crate's first use needs the network:\n{cause}")
        })?;
        Ok(Receipt { used: Inputs::default(), value: () })
    })?;
    Ok(made.folder.path.join("Cargo.toml"))
}

fn manifest_text(dependencies: toml::Table, rust_version: Option<String>) -> String {
    let mut package = toml::toml! { name = "crates-of-a-file" edition = "2021" };
    package.extend(rust_version.map(|version| ("rust-version".into(), version.into())));
    let manifest = toml::toml! {
        package = package
        dependencies = dependencies
        [workspace]
        // This resolver prefers the releases that build with the package's `rust-version`.
        resolver = "3"
    };
    manifest.to_string()
}

/// Writes the package's lock file, and downloads what it lists for this platform.
fn fetch(
    cargo: &Cargo,
    manifest: &Path,
    offered: &[ProvidedCrate],
    network: Network,
) -> Result<()> {
    let run = |words: &[&str]| match network {
        Network::Unused => cargo.run(manifest, &[words, &["--offline"]].concat()),
        Network::Allowed => cargo.run(manifest, words),
    };
    let lock_file = manifest.with_file_name("Cargo.lock");

    run(&["update", "--workspace"])?;

    // A crate such as num only exports others again, so those need the judge's versions too.
    for provided in offered {
        let Some(locked) = other_release_in(&lock_file, provided)? else { continue };
        let name = format!("{}@{locked}", provided.package);
        match run(&["update", &name, "--precise", &provided.version.to_string()]) {
            Ok(_) => {}
            Err(error) if network == Network::Unused => return Err(error),
            Err(_) => terminal::warn(&format!(
                "{} is built at version {locked}, since Cargo cannot use the judge's {}",
                provided.package, provided.version
            )),
        }
    }
    run(&["fetch", "--target=host-tuple"]).map(drop)
}

/// The version that the lock file has for `provided`, if that is another of the same series.
fn other_release_in(lock_file: &Path, provided: &ProvidedCrate) -> Result<Option<Version>> {
    let wanted = &provided.version;
    let series = |it: &Version| if it.major == 0 { (0, it.minor) } else { (it.major, 0) };
    let published = lock_file::packages(lock_file)?.into_iter().filter(|it| it.source.is_some());
    let mut versions = published.filter(|it| it.name == provided.package).map(|it| it.version);
    Ok(versions.find(|version| version != wanted && series(version) == series(wanted)))
}
