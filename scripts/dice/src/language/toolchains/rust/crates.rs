//! The crates that a loose file may use, as the `[dependencies]` of a manifest.
//!
//! It always has the usual ones and the team's. Those of an online judge are many, so it gets only
//! the ones that it names.

use super::libraries;
use crate::base::{files, project};
use crate::language::compilation::Compilation;
use crate::settings::online_judge::ProvidedCrate;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;
use toml::{toml, Table, Value};

/// The crates that the file has without naming them. A submission has none.
pub fn own(compilation: &Compilation) -> Result<Table> {
    let Compilation { recipe, language, .. } = *compilation;
    if recipe.is_alone {
        return Ok(Table::new());
    }
    let library = |name: &str, in_checkout: &str| {
        let folder =
            match project::root().map(|root| root.join(in_checkout)).filter(|it| it.exists()) {
                Some(folder) => folder,
                None => libraries::unpacked()?.join(name),
            };
        let path = folder.to_string_lossy().into_owned();
        anyhow::Ok((name.to_string(), Value::from(toml! { path = path })))
    };
    let mut crates = match project::root().zip(project::template().filter(|it| it.exists())) {
        Some((root, template)) => of_template(root, &template)?,
        None => {
            // These are AtCoder's versions and features.
            let mut usual = toml! {
                itertools = "0.14"
                proconio = { version = "0.5", features = ["derive"] }
            };
            usual.extend([library("dice-core", "crates/dice-core")?]);
            usual
        }
    };
    if recipe.rust.is_a_kit {
        crates.extend([library("kit-core", "scripts/kit-core")?, ("fastrand".into(), "2".into())]);
    }
    crates.extend(language.dependencies.clone());
    Ok(crates)
}

/// The crates of online judges that a file may name.
///
/// A submission has its judge's crates alone. Any other file may also use those of other judges,
/// since a bundle can hold them.
pub fn of_judges(compilation: &Compilation) -> Result<Vec<ProvidedCrate>> {
    let Compilation { recipe, source, .. } = *compilation;
    let settings = recipe.settings_for(source.main())?;
    let others = settings.online_judges.iter().filter(|_| !recipe.is_alone);
    let all = recipe.online_judge.iter().chain(others).flat_map(|it| it.rust.provided_crates());
    Ok(all.unique_by(|provided| provided.name_in_code.clone()).collect())
}

/// Those of [`of_judges`] whose names the file's [`own`] crates have not taken.
pub fn on_offer(compilation: &Compilation) -> Result<Vec<ProvidedCrate>> {
    let own = own(compilation)?;
    let mut offered = of_judges(compilation)?;
    offered.retain(|it| {
        !own.keys().any(|name| *name == it.package || name.replace('-', "_") == it.name_in_code)
    });
    Ok(offered)
}

/// The dependencies of the checkout's template, in a form that holds outside its workspace.
fn of_template(root: &Path, template: &Path) -> Result<Table> {
    let shared = dependencies_in(root, &["workspace", "dependencies"])?;
    let mut crates = dependencies_in(template, &["dependencies"])?;
    for (name, source) in crates.iter_mut() {
        let Some(own) = source.as_table_mut() else { continue };
        if own.remove("workspace").is_none() {
            continue;
        }
        let inherited = shared.get(name).and_then(Value::as_table);
        for (key, value) in inherited.with_context(|| format!("the workspace has no {name}"))? {
            match (own.get_mut(key), value) {
                (Some(Value::Array(features)), Value::Array(more)) => features.extend(more.clone()),
                _ => _ = own.insert(key.clone(), value.clone()),
            }
        }
    }
    Ok(crates)
}

/// The dependencies under `keys` of the manifest in `folder`. Each is a table, with a whole path.
fn dependencies_in(folder: &Path, keys: &[&str]) -> Result<Table> {
    let file = folder.join("Cargo.toml");
    let manifest: Table = files::read_text(&file)?.parse().with_context(|| files::shown(&file))?;
    let found = keys.iter().try_fold(&manifest, |table, &key| table.get(key)?.as_table());
    let mut crates = found.cloned().unwrap_or_default();
    for (_, source) in crates.iter_mut() {
        if let Value::String(version) = source.clone() {
            *source = toml! { version = version }.into();
        }
        if let Some(Value::String(path)) = source.get_mut("path") {
            *path = files::real(&folder.join(&path)).to_string_lossy().into();
        }
    }
    Ok(crates)
}
