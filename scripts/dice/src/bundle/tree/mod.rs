//! The solution and its libraries as one tree of the things that can be kept or dropped.

pub mod cfg;
mod ids;
mod krate;
pub mod mentions;
mod node;
pub mod tokens;

pub use ids::{CrateId, FileId, NodeId, ROOT, SOLUTION};
pub use krate::{Crate, Place, Role, SourceFile, STANDARD_CRATES};
pub use node::{first_name, Import, Kind, Node};

use std::collections::HashMap;
use std::ops::Range;
use tokens::Token;

#[derive(Default)]
pub struct Tree {
    pub crates: Vec<Crate>,
    pub files: Vec<SourceFile>,
    pub nodes: Vec<Node>,
    /// What each module declares or imports under each name. Globs are under `*`.
    by_module_and_name: HashMap<(NodeId, String), Vec<NodeId>>,
    by_name: HashMap<String, Vec<NodeId>>,
}

impl Tree {
    pub fn crate_of(&self, id: NodeId) -> &Crate {
        &self.crates[self[id].krate]
    }

    pub fn file_of(&self, id: NodeId) -> &SourceFile {
        &self.files[self[id].file]
    }

    pub fn files_of(&self, krate: CrateId) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().filter(move |file| file.krate == krate)
    }

    pub fn tokens(&self, id: NodeId) -> &[Token] {
        self.tokens_in(id, &self[id].bytes)
    }

    /// The tokens in some `bytes` of the file that node `id` is in.
    pub fn tokens_in(&self, id: NodeId, bytes: &Range<usize>) -> &[Token] {
        tokens::within(&self.file_of(id).tokens, bytes)
    }

    /// The runs of a node's tokens that belong to none of its children. A module has none.
    pub fn own_tokens(&self, id: NodeId) -> Vec<&[Token]> {
        if matches!(self[id].kind, Kind::Module { .. }) {
            return Vec::new();
        }
        let mut runs = Vec::new();
        let mut start = self[id].bytes.start;
        for &child in &self[id].children {
            runs.push(self.tokens_in(id, &(start..self[child].bytes.start)));
            start = self[child].bytes.end;
        }
        runs.push(self.tokens_in(id, &(start..self[id].bytes.end)));
        runs
    }

    pub fn declare(&mut self, module: NodeId, name: &str, id: NodeId) {
        self.by_module_and_name.entry((module, name.into())).or_default().push(id);
        self.by_name.entry(name.into()).or_default().push(id);
    }

    /// What `module` declares or imports as `name`.
    pub fn declared(&self, module: NodeId, name: &str) -> &[NodeId] {
        self.by_module_and_name.get(&(module, name.into())).map_or(&[], Vec::as_slice)
    }

    pub fn has_glob_import(&self, module: NodeId) -> bool {
        !self.declared(module, "*").is_empty()
    }

    /// Everything that is called `name` in the crates that node `viewer` can see.
    pub fn named(&self, viewer: NodeId, name: &str) -> impl Iterator<Item = NodeId> + '_ {
        let all = self.by_name.get(name).into_iter().flatten().copied();
        all.filter(move |&id| self.crate_of(viewer).visible.contains(&self[id].krate))
    }

    /// Whether `path`, in `module`, leads out of the tree: directly, or through an import there.
    pub fn is_external(&self, module: NodeId, path: &[String]) -> bool {
        let leads_out = |path: &[String]| self.crate_of(module).is_external(first_name(path));
        let is_external_import =
            |&id: &NodeId| matches!(&self[id].kind, Kind::Import(it) if leads_out(&it.path));
        leads_out(path) || self.declared(module, first_name(path)).iter().any(is_external_import)
    }

    /// Whether a path that starts with `word` means something of its own crate, and so no other
    /// crate. The path is among the tokens of an `item` of `module`.
    pub fn is_hidden(&self, module: NodeId, item: &[Token], word: &str) -> bool {
        let hides = |id: NodeId| match &self[id].kind {
            // `use smallvec::smallvec` starts at the crate, so what it imports cannot hide that.
            Kind::Import(import) => !import.is_extern_crate && first_name(&import.path) != word,
            Kind::Module { .. } | Kind::Type | Kind::Alias | Kind::Trait { .. } => true,
            _ => false,
        };
        if self.declared(module, word).iter().any(|&id| hides(id))
            || mentions::declares_locally(item, word)
        {
            return true;
        }
        if !self.has_glob_import(module) || ["Option", "Result"].contains(&word) {
            return false;
        }
        // A glob may bring anything in, but is unlikely to hide a crate with another crate's item.
        let is_crate = self.crate_of(module).can_name_crate(word);
        self.named(module, word)
            .filter(|&id| !is_crate || self[id].krate == self[module].krate)
            .any(hides)
    }

    /// Node `id` and all that it is inside, innermost first.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The error for something that cannot be bundled, at a `byte` of the file that `id` is in.
    pub fn refuse(&self, id: NodeId, byte: usize, cause: &str) -> anyhow::Error {
        self.crate_of(id).refuse(&self.file_of(id).place(byte), cause)
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}
