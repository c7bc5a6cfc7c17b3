//! Which nodes `main` needs: those that kept code names, and those that `unnamed` adds.

use super::facts::{meaning_of, Facts};
use super::unnamed;
use crate::keep::resolve::{self, Meaning};
use crate::mentions;
use crate::tokens::Token;
use crate::tree::{Id, Kind, Tree};
use anyhow::{bail, Result};
use judge::entry::Rejected;
use std::collections::HashSet;

struct Reach<'a> {
    tree: &'a Tree,
    facts: Facts<'a>,
    unread: Vec<Id>,
    /// (macro, module that calls it).
    expansions: HashSet<(Id, Id)>,
}

/// For each node, whether it is kept.
pub fn reach(tree: &Tree) -> Result<Vec<bool>> {
    let facts = Facts { kept: vec![false; tree.nodes.len()], ..Facts::default() };
    let mut reach = Reach { tree, facts, unread: Vec::new(), expansions: HashSet::new() };
    reach.keep(0);
    let main = resolve::path(tree, 0, &["main".into()]);
    if main.targets.is_empty()
        && !tree.nodes.iter().any(|n| n.krate == 0 && matches!(n.kind, Kind::Invocation))
    {
        bail!(Rejected(format!("{} has no `fn main`", tree.files[0].path.display())));
    }
    reach.keep_meaning(0, &main);
    loop {
        while let Some(id) = reach.unread.pop() {
            reach.read(id)?;
        }
        let traits_seen = reach.facts.traits_seen.len();
        for (module, meaning) in unnamed::trait_imports(tree, &reach.facts) {
            reach.keep_meaning(module, &meaning);
        }
        for id in 0..tree.nodes.len() {
            if !reach.facts.kept[id] && unnamed::is_needed(tree, &reach.facts, id) {
                reach.keep(id);
            }
        }
        if reach.unread.is_empty() && reach.facts.traits_seen.len() == traits_seen {
            return Ok(reach.facts.kept);
        }
    }
}

impl<'a> Reach<'a> {
    fn keep(&mut self, id: Id) {
        for id in self.tree.ancestors(id) {
            if !std::mem::replace(&mut self.facts.kept[id], true) {
                self.unread.push(id);
            }
        }
    }

    fn keep_meaning(&mut self, module: Id, meaning: &Meaning) {
        for &id in meaning.targets.iter().chain(&meaning.imports) {
            self.keep(id);
            if matches!(self.tree[id].kind, Kind::Trait) {
                self.facts.traits_seen.insert((module, id));
            }
        }
    }

    fn read(&mut self, id: Id) -> Result<()> {
        let (tree, node) = (self.tree, &self.tree[id]);
        match &node.kind {
            Kind::Module(_) | Kind::Imports | Kind::ProceduralMacro => {}
            Kind::Import(import) => {
                let meaning = resolve::import(tree, id);
                self.refuse_procedural(&meaning, id, node.bytes.start)?;
                self.keep_meaning(node.module, &meaning);
                self.facts.words.extend(import.path.iter().cloned());
            }
            _ => {
                let traits = || unnamed::traits_in_scope(tree, node.module);
                self.facts.live_modules.entry(node.module).or_insert_with(traits);
                // Members are read when they are kept themselves.
                let members = node
                    .children
                    .iter()
                    .filter(|&&id| matches!(tree[id].kind, Kind::Member { .. }));
                let mut start = node.bytes.start;
                for member in members.map(|&id| &tree[id].bytes) {
                    self.scan(tree.tokens_in(id, &(start..member.start)), id, node.module)?;
                    start = member.end;
                }
                self.scan(tree.tokens_in(id, &(start..node.bytes.end)), id, node.module)?;
            }
        }
        Ok(())
    }

    /// Keeps what `tokens` of node `source` name when they stand, or are expanded, in `module`.
    fn scan(&mut self, tokens: &'a [Token], source: Id, module: Id) -> Result<()> {
        let tree = self.tree;
        // In a library, a member's own name is no use of it. In a macro or in the solution it
        // may implement a trait's method, which then has to stay.
        let defines =
            tree.crate_of(source).is_own || !matches!(tree[source].kind, Kind::Member { .. });
        for name in mentions::members(tokens, defines) {
            self.facts.members_used.entry(name).or_default().insert(module);
        }
        for word in mentions::captures(tokens) {
            self.facts.words.insert(word.into());
            self.keep_meaning(module, &resolve::path(tree, module, &[word.into()]));
        }
        for path in mentions::paths(tokens) {
            let meaning = meaning_of(tree, &path, tokens, source, module);
            let byte = tokens[path.head].bytes.start;
            self.refuse_procedural(&meaning, source, byte)?;
            let name = path.segments.last().map_or("", String::as_str);
            if path.is_macro
                && meaning.targets.is_empty()
                && ["include", "include_str", "include_bytes"].contains(&name)
            {
                let place = tree.place(source, byte);
                bail!(Rejected(format!(
                    "{place}: `{name}!` reads a file that the judge will not have; paste it in"
                )));
            }
            self.keep_meaning(module, &meaning);
            // The paths in a macro's body mean what they do where it is called.
            for &id in &meaning.targets {
                if matches!(tree[id].kind, Kind::Macro { .. })
                    && self.expansions.insert((id, module))
                {
                    self.scan(tree.tokens(id), id, module)?;
                }
            }
            self.facts.words.extend(path.segments);
        }
        Ok(())
    }

    fn refuse_procedural(&self, meaning: &Meaning, source: Id, byte: usize) -> Result<()> {
        let tree = self.tree;
        let found =
            meaning.targets.iter().find(|&&id| matches!(tree[id].kind, Kind::ProceduralMacro));
        let Some(&id) = found else { return Ok(()) };
        bail!(Rejected(format!(
            "{}: `{}` is a procedural macro, which cannot be inlined. Remove it and its import, and \
             write out what it does (for #[fastout], print through a BufWriter), or use \
             --judge atcoder if AtCoder provides it",
            tree.place(source, byte),
            tree[id].name
        )))
    }
}
