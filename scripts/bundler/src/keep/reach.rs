//! Keeps what kept code names, until no more comes.

use super::cut::Cut;
use super::refusals;
use super::unnamed::{self, Expansion, Types};
use super::words::{self, Form, Words};
use crate::tree::{Id, Import, Kind, Role, Tree};
use anyhow::Result;
use std::collections::{HashMap, HashSet};

struct Reach<'a> {
    tree: &'a Tree,
    cut: Cut,
    kept: Vec<bool>,
    words: Words<'a>,
    /// The modules that have kept more than imports and modules.
    with_code: HashSet<Id>,
    headers: HashMap<Id, Types>,
    expansions: HashMap<Id, Expansion<'a>>,
}

/// For each node, whether it is kept.
pub fn reach(tree: &Tree, cut: Cut) -> Result<Vec<bool>> {
    let all = 0..tree.nodes.len();
    let mut reach = Reach {
        tree,
        cut,
        kept: vec![false; all.len()],
        words: Words::default(),
        with_code: HashSet::new(),
        headers: all.clone().filter_map(|id| Some((id, unnamed::header(tree, id)?))).collect(),
        expansions: all.clone().filter_map(|id| Some((id, Expansion::of(tree, id)?))).collect(),
    };
    reach.keep(0)?;
    reach.words.say(tree, 0, [(Form::Item, "main")]);
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for id in all.clone() {
            if !reach.kept[id] && reach.is_needed(id) {
                reach.keep(id)?;
                has_grown = true;
            }
        }
    }
    Ok(reach.kept)
}

impl Reach<'_> {
    fn keep(&mut self, id: Id) -> Result<()> {
        let (tree, node) = (self.tree, &self.tree[id]);
        if std::mem::replace(&mut self.kept[id], true) {
            return Ok(());
        }
        match &node.kind {
            Kind::Module(_) | Kind::Imports => {}
            Kind::Import(import) if tree.is_foreign(node.module, &import.path) => self.words.say(
                tree,
                id,
                import.path.first().map(|word| (Form::Item, word.as_str())),
            ),
            Kind::Import(import) => {
                refusals::check_import(tree, id, import)?;
                self.words.say(
                    tree,
                    id,
                    import.path.iter().map(|word| (Form::Item, word.as_str())),
                );
                let last = import.path.last().filter(|_| !import.is_module);
                self.words.say(tree, id, last.map(|word| (Form::Macro, word.as_str())));
            }
            _ => {
                self.with_code.insert(node.module);
                for tokens in tree.own_tokens(id) {
                    refusals::check_code(tree, id, tokens)?;
                    self.words.say(tree, id, words::in_tokens(tokens, tree.crate_of(id).role));
                }
            }
        }
        node.parent.map_or(Ok(()), |parent| self.keep(parent))
    }

    fn is_needed(&self, id: Id) -> bool {
        let (tree, node, krate) = (self.tree, &self.tree[id], self.tree.crate_of(id));
        let is_said = |form, word: &str| self.words.reach(tree, id, form, word);
        let Some(parent) = node.parent else {
            let mut names = tree
                .crates
                .iter()
                .flat_map(|user| user.dependencies.iter().map(move |name| (user.root, name)));
            return names.any(|(user, (name, &root))| {
                root == id && self.kept[user] && self.words.reach(tree, user, Form::Item, name)
            });
        };
        if !self.kept[krate.root] || !self.cut.prunes(krate.role) {
            return self.kept[krate.root];
        }
        match &node.kind {
            Kind::Anonymous => true,
            Kind::Imports => false,
            Kind::Impl { .. } => self.headers[&id].are_kept(&self.kept),
            Kind::Invocation if krate.role != Role::Known && self.kept[node.module] => true,
            Kind::Invocation => {
                self.expansions[&id].is_needed(&self.kept, |word| is_said(Form::Item, word))
            }
            Kind::Member { .. } => self.kept[parent] && self.is_member_needed(id, parent),
            // A macro can be called with no path. All else is named through its module.
            Kind::Macro { .. } => is_said(Form::Macro, &node.name),
            _ if !self.kept[node.module] => false,
            _ if is_said(Form::Item, &node.name) => true,
            Kind::Trait(members) => self.is_any_used(id, members),
            Kind::Import(import) => {
                is_said(Form::Macro, &node.name) || self.works_unnamed(id, import)
            }
            _ => false,
        }
    }

    /// A trait's impl has each method that the trait keeps.
    fn is_member_needed(&self, id: Id, parent: Id) -> bool {
        let (tree, name) = (self.tree, &self.tree[id].name);
        let Some(traits) = unnamed::implemented(tree, parent) else {
            let is_method = matches!(tree[id].kind, Kind::Member { is_method: true });
            return self.words.reach(
                tree,
                id,
                if is_method { Form::Method } else { Form::Associated },
                name,
            );
        };
        let members = traits.iter().flat_map(|&of| &tree[of].children);
        let mut declared = members.filter(|&&member| tree[member].name == *name).peekable();
        declared.peek().is_none() || declared.any(|&member| self.kept[member])
    }

    fn is_any_used(&self, id: Id, members: &[String]) -> bool {
        let is_said =
            |form| members.iter().any(|member| self.words.reach(self.tree, id, form, member));
        is_said(Form::Method) || is_said(Form::Associated)
    }

    /// A glob, a `#[macro_use]` or a trait.
    fn works_unnamed(&self, id: Id, import: &Import) -> bool {
        let (tree, last) = (self.tree, import.path.last().map_or("", String::as_str));
        if tree[id].name == "*" || import.is_macro_use {
            return true;
        }
        if tree.is_foreign(tree[id].module, &import.path) {
            let has_listeners = tree[id].is_public || self.with_code.contains(&tree[id].module);
            return last.starts_with(char::is_uppercase) && has_listeners;
        }
        tree.named(id, last).any(|item| match &tree[item].kind {
            Kind::Trait(members) => self.is_any_used(id, members),
            _ => false,
        })
    }
}
