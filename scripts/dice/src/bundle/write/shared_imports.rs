//! Lets the modules of a tested library share their imports.
//!
//! A library of many small files imports the same few names in each. In the bundle, a module has
//! `use super::*` in their place, and each name is imported once, in a module above all that want
//! it. That is done only for a name that means the same throughout the library.

use super::use_tree::UseTree;
use crate::bundle::tree::{mentions, Import, Kind, NodeId, Role, Tree};
use itertools::Itertools;
use std::collections::{BTreeMap, HashMap, HashSet};

#[derive(Clone, Default)]
pub struct SharedImports {
    /// The imports that a glob takes the place of.
    replaced: HashSet<NodeId>,
    /// The modules that get the glob.
    globbing: HashSet<NodeId>,
    /// The path of each name that a module imports for those inside it.
    hosted: HashMap<NodeId, BTreeMap<String, Vec<String>>>,
}

/// What a name stands for, once all imports are followed.
#[derive(PartialEq)]
enum Meaning<'a> {
    Item(NodeId),
    Standard(&'a [String]),
}

impl SharedImports {
    pub fn new(tree: &Tree, kept: &[bool]) -> SharedImports {
        let mut shared = SharedImports::default();
        for krate in tree.crates.iter().filter(|it| it.role == Role::TestedLibrary) {
            let is_its = |&id: &NodeId| kept[id] && tree[id].krate == tree[krate.root].krate;
            let library = Library { tree, kept, nodes: (0..kept.len()).filter(is_its).collect() };
            if library.can_take_globs() {
                library.nodes.iter().for_each(|&id| shared.share(&library, id));
            }
        }
        shared
    }

    /// Whether node `id` is an import that is replaced, or a `use` that has no other left.
    pub fn replaces(&self, tree: &Tree, kept: &[bool], id: NodeId) -> bool {
        let mut branches = tree[id].children.iter().filter(|&&branch| kept[branch]);
        match tree[id].kind {
            Kind::UseTree => branches.all(|&branch| self.replaces(tree, kept, branch)),
            _ => self.replaced.contains(&id),
        }
    }

    /// The `use` that `module` gains, if any.
    pub fn line_for(&self, module: NodeId) -> String {
        let mut uses = UseTree::default();
        if self.globbing.contains(&module) {
            uses.add(&["super".into(), "*".into()]);
        }
        self.hosted.get(&module).into_iter().flatten().for_each(|(_, path)| uses.add(path));
        uses.line()
    }

    /// Moves node `id` up to a host, if it is an import that can be moved.
    fn share(&mut self, library: &Library, id: NodeId) {
        let tree = library.tree;
        let name = &tree[id].name;
        let Some((host, path)) = library.host_for(id) else { return };
        let is_new_to_host = library.declared(host, name).next().is_none();
        if !library.has_one_meaning(name) || (is_new_to_host && PRELUDE.contains(&&**name)) {
            return;
        }
        self.replaced.insert(id);
        self.globbing.extend(tree.ancestors(tree[id].module).take_while(|&it| it != host));
        if is_new_to_host {
            self.hosted.entry(host).or_default().insert(name.clone(), path);
        }
    }
}

/// The kept part of one library.
struct Library<'a> {
    tree: &'a Tree,
    kept: &'a [bool],
    nodes: Vec<NodeId>,
}

impl<'a> Library<'a> {
    fn declared(&self, module: NodeId, name: &str) -> impl Iterator<Item = NodeId> + '_ {
        self.tree.declared(module, name).iter().copied().filter(|&id| self.kept[id])
    }

    fn import(&self, id: NodeId) -> Option<&'a Import> {
        match &self.tree[id].kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    /// Whether globs would change the meaning of nothing. They might if the library had globs of
    /// its own items, or gave its own meaning to a name that some module takes from the prelude.
    fn can_take_globs(&self) -> bool {
        let tree = self.tree;
        let is_own_glob = |id: NodeId| {
            tree[id].name == "*" && self.import(id).is_some_and(|it| it.path[0] != "std")
        };
        let could_be_hidden = |id: NodeId| {
            let module = tree[id].module;
            let names = tree.own_tokens(id).into_iter().flat_map(mentions::paths);
            names.map(|path| path.segments[0].clone()).any(|name| {
                PRELUDE.contains(&&*name)
                    && self.declared(module, &name).next().is_none()
                    && tree
                        .ancestors(module)
                        .any(|above| self.declared(above, &name).next().is_some())
            })
        };
        !self.nodes.iter().any(|&id| is_own_glob(id) || could_be_hidden(id))
    }

    fn has_one_meaning(&self, name: &str) -> bool {
        let namesakes = self.nodes.iter().filter(|&&id| {
            self.tree[id].name == name && !matches!(self.tree[id].kind, Kind::Member { .. })
        });
        matches!(namesakes.map(|&id| self.meaning(id)).all_equal_value(), Ok(Some(_)))
    }

    fn meaning(&self, id: NodeId) -> Option<Meaning<'a>> {
        let Some(import) = self.import(id) else { return Some(Meaning::Item(id)) };
        if import.path[0] == "std" {
            return Some(Meaning::Standard(&import.path));
        }
        let (name, modules) = import.path.split_last()?;
        self.meaning(self.declared(self.module_at(id, modules)?, name).exactly_one().ok()?)
    }

    /// The module that the `segments` of import `id` lead to.
    fn module_at(&self, id: NodeId, segments: &[String]) -> Option<NodeId> {
        let tree = self.tree;
        if !["crate", "self", "super"].contains(&segments.first()?.as_str()) {
            return None;
        }
        segments.iter().try_fold(tree[id].module, |module, segment| match segment.as_str() {
            "crate" => Some(tree.crate_of(id).root),
            "self" => Some(module),
            "super" => tree[module].parent,
            name => {
                self.declared(module, name).find(|&it| matches!(tree[it].kind, Kind::Module { .. }))
            }
        })
    }

    /// The highest module that can make the import `id` for the one that it is in, and the path
    /// from there. That is the lowest module which holds both the import and what it imports.
    fn host_for(&self, id: NodeId) -> Option<(NodeId, Vec<String>)> {
        let tree = self.tree;
        let node = &tree[id];
        let import = self.import(id).filter(|_| !node.is_public)?;
        let (name, modules) = import.path.split_last().filter(|(name, _)| **name == node.name)?;
        let is_conditional = |it| tree.tokens(it).first().is_some_and(|token| token.text == "#");
        let (host, path) = if import.path[0] == "std" {
            (tree.crate_of(id).root, import.path.clone())
        } else {
            let above_target = tree.ancestors(self.module_at(id, modules)?).collect_vec();
            let host = tree.ancestors(node.module).find(|it| above_target.contains(it))?;
            let below_host = above_target.iter().rev().skip_while(|&&it| it != host).skip(1);
            let segments = below_host.map(|&it| tree[it].name.clone());
            (host, itertools::chain!(["self".into()], segments, [name.clone()]).collect())
        };
        // What is under a `cfg` may not exist outside it.
        let is_free = !tree.ancestors(id).take_while(|&it| it != host).any(is_conditional);
        (is_free && host != node.module).then_some((host, path))
    }
}

/// The names in the standard prelude to which a library might give a meaning of its own.
const PRELUDE: [&str; 7] = ["Box", "Default", "Iterator", "Option", "Result", "String", "Vec"];
