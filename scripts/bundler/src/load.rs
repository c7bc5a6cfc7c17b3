//! From packages to parsed files: crates, their dependencies and their notices.

use crate::items::{Folders, Reader};
use crate::judges::Judge;
use crate::tree::{Crate, File, Id, Kind, Node, Tree};
use crate::workspace::{library, Entry, Workspace};
use crate::{cfg, tokens, Rejected};
use anyhow::{anyhow, Context, Result};
use cargo_metadata::{Package, PackageId};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::Path;

/// What edition 2024 refuses and only a type checker could find: (file, old, new).
const PATCHES: [(&str, &str, &str); 1] = [(
    "itertools-0.14.0/src/permutations.rs",
    "PermutationState::Buffered { ref k, min_n }",
    "&mut PermutationState::Buffered { ref k, ref mut min_n }",
)];

pub fn load(workspace: &Workspace, entry: &Entry, judge: Judge) -> Result<Tree> {
    let mut loader = Loader { workspace, judge, tree: Tree::default(), loaded: HashMap::new() };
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
    judge: Judge,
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
            .filter(|(name, package)| named(name) && !self.judge.provides(&package.name));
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

/// Text as rustc would see it, whichever editor saved it.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect_vec(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Adds a file of crate `krate` to the tree, and gives its index and its syntax.
pub fn parse(tree: &mut Tree, krate: usize, path: &Path) -> Result<(usize, syn::File)> {
    let reject = |line: usize, cause: String| {
        anyhow!(Rejected(format!("{}:{line}: {cause}", path.display())))
    };
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if let (Err(error), false) = (str::from_utf8(&bytes), matches!(bytes[..], [0xff | 0xfe, ..])) {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        return Err(reject(line, "the text is not UTF-8; save it as UTF-8".into()));
    }
    let mut text = decode(&bytes);
    if text.starts_with("#!") && !text.starts_with("#![") {
        text.insert_str(0, "// ");
    }
    for (_, old, new) in PATCHES.iter().filter(|patch| path.ends_with(patch.0)) {
        text = text.replace(old, new);
    }

    let located = |error: syn::Error| reject(error.span().start().line, error.to_string());
    let stream: proc_macro2::TokenStream = syn::parse_str(&text).map_err(located)?;
    let syntax: syn::File = syn::parse2(stream.clone()).map_err(located)?;
    let features = &tree.crates[krate].features;
    let mut inactive = cfg::inactive(&syntax, features);
    if syntax.attrs.iter().any(|attribute| cfg::switches_off(attribute, features)) {
        inactive.push(0..text.len());
    }
    let mut tokens = tokens::flatten(stream);
    tokens.retain(|token| !inactive.iter().any(|bytes| bytes.contains(&token.bytes.start)));
    tree.files.push(File { path: path.into(), text, tokens, inactive });
    Ok((tree.files.len() - 1, syntax))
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
