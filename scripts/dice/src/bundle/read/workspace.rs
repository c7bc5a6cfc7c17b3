//! What Cargo resolved: which sources, at which versions, with which features.

use super::entry::Entry;
use crate::language::rust::{self, Cargo, Origin};
use crate::language::Recipe;
use crate::settings::online_judge::OnlineJudge;
use anyhow::{Context, Result};
use cargo_metadata::semver::{Version, VersionReq};
use cargo_metadata::{DependencyKind, Metadata, Package, PackageId, Target};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::Path;

pub struct Workspace {
    pub metadata: Metadata,
    /// The package whose dependencies the solution may use.
    pub package: PackageId,
    /// The solution as a program of that package. There is none for a loose file.
    pub target: Option<Target>,
    /// The features of each package in the solution's own build, under "NAME vVERSION".
    features: HashMap<String, Vec<String>>,
}

pub struct Dependency<'a> {
    /// What code calls it.
    pub name: String,
    pub package: &'a Package,
    /// The versions that the manifest accepts.
    requirement: VersionReq,
}

impl Workspace {
    /// The crates that `entry` has when it is judged by `recipe`.
    pub fn read(entry: &Entry, recipe: &Recipe) -> Result<Workspace> {
        let cargo = Cargo { recipe, local_flags: &[] };
        let (metadata, package, target) = match rust::origin_of(&entry.path, recipe)? {
            Origin::Package(program) => {
                (program.workspace, program.package.id, Some(program.target))
            }
            Origin::Loose(manifest) => {
                let metadata = cargo.metadata(&manifest)?;
                let package = metadata.root_package().context("Cargo found no package")?.id.clone();
                (metadata, package, None)
            }
        };
        let is_example = target.as_ref().is_some_and(Target::is_example);
        let features =
            features_in_build(&cargo, metadata[&package].manifest_path.as_ref(), is_example)?;
        Ok(Workspace { metadata, package, target, features })
    }

    pub fn is_for_an_example(&self) -> bool {
        self.target.as_ref().is_some_and(Target::is_example)
    }

    /// The `cfg` options that Cargo sets for `package` alone.
    pub fn cfg_options(&self, package: &Package) -> Vec<String> {
        let features = self.features.get(&format!("{} v{}", package.name, package.version));
        features.into_iter().flatten().map(|feature| format!("feature=\"{feature}\"")).collect()
    }

    pub fn dependencies_of_library(&self, package: &Package) -> Vec<Dependency<'_>> {
        self.dependencies(package, &[DependencyKind::Normal])
    }

    /// The crates that the entry may use. They end with the library of its own package, if that has
    /// one.
    pub fn dependencies_of_entry(&self) -> Vec<Dependency<'_>> {
        use DependencyKind::{Development, Normal};
        let package = &self.metadata[&self.package];
        let kinds: &[_] = if self.is_for_an_example() { &[Normal, Development] } else { &[Normal] };
        let mut dependencies = self.dependencies(package, kinds);

        dependencies.extend(library(package).filter(|_| self.target.is_some()).map(|library| {
            Dependency {
                name: library.name.replace('-', "_"),
                package,
                requirement: VersionReq::STAR,
            }
        }));
        dependencies
    }

    fn dependencies(&self, user: &Package, kinds: &[DependencyKind]) -> Vec<Dependency<'_>> {
        let graph = self.metadata.resolve.as_ref().expect("dependencies were asked for");
        let resolved = graph[&user.id].deps.iter();
        let of_kind =
            resolved.filter(|it| it.dep_kinds.iter().any(|its| kinds.contains(&its.kind)));
        let dependencies = of_kind.map(|resolved| {
            let package = &self.metadata[&resolved.pkg];
            let mut declared = user.dependencies.iter().filter(|it| package.name == it.name);
            let declared = declared.find(|it| it.req.matches(&package.version));
            let requirement = declared.map_or(VersionReq::STAR, |it| it.req.clone());
            Dependency { name: resolved.name.clone(), package, requirement }
        });
        dependencies.sorted_by(|a, b| a.name.cmp(&b.name)).collect()
    }
}

/// The features of each package in the build of `manifest`. `cargo metadata` gives the features
/// that any member of the workspace asks for. Only `cargo tree` gives those of one package's build,
/// which are the ones that the solution was tested with.
fn features_in_build(
    cargo: &Cargo,
    manifest: &Path,
    is_example: bool,
) -> Result<HashMap<String, Vec<String>>> {
    let edges = if is_example { "normal,dev,no-proc-macro" } else { "normal,no-proc-macro" };
    let printed =
        cargo.run(manifest, &["tree", "--prefix=none", "--format={f} {p}", "--edges", edges])?;

    let mut by_package = HashMap::new();
    for line in printed.stdout.lines() {
        let Some((features, name, version)) = line.split(' ').next_tuple() else { continue };
        let features = features.split_terminator(',').map(String::from).collect();
        by_package.insert(format!("{name} {version}"), features);
    }
    Ok(by_package)
}

impl Dependency<'_> {
    /// Whether the judge has this crate under this name, at a version that can stand in for it.
    pub fn is_provided_by(&self, online_judge: &OnlineJudge) -> bool {
        let package = self.package;
        let is_published =
            package.source.as_ref().is_some_and(|it| it.repr.starts_with("registry+"));
        let has_own_name =
            library(package).is_some_and(|it| it.name.replace('-', "_") == self.name);
        let provided = online_judge.rust.crates.get(package.name.as_str());

        is_published
            && has_own_name
            && provided.is_some_and(|it| can_stand_in(it, &package.version, &self.requirement))
    }
}

/// Whether the `provided` version can take the place of the `used` one. A later release of the same
/// series will do. An earlier one will only if the manifest accepts it.
fn can_stand_in(provided: &Version, used: &Version, requirement: &VersionReq) -> bool {
    let is_update = |old: &Version, new: &Version| {
        VersionReq::parse(&format!("^{old}")).is_ok_and(|series| series.matches(new))
    };
    is_update(used, provided) || (is_update(provided, used) && requirement.matches(provided))
}

pub fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|it| it.is_lib() || it.is_rlib() || it.is_proc_macro())
}

#[cfg(test)]
mod tests {
    use super::can_stand_in;

    #[test]
    fn only_a_compatible_version_stands_in() {
        let will_do = |provided: &str, used: &str, requirement: &str| {
            let requirement = requirement.parse().unwrap();
            can_stand_in(&provided.parse().unwrap(), &used.parse().unwrap(), &requirement)
        };
        assert!(will_do("0.4.3", "0.4.1", "=0.4.1"));
        assert!(will_do("1.15.0", "1.19.0", "1"));
        assert!(!will_do("1.15.0", "1.19.0", "1.17"));
        assert!(!will_do("0.9.2", "0.8.5", "*"));
        assert!(!will_do("0.9.2", "0.10.0", "*"));
    }
}
