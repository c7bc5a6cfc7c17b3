//! The edits to paths, now that each crate is a module.
//!
//! Edition 2015 reads the path of a `use` from the root, and later editions read it from the
//! module. So that both agree, each is made to start with `crate`, `self`, `super` or `std`.

use super::editor::Editor;
use super::macros::name_without_import;
use crate::bundle::tree::mentions::{self, ItemPath};
use crate::bundle::tree::tokens::{before, closing, list, position, text, Context, Token};
use crate::bundle::tree::{Crate, Kind, NodeId, ROOT, SOLUTION};

/// Where the first word of a path stands.
#[derive(PartialEq)]
enum Position {
    Code,
    StartOfUse,
    /// Further along a `use`, as `b` is in `use a::{b}`.
    InsideUse,
}

impl Editor<'_> {
    /// Edits the start of a `path` among the tokens of node `id`.
    pub fn edit_path(&mut self, path: &ItemPath, id: NodeId) {
        let tree = self.tree;
        let tokens = tree.tokens(id);
        let head = &tokens[path.head];
        let word = head.text.as_str();
        if self.stays_as_written(path, id) {
            return;
        }
        if word == "crate" {
            return self.edit_crate_keyword(path.head, id);
        }
        if path.is_macro_call && path.segments.len() == 1 {
            if let Some(new_name) = name_without_import(tree, id, word) {
                self.replace(head.bytes.clone(), format!("crate::{new_name}"));
            }
            return;
        }

        let continues = text(tokens, path.head + 1) == "::" && text(tokens, path.head + 2) != "<";
        let position = position_of(tokens, path.head);
        let is_import = position == Position::StartOfUse;
        let may_start_with_module = is_import || (continues && position == Position::Code);
        if !may_start_with_module {
            return;
        }
        let module = tree[id].module;
        if !path.is_global() && tree.is_hidden(module, tokens, word) {
            if is_import && module != ROOT && !mentions::declares_locally(tokens, word) {
                self.replace(head.bytes.clone(), format!("self::{word}"));
            }
        } else if let Some(&root) = tree.crate_of(id).inlined.get(word) {
            self.edit_path_into_library(path, id, &tree.crate_of(root).name);
        } else if continues && is_other_name_for_std(tree.crate_of(id), word) {
            self.replace(head.bytes.clone(), "std");
        } else if is_import && ["Option", "Result"].contains(&word) {
            self.replace(head.bytes.clone(), format!("std::{}::{word}", word.to_lowercase()));
        }
    }

    /// Whether `path` must not be edited. A macro may print its arguments. The solution's are
    /// therefore left alone wherever an added import can do the work, and so is all that goes
    /// straight to `stringify!`.
    fn stays_as_written(&self, path: &ItemPath, id: NodeId) -> bool {
        let tokens = self.tree.tokens(id);
        if tokens[path.head].context != Context::MacroArguments {
            return false;
        }
        let is_inside = |open: usize| closing(tokens, open) > path.head;
        let is_quoted = (2..path.head).any(|open| {
            before(tokens, open, 2) == "stringify"
                && before(tokens, open, 1) == "!"
                && is_inside(open)
        });
        let is_in_passed_module = (2..path.head).any(|open| {
            before(tokens, open, 2) == "mod"
                && tokens[open].context == Context::MacroArguments
                && is_inside(open)
        });
        let word = text(tokens, path.head);
        let names_library = self.tree.crate_of(id).inlined.contains_key(word);
        let is_beyond_imports = before(tokens, path.head, 1) == "extern"
            || (path.is_global() && names_library)
            || (is_in_passed_module && (names_library || path.is_macro_call));
        is_quoted || (self.tree[id].krate == SOLUTION && !is_beyond_imports)
    }

    /// The word `crate` at `index`: in a path, a visibility or an `extern crate`.
    fn edit_crate_keyword(&mut self, index: usize, id: NodeId) {
        let tree = self.tree;
        let tokens = tree.tokens(id);
        if before(tokens, index, 1) == "extern" {
            return self.edit_extern_crate(index - 1, id);
        }
        if tree[id].krate == SOLUTION {
            return;
        }
        let module_name = &tree.crate_of(id).name;
        let is_visibility = before(tokens, index, 2) == "pub" && text(tokens, index + 1) == ")";
        // In these, `self` or `super` is the shorter way to name the library's root.
        let depth = (!tokens[index].is_in_macro()).then(|| tree.ancestors(tree[id].module).count());
        let is_in_root = depth == Some(1);
        let is_just_below_root = depth == Some(2);
        let replacement = match text(tokens, index + 1) {
            "::" if is_just_below_root && !declares_module(tokens) => "super".into(),
            "::" if is_in_root && !declares_module(tokens) => "self".into(),
            "::" | "as" => format!("crate::{module_name}"),
            // Left as `pub(crate)`, a method would show in the solution, and could hide a trait's.
            _ if is_visibility && is_just_below_root => "super".into(),
            _ if is_visibility => format!("in crate::{module_name}"),
            _ => return,
        };
        self.replace(tokens[index].bytes.clone(), replacement);
    }

    /// Turns the `extern crate NAME` that starts at `index` into a `use`.
    fn edit_extern_crate(&mut self, index: usize, id: NodeId) {
        let tree = self.tree;
        let tokens = tree.tokens(id);
        let name = text(tokens, index + 2);
        let Some(&root) = tree.crate_of(id).inlined.get(name) else { return };
        let has_macro_use =
            [3, 2, 1].map(|steps| before(tokens, index, steps)) == ["[", "macro_use", "]"];
        let first = if has_macro_use { index - 4 } else { index };
        let mut import = format!("use crate::{}", tree.crate_of(root).name);
        if text(tokens, index + 3) != "as" {
            import += &format!(" as {name}");
        }
        self.replace(tokens[first].bytes.start..tokens[index + 2].bytes.end, import);
    }

    /// Edits `path`, which starts with the crate that is now the module `module_name`.
    fn edit_path_into_library(&mut self, path: &ItemPath, id: NodeId, module_name: &str) {
        let node = &self.tree[id];
        let tokens = self.tree.tokens(id);
        let crate_name = text(tokens, path.head);
        let is_renamed = module_name != crate_name;
        // The libraries' modules are in the solution's root, so most paths work there as they are.
        let may_leave_its_module =
            matches!(node.kind, Kind::Macro { .. } | Kind::MacroCall) || declares_module(tokens);
        if node.module == ROOT && !is_renamed && !path.is_global() && !may_leave_its_module {
            return;
        }

        let first = if path.is_global() { path.head - 1 } else { path.head };
        let next = text(tokens, path.head + 1);
        let mut new_start = format!("crate::{module_name}");
        if next != "::" && next != "as" {
            new_start += &format!(" as {crate_name}");
        }
        self.replace(tokens[first].bytes.start..tokens[path.head].bytes.end, new_start);

        // `use name::{self}` must still import the crate's name, and not the module's.
        if is_renamed && next == "::" && text(tokens, path.head + 2) == "{" {
            for branch in list(tokens, path.head + 2) {
                if branch.len() == 1 && branch[0].text == "self" {
                    self.replace(branch[0].bytes.clone(), format!("self as {crate_name}"));
                }
            }
        }
    }
}

/// Whether `word` is another name for a standard crate. Unlike `std`, such a name is not known in
/// every module of every edition.
fn is_other_name_for_std(krate: &Crate, word: &str) -> bool {
    ["core", "alloc"].contains(&word) || krate.names_for_std.iter().any(|name| name == word)
}

/// Whether an item declares a module. A path in it may then stand deeper than the item itself.
fn declares_module(tokens: &[Token]) -> bool {
    position(tokens, "mod").is_some()
}

fn position_of(tokens: &[Token], head: usize) -> Position {
    let can_be_in_use = |token: &&Token| {
        token.text != "use"
            && (token.is_word || ["::", "{", "}", ",", "*", "$"].contains(&&*token.text))
    };
    let start = head - tokens[..head].iter().rev().take_while(can_be_in_use).count();
    if before(tokens, start, 1) != "use" {
        return Position::Code;
    }
    let opens_its_branch = |open: usize| {
        text(tokens, open) == "{" && before(tokens, open, 1) == "::" && closing(tokens, open) > head
    };
    if before(tokens, head, 1) == "as" || (start..head).any(opens_its_branch) {
        Position::InsideUse
    } else {
        Position::StartOfUse
    }
}
