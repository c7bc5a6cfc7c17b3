//! A package under `target/` that depends on just the online judge's crates that a file names.
//!
//! It is a workspace of its own, so the checkout's manifests and lock file stay as they are.

use super::cargo::Cargo;
use crate::base::checkout::TEMPLATE;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::store::Receipt;
use crate::base::{files, terminal, text, Checkout};
use crate::language::cache;
use crate::language::recipe::Recipe;
use crate::problem::online_judge::{OnlineJudges, ProvidedCrate};
use anyhow::{anyhow, Result};
use cargo_metadata::semver::Version;
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
enum Network {
    Unused,
    Allowed,
}

#[derive(Deserialize)]
struct LockFile {
    package: Vec<LockedPackage>,
}

#[derive(Deserialize)]
struct LockedPackage {
    name: String,
    version: Version,
    /// The registry that it comes from, unless it is local.
    source: Option<String>,
}

/// The manifest of the package for the `named` crates, all of which have been fetched.
pub fn manifest(checkout: &Checkout, named: &[ProvidedCrate], recipe: &Recipe) -> Result<PathBuf> {
    let text = manifest_text(checkout, named, recipe)?;
    let offered = offered_crates(checkout, recipe)?;
    let mut known = Inputs::default();
    known.add_setting((&text, &offered));
    known.add(Aspect::Content, checkout.root.join("Cargo.lock"));
    let made = cache::kept_or_new(checkout, &known, |folder| {
        let manifest = folder.join("Cargo.toml");
        files::write(&manifest, text.as_bytes())?;
        files::write(&folder.join("src/lib.rs"), b"")?;
        // At a contest there may be no network, and then what was fetched before has to do.
        let cargo = Cargo { checkout, recipe: &Recipe::default() };
        let fetch = |network| fetch(&cargo, &manifest, &offered, network);
        let doing = format!("fetching {}", listed(named));
        let fetched = terminal::while_waiting(&doing, || {
            fetch(Network::Unused).or_else(|_| fetch(Network::Allowed))
        });
        // The error is made anew, since it must not pass for the solution's compile error.
        fetched.map_err(|cause| {
            let cause = text::indent(&text::tail(cause.to_string().as_bytes(), 12));
            anyhow!(
                "cannot fetch {}. A crate's first use needs the network:\n{cause}",
                listed(named)
            )
        })?;
        Ok(Receipt { used: Inputs::default(), value: () })
    })?;
    Ok(made.folder.path.join("Cargo.toml"))
}

/// The crates of online judges that a file may name.
///
/// A submission has its judge's crates alone. Any other file may also use those of other judges,
/// since a bundle can hold them.
pub fn offered_crates(checkout: &Checkout, recipe: &Recipe) -> Result<Vec<ProvidedCrate>> {
    let table = OnlineJudges::load(checkout)?;
    let others = table.iter().filter(|_| !recipe.is_alone);
    let all =
        recipe.online_judge.iter().chain(others).flat_map(|judge| judge.rust.provided_crates());
    Ok(all.unique_by(|provided| provided.name_in_code.clone()).collect())
}

pub fn listed(crates: &[ProvidedCrate]) -> String {
    text::listed(&crates.iter().map(|it| format!("{} {}", it.package, it.version)).collect_vec())
}

fn manifest_text(checkout: &Checkout, named: &[ProvidedCrate], recipe: &Recipe) -> Result<String> {
    let mut dependencies = toml::Table::new();
    for provided in named {
        let version = provided.requirement();
        let features = provided.features.clone();
        let entry = toml::toml! { version = version features = features };
        dependencies.insert(provided.package.clone(), entry.into());
    }
    if !recipe.is_alone {
        let path = checkout.template_folder().to_string_lossy().into_owned();
        dependencies.insert(TEMPLATE.into(), toml::toml! { path = path }.into());
    }
    let mut manifest = toml::toml! {
        dependencies = dependencies
        [workspace]
        // This resolver prefers the releases that build with the package's `rust-version`.
        resolver = "3"
        [package]
        name = "named-crates"
        edition = "2021"
    };
    if let Some(version) = named.iter().find_map(|provided| provided.rust_version.clone()) {
        let package = manifest["package"].as_table_mut().expect("it is a table above");
        package.insert("rust-version".into(), version.into());
    }
    let mut workspace: toml::Table =
        files::read_text(&checkout.root.join("Cargo.toml"))?.parse()?;
    manifest.extend(workspace.remove_entry("profile"));
    Ok(manifest.to_string())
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
    // Starting from the workspace's lock file keeps its versions, whose builds are there already.
    let lock_file = manifest.with_file_name("Cargo.lock");
    let workspaces = files::read(&cargo.checkout.root.join("Cargo.lock"));
    files::write(&lock_file, &workspaces.unwrap_or_default())?;
    run(&["update", "--workspace"])?;

    // A crate such as num only exports others again, so those need the judge's versions too.
    for provided in offered {
        let Some(locked) = other_release_in(&lock_file, provided)? else { continue };
        let name = format!("{}@{locked}", provided.package);
        match run(&["update", &name, "--precise", &provided.version]) {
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
    let wanted: Version = provided.version.parse()?;
    let series = |it: &Version| if it.major == 0 { (0, it.minor) } else { (it.major, 0) };
    let lock: LockFile = toml::from_str(&files::read_text(lock_file)?)?;
    let published = lock.package.into_iter().filter(|it| it.source.is_some());
    let mut versions = published.filter(|it| it.name == provided.package).map(|it| it.version);
    Ok(versions.find(|version| *version != wanted && series(version) == series(&wanted)))
}
