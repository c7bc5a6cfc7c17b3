//! The edits to paths, now that a crate is a module.

use super::editor::{exported_name, Editor};
use crate::mentions::{self, Path};
use crate::tokens::{before, closing, text, Token};
use crate::tree::{Id, Kind, Tree};

impl Editor<'_> {
    /// Anchors a path's first word. 2015 reads a `use` from the root and later editions from the
    /// module, so each is made to start with `crate`, `self`, `super` or `std`.
    pub fn path(&mut self, path: &Path, tokens: &[Token], id: Id) {
        let (tree, module, head) = (self.tree, self.tree[id].module, &tokens[path.head]);
        let (word, krate) = (head.text.as_str(), tree.crate_of(id));
        let continues = text(tokens, path.head + 1) == "::" && text(tokens, path.head + 2) != "<";
        let place = place_of(tokens, path.head);
        if word == "crate" {
            self.own_crate(tokens, path.head, id);
        } else if path.is_macro && path.segments.len() == 1 {
            if let Some(unique) = unimported_macro(tree, id, word) {
                self.replace(head.bytes.clone(), format!("crate::{unique}"));
            }
        } else if place == Place::Branch || !continues && place == Place::Code {
            // It is no path's start.
        } else if path.segments[0] != "::" && is_hidden(tree, id, word) {
            let is_local = mentions::defines(tree.tokens(id), word);
            if place == Place::Import && module != 0 && !is_local {
                self.replace(head.bytes.clone(), format!("self::{word}"));
            }
        } else if let Some(&root) = krate.dependencies.get(word) {
            self.other_crate(path, tokens, id, &tree.crate_of(root).name);
        } else if continues && ["core", "alloc"].contains(&word) {
            self.replace(head.bytes.clone(), "std");
        } else if place == Place::Import && ["Option", "Result"].contains(&word) {
            self.replace(head.bytes.clone(), format!("std::{}::{word}", word.to_lowercase()));
        }
    }

    /// The word `crate`, in a path, a visibility or an `extern crate`.
    fn own_crate(&mut self, tokens: &[Token], at: usize, id: Id) {
        let (tree, name) = (self.tree, &self.tree.crate_of(id).name);
        if before(tokens, at, 1) == "extern" {
            return self.extern_crate(tokens, at - 1, id);
        }
        let is_visibility = before(tokens, at, 2) == "pub" && text(tokens, at + 1) == ")";
        let is_below_root = !tokens[at].is_in_macro && tree.ancestors(tree[id].module).count() == 2;
        // Left as it is, a private method would show in the solution, and could hide a trait's.
        let replacement = match text(tokens, at + 1) {
            _ if tree[id].krate == 0 => return,
            "::" if is_below_root && !declares_module(tokens) => "super".into(),
            "::" | "as" => format!("crate::{name}"),
            _ if is_visibility && is_below_root => "super".into(),
            _ if is_visibility => format!("in crate::{name}"),
            _ => return,
        };
        self.replace(tokens[at].bytes.clone(), replacement);
    }

    /// `extern crate NAME [as OTHER];`, which starts at `at`.
    fn extern_crate(&mut self, tokens: &[Token], at: usize, id: Id) {
        let (tree, word) = (self.tree, text(tokens, at + 2));
        let Some(&root) = tree.crate_of(id).dependencies.get(word) else { return };
        let has_macro_use =
            [3, 2, 1].map(|back| before(tokens, at, back)) == ["[", "macro_use", "]"];
        let start = tokens[if has_macro_use { at - 4 } else { at }].bytes.start;
        let keeps_name =
            if text(tokens, at + 3) == "as" { String::new() } else { format!(" as {word}") };
        self.replace(
            start..tokens[at + 2].bytes.end,
            format!("use crate::{}{keeps_name}", tree.crate_of(root).name),
        );
    }

    /// A path into the crate that is now the module `name`.
    fn other_crate(&mut self, path: &Path, tokens: &[Token], id: Id, name: &str) {
        let (at, is_global) = (path.head, path.segments[0] == "::");
        let (word, next) = (text(tokens, at), text(tokens, at + 1));
        // The solution's root is the bundle's, so there most paths can stay as written.
        let may_move = matches!(self.tree[id].kind, Kind::Macro { .. } | Kind::Invocation)
            || declares_module(tokens);
        if self.tree[id].module == 0 && name == word && !is_global && !may_move {
            return;
        }
        let keeps_name = format!(" as {word}");
        let ending = if ["::", "as"].contains(&next) { "" } else { &keeps_name };
        let start = tokens[at - usize::from(is_global)].bytes.start;
        self.replace(start..tokens[at].bytes.end, format!("crate::{name}{ending}"));
        if name != word && next == "::" && text(tokens, at + 2) == "{" {
            let mut branch = at + 3;
            while !["}", ""].contains(&text(tokens, branch)) {
                if text(tokens, branch) == "self" && text(tokens, branch + 1) != "as" {
                    self.replace(tokens[branch].bytes.clone(), format!("self{keeps_name}"));
                }
                branch =
                    1 + if text(tokens, branch) == "{" { closing(tokens, branch) } else { branch };
            }
        }
    }
}

/// If an item declares a module, a path in it may stand deeper than the item itself.
fn declares_module(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text == "mod")
}

/// Whether, in node `id`, a path that starts with `word` means something of its own crate.
fn is_hidden(tree: &Tree, id: Id, word: &str) -> bool {
    let module = tree[id].module;
    let hides = |&id: &Id| match &tree[id].kind {
        Kind::Import(import) => {
            !import.is_extern_crate && !import.path.iter().filter(|part| *part != "::").eq([word])
        }
        kind => matches!(kind, Kind::Module(_) | Kind::Type | Kind::Alias | Kind::Trait(_)),
    };
    // A glob may bring anything in, but is unlikely to hide a crate with another crate's item.
    let is_crate = tree.crate_of(id).knows_crate(word);
    let mut elsewhere =
        tree.named(id, word).filter(|&item| !is_crate || tree[item].krate == tree[id].krate);
    let is_globbed = !tree.declared(module, "*").is_empty()
        && !["Option", "Result"].contains(&word)
        && elsewhere.any(|item| hides(&item));
    tree.declared(module, word).iter().any(hides)
        || is_globbed
        || mentions::defines(tree.tokens(id), word)
}

/// The new name of the exported macro that `word!` means with no import: the crate's own, or one
/// of a `#[macro_use]` crate.
fn unimported_macro(tree: &Tree, id: Id, word: &str) -> Option<String> {
    let krate = tree.crate_of(id);
    let sources = match krate.own_macros.contains(word) {
        true => vec![krate.root],
        false => krate.macro_sources.clone(),
    };
    sources
        .iter()
        .flat_map(|&root| tree.declared(root, word))
        .find_map(|&found| exported_name(tree, found))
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
