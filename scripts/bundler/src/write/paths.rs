//! The edits to paths, now that a crate is a module.

use super::editor::{exported_name, Editor};
use crate::keep::resolve;
use crate::mentions::Path;
use crate::tokens::{before, closing, text, Token};
use crate::tree::{Id, Kind, Tree};

impl Editor<'_> {
    /// Anchors a path's first word. 2015 reads a `use` from the root and later editions from the
    /// module, so each is made to start with `crate`, `self`, `super` or `std`.
    pub fn path(&mut self, path: &Path, tokens: &[Token], id: Id) {
        let (tree, module, head) = (self.tree, self.tree[id].module, &tokens[path.head]);
        let (word, own_crate) = (head.text.as_str(), &tree.crate_of(id).name);
        let next = [1, 2].map(|ahead| text(tokens, path.head + ahead));
        let continues = next[0] == "::" && next[1] != "<";
        let place = place_of(tokens, path.head);
        if place == Place::Branch {
            return;
        }
        if word == "crate" {
            if continues && tree[id].krate > 0 {
                self.replace(head.bytes.clone(), format!("crate::{own_crate}"));
            }
        } else if path.is_macro && path.segments.len() == 1 {
            let macros = resolve::textual_macros(tree, module, word);
            if let Some(unique) = macros.iter().find_map(|&found| exported_name(tree, found)) {
                self.replace(head.bytes.clone(), format!("crate::{unique}"));
            }
        } else if continues || place == Place::Import {
            let is_global = path.segments[0] == "::";
            let start = tokens[path.head - usize::from(is_global)].bytes.start;
            // The solution's root is the bundle's, so there most paths can stay as written.
            let is_at_root = module == 0
                && !is_global
                && !matches!(tree[id].kind, Kind::Macro { .. } | Kind::Invocation);
            if !is_global && resolve::is_in_scope(tree, module, word) {
                if place == Place::Import && module != 0 {
                    self.replace(head.bytes.clone(), format!("self::{word}"));
                }
            } else if let Some(root) = resolve::extern_crate(tree, module, word) {
                let name = &tree.crate_of(root).name;
                let keeps_name = if continues || next[0] == "as" {
                    String::new()
                } else {
                    format!(" as {word}")
                };
                if !(is_at_root && name == word) {
                    self.replace(start..head.bytes.end, format!("crate::{name}{keeps_name}"));
                }
            } else if continues
                && ["core", "alloc"].contains(&word)
                && !is_imported_locally(tree, module, word)
            {
                self.replace(head.bytes.clone(), "std");
            } else if place == Place::Import && ["Option", "Result"].contains(&word) {
                self.replace(head.bytes.clone(), format!("std::{}::{word}", word.to_lowercase()));
            }
        }
    }
}

fn is_imported_locally(tree: &Tree, module: Id, name: &str) -> bool {
    tree.declared(module, name)
        .iter()
        .any(|&id| matches!(&tree[id].kind, Kind::Import(import) if import.is_local))
}

#[derive(PartialEq)]
enum Place {
    Code,
    /// It starts a `use` path.
    Import,
    /// It is further along one, as `b` in `use a::{b}`.
    Branch,
}

fn place_of(tokens: &[Token], head: usize) -> Place {
    let statement = tokens[..head].iter().rev().take_while(|token| {
        token.text != "use"
            && (token.is_word || ["::", "{", "}", ",", "*", "$"].contains(&&*token.text))
    });
    let start = head - statement.count();
    if before(tokens, start, 1) != "use" {
        return Place::Code;
    }
    let in_branch = |open: usize| {
        text(tokens, open) == "{" && before(tokens, open, 1) == "::" && closing(tokens, open) > head
    };
    if before(tokens, head, 1) == "as" || (start..head).any(in_branch) {
        Place::Branch
    } else {
        Place::Import
    }
}
