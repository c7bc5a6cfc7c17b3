//! Keeps what the kept code names, until that adds nothing more.

use super::pruning::Pruning;
use super::unnamed::{self, Expansion, NamedTypes};
use super::uses::{self, Form, Uses};
use super::{refusals, standard};
use crate::bundle::tree::{Import, Kind, NodeId, Role, Tree, ROOT};
use anyhow::Result;
use std::collections::{HashMap, HashSet};

struct Reach<'a> {
    tree: &'a Tree,
    pruning: Pruning,
    kept: Vec<bool>,
    uses: Uses<'a>,
    /// The modules that keep something other than imports and modules.
    modules_with_code: HashSet<NodeId>,
    impl_headers: HashMap<NodeId, NamedTypes>,
    expansions: HashMap<NodeId, Expansion<'a>>,
}

/// For each node of the tree, whether a bundle keeps it if the function `start` is to work.
pub fn needed_from<'a>(tree: &'a Tree, pruning: Pruning, start: &'a str) -> Result<Vec<bool>> {
    let all = || 0..tree.nodes.len();
    let mut reach = Reach {
        tree,
        pruning,
        kept: vec![false; tree.nodes.len()],
        uses: Uses::default(),
        modules_with_code: HashSet::new(),
        impl_headers: all().filter_map(|id| Some((id, NamedTypes::of_impl(tree, id)?))).collect(),
        expansions: all().filter_map(|id| Some((id, Expansion::of(tree, id)?))).collect(),
    };
    reach.keep(ROOT)?;
    reach.uses.record(tree, ROOT, [(Form::Item, start)]);
    loop {
        let mut has_grown = false;
        for id in all() {
            if !reach.kept[id] && reach.is_needed(id) {
                reach.keep(id)?;
                has_grown = true;
            }
        }
        if !has_grown {
            return Ok(reach.kept);
        }
    }
}

impl<'a> Reach<'a> {
    /// Keeps node `id` and all that it is inside, and records the words that they use.
    fn keep(&mut self, id: NodeId) -> Result<()> {
        if self.kept[id] {
            return Ok(());
        }
        self.kept[id] = true;
        let tree = self.tree;
        match &tree[id].kind {
            Kind::Module { .. } | Kind::UseTree => {}
            Kind::Import(import) => self.record_import(id, import)?,
            _ => {
                self.modules_with_code.insert(tree[id].module);
                for tokens in tree.own_tokens(id) {
                    refusals::check_code(tree, id, tokens)?;
                    self.uses.record(tree, id, uses::words_in(tokens, tree.crate_of(id).role));
                }
            }
        }
        tree[id].parent.map_or(Ok(()), |parent| self.keep(parent))
    }

    fn record_import(&mut self, id: NodeId, import: &'a Import) -> Result<()> {
        let tree = self.tree;
        let segments = import.path.iter().map(|segment| (Form::Item, segment.as_str()));
        if tree.is_external(tree[id].module, &import.path) {
            // The first segment may be another import, as `io` is in `use io::Write`.
            self.uses.record(tree, id, segments.take(1));
            return Ok(());
        }
        refusals::check_import(tree, id, import)?;
        let possible_macro = import.path.last().filter(|_| !import.is_module);
        let as_macro = possible_macro.map(|name| (Form::Macro, name.as_str()));
        self.uses.record(tree, id, segments.chain(as_macro));
        Ok(())
    }

    fn is_used(&self, id: NodeId, form: Form, word: &str) -> bool {
        self.uses.may_mean(self.tree, id, form, word)
    }

    fn is_needed(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let krate = self.tree.crate_of(id);
        let Some(parent) = node.parent else { return self.is_crate_needed(id) };
        if !self.kept[krate.root] {
            return false;
        }
        if !self.pruning.applies_to(krate.role) {
            return true;
        }
        match &node.kind {
            Kind::AlwaysNeeded => true,
            // It is kept along with any of its leaves.
            Kind::UseTree => false,
            Kind::Impl { of_trait, .. } => {
                self.impl_headers[&id].are_kept(&self.kept)
                    && (of_trait.is_some() || self.could_have_content(id))
            }
            Kind::MacroCall if krate.role.is_users() && self.kept[node.module] => true,
            Kind::MacroCall => self.expansions[&id]
                .is_needed(&self.kept, |name| self.is_used(id, Form::Item, name)),
            Kind::Member { is_method } => {
                self.kept[parent] && self.is_member_needed(id, parent, *is_method)
            }
            // A macro can be called with no path. All else is named through its module.
            Kind::Macro { .. } => self.is_used(id, Form::Macro, &node.name),
            _ if !self.kept[node.module] => false,
            _ if self.is_used(id, Form::Item, &node.name) => true,
            Kind::Trait { members } => self.is_any_member_used(id, members),
            Kind::Import(import) => {
                self.is_used(id, Form::Macro, &node.name) || self.acts_without_its_name(id, import)
            }
            _ => false,
        }
    }

    /// Whether a kept crate names the library whose root module is `root`.
    fn is_crate_needed(&self, root: NodeId) -> bool {
        self.tree.crates.iter().filter(|user| self.kept[user.root]).any(|user| {
            let mut names = user.inlined.iter().filter(|(_, &inlined)| inlined == root);
            names.any(|(name, _)| self.is_used(user.root, Form::Item, name))
        })
    }

    fn is_member_needed(&self, id: NodeId, parent: NodeId, is_method: bool) -> bool {
        let tree = self.tree;
        let name = &tree[id].name;
        let Some(traits) = unnamed::implemented_traits(tree, parent) else {
            return self.is_used(id, if is_method { Form::Method } else { Form::Associated }, name);
        };
        // An impl keeps the members that its trait keeps, and all of an external trait's.
        let members = traits.iter().flat_map(|&of_trait| &tree[of_trait].children);
        let mut declarations = members.filter(|&&member| tree[member].name == *name).peekable();
        declarations.peek().is_none() || declarations.any(|&member| self.kept[member])
    }

    /// Whether the inherent impl `id` would be more than a pair of braces.
    fn could_have_content(&self, id: NodeId) -> bool {
        let tree = self.tree;
        let is_needed = |&member: &NodeId| match tree[member].kind {
            Kind::Member { is_method } => self.is_member_needed(member, id, is_method),
            _ => true,
        };
        let calls_macro = || tree.own_tokens(id).into_iter().flatten().any(|it| it.text == "!");
        tree[id].children.iter().any(is_needed) || calls_macro()
    }

    fn is_any_member_used(&self, id: NodeId, members: &[String]) -> bool {
        members.iter().any(|member| {
            self.is_used(id, Form::Method, member) || self.is_used(id, Form::Associated, member)
        })
    }

    /// Whether `import` matters even if no code names it, as a glob, a `#[macro_use]` and the
    /// import of a trait do.
    fn acts_without_its_name(&self, id: NodeId, import: &Import) -> bool {
        let tree = self.tree;
        let node = &tree[id];
        if node.name == "*" || import.is_macro_use {
            return true;
        }
        let imported = import.path.last().map_or("", String::as_str);
        if tree.is_external(node.module, &import.path) {
            let known_words = standard::words_that_need(imported)
                .filter(|_| tree.crate_of(id).role == Role::TestedLibrary && !node.is_public);
            if let Some(words) = known_words {
                return words.iter().any(|word| self.uses.is_written_in(node.module, word));
            }
            let may_be_trait = imported.starts_with(char::is_uppercase);
            return may_be_trait
                && (node.is_public || self.modules_with_code.contains(&node.module));
        }
        tree.named(id, imported).any(|item| match &tree[item].kind {
            Kind::Trait { members } => self.is_any_member_used(id, members),
            _ => false,
        })
    }
}
