//! From packages to parsed files: crates, their dependencies and their notices.

use super::source::parse;
use crate::read::items::{Folders, Reader};
use crate::read::workspace::{library, Entry, Workspace};
use crate::tree::{Crate, Id, Kind, Node, Tree};
use anyhow::{Context, Result};
use cargo_metadata::{Package, PackageId};
use itertools::Itertools;
use judge::sites::Site;
use std::collections::HashMap;
use std::path::Path;

pub fn load(workspace: &Workspace, entry: &Entry, site: Site) -> Result<Tree> {
    let mut loader = Loader { workspace, site, tree: Tree::default(), loaded: HashMap::new() };
    let mut dependencies = workspace.dependencies(entry.package, entry.is_example);
    dependencies
        .extend(library(entry.package).map(|lib| (lib.name.replace('-', "_"), entry.package)));
    let solution =
        Crate { is_own: true, features: workspace.features(entry.package), ..Crate::default() };
    loader.add(solution, &entry.path, dependencies)?;

    let mut tree = loader.tree;
    // An example only borrows its package's library.
    if let Some(&root) = loader.loaded.get(&entry.package.id).filter(|_| !entry.is_example) {
        tree.crates[tree.nodes[root].krate].is_own = true;
    }
    for index in 1..tree.crates.len() {
        let is_taken = |tree: &Tree, name: &str| {
            !tree.declared(0, name).is_empty()
                || tree.crates[..index].iter().any(|other| other.name == name)
        };
        while is_taken(&tree, &tree.crates[index].name) {
            tree.crates[index].name.push('_');
        }
    }
    Ok(tree)
}

struct Loader<'a> {
    workspace: &'a Workspace,
    site: Site,
    tree: Tree,
    loaded: HashMap<PackageId, Id>,
}

impl Loader<'_> {
    fn add(
        &mut self,
        krate: Crate,
        path: &Path,
        dependencies: Vec<(String, &Package)>,
    ) -> Result<Id> {
        let tree = &mut self.tree;
        let (index, root) = (tree.crates.len(), tree.nodes.len());
        let name = krate.name.clone();
        tree.crates.push(Crate { root, ..krate });
        let (file, syntax) = parse(tree, index, path)?;
        tree.nodes.push(Node {
            kind: Kind::Module(Some(file)),
            name,
            is_public: true,
            krate: index,
            module: root,
            parent: None,
            children: Vec::new(),
            file,
            bytes: 0..0,
        });
        Reader { tree, file, module: root }.read(&syntax.items, &Folders::of_root(path))?;

        let words = tree.files[file..].iter().flat_map(|file| &file.tokens);
        let named = |name: &String| words.clone().any(|word| word.text == *name);
        let wanted = dependencies
            .into_iter()
            .filter(|(name, package)| named(name) && !self.site.provides(&package.name));
        for (name, package) in wanted.collect_vec() {
            let dependency = self.add_library(package)?;
            self.tree.crates[index].dependencies.insert(name, dependency);
        }
        Ok(root)
    }

    fn add_library(&mut self, package: &Package) -> Result<Id> {
        if let Some(&root) = self.loaded.get(&package.id) {
            return Ok(root);
        }
        let target =
            library(package).with_context(|| format!("{} has no library", package.name))?;
        let krate = Crate {
            name: target.name.replace('-', "_"),
            notice: notice(package, target.src_path.as_ref()),
            features: self.workspace.features(package),
            ..Crate::default()
        };
        // Only the names of a procedural macro crate matter.
        let mut dependencies = self.workspace.dependencies(package, false);
        dependencies.retain(|_| !target.is_proc_macro());
        let root = self.add(krate, target.src_path.as_ref(), dependencies)?;
        self.loaded.insert(package.id.clone(), root);
        Ok(root)
    }
}

/// The comment above a library. Its copyright is in its licence file or heads its source.
fn notice(package: &Package, source: &Path) -> String {
    let beside = |name| package.manifest_path.with_file_name(name).into_std_path_buf();
    let places = [beside("LICENSE-MIT"), beside("LICENSE"), source.into()];
    let copyright = places.iter().flat_map(std::fs::read_to_string).find_map(|text| {
        let mut lines = text.lines().take(10).map(|line| line.trim_start_matches(['/', ' ']));
        lines.find(|line| line.starts_with("Copyright")).map(String::from)
    });
    let copyright =
        copyright.unwrap_or_else(|| format!("Copyright the authors of {}", package.name));
    let terms = match package.license.as_deref().unwrap_or("not stated") {
        licence if licence.contains("MIT") => {
            "MIT License: its permission notice ends this file.".into()
        }
        licence => format!("Licence: {licence}."),
    };
    format!("// {} {}\n// {copyright}\n// {terms}\n", package.name, package.version)
}
