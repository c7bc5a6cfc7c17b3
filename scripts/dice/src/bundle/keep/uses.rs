//! The words that the kept code uses, and where each could find its meaning.

use super::standard;
use crate::bundle::tree::tokens::{before, text, Token};
use crate::bundle::tree::{mentions, CrateId, Kind, NodeId, Role, Tree};
use std::collections::HashSet;

/// What a word may stand for, to judge by the tokens next to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// Something that a module declares, other than a macro.
    Item,
    Macro,
    /// A variable, or an item that the module around the word declares or imports.
    Local,
    /// A function that takes `self`.
    Method,
    /// The same, where it is plain from the call that it is not itertools'.
    MethodNotOfItertools,
    /// Any other function or constant of a type or a trait.
    Associated,
}

/// A set of items among which a word may be looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    PublicItemsOf(CrateId),
    /// All the items of a crate. The private ones count, since a macro may be expanded in any
    /// module.
    AllItemsOf(CrateId),
    Module(NodeId),
}

#[derive(PartialEq, Eq, Hash)]
struct Use<'a> {
    word: &'a str,
    form: Form,
    scope: Scope,
}

#[derive(Default)]
pub struct Uses<'a> {
    by_scope: HashSet<Use<'a>>,
    /// Each word, with the module whose own code has it.
    by_module: HashSet<(NodeId, &'a str)>,
}

impl<'a> Uses<'a> {
    /// Whether kept code uses `word` in a place from which it could mean node `id`, or a part of
    /// it.
    pub fn may_mean(&self, tree: &Tree, id: NodeId, form: Form, word: &str) -> bool {
        let node = &tree[id];
        let word = word.trim_start_matches("r#");
        let is_used_in = |scope| self.by_scope.contains(&Use { word, form, scope });
        let is_in_itertools = || tree.crate_of(id).package_name == "itertools";
        if form == Form::Method
            && !is_in_itertools()
            && self.may_mean(tree, id, Form::MethodNotOfItertools, word)
        {
            return true;
        }
        (node.is_public && is_used_in(Scope::PublicItemsOf(node.krate)))
            || is_used_in(Scope::Module(node.module))
            || is_used_in(Scope::AllItemsOf(node.krate))
    }

    /// Whether the kept code of `module` itself uses `word`, in any form.
    pub fn is_written_in(&self, module: NodeId, word: &str) -> bool {
        self.by_module.contains(&(module, word))
    }

    /// Records `words` as used by node `user`.
    pub fn record(
        &mut self,
        tree: &Tree,
        user: NodeId,
        words: impl IntoIterator<Item = (Form, &'a str)>,
    ) {
        let module = tree[user].module;
        let own_module = [Scope::Module(module)];
        let all_scopes = scopes_seen_from(tree, user);
        // A glob import can bring any public item into the module.
        let local_scopes = if tree.has_glob_import(module) { &all_scopes[..] } else { &own_module };
        for (form, word) in words {
            let word = word.trim_start_matches("r#");
            self.by_module.insert((module, word));
            let scopes = if form == Form::Local { local_scopes } else { &all_scopes };
            let form = if form == Form::Local { Form::Item } else { form };
            self.by_scope.extend(scopes.iter().map(|&scope| Use { word, form, scope }));
        }
    }
}

fn scopes_seen_from(tree: &Tree, user: NodeId) -> Vec<Scope> {
    let node = &tree[user];
    let mut scopes: Vec<_> = tree.ancestors(node.module).map(Scope::Module).collect();
    scopes.extend(tree.crate_of(user).visible.iter().copied().map(Scope::PublicItemsOf));
    if matches!(node.kind, Kind::Macro { .. }) {
        // A macro's words are looked up in whichever crate calls it.
        let may_call =
            |&id: &CrateId| id == node.krate || tree.crates[id].role != Role::TestedLibrary;
        scopes.extend((0..tree.crates.len()).filter(may_call).map(Scope::AllItemsOf));
    }
    scopes
}

/// Each word of `tokens`, once for each form that it may have.
pub fn words_in(tokens: &[Token], role: Role) -> impl Iterator<Item = (Form, &str)> {
    let word_indices = (0..tokens.len()).filter(|&index| tokens[index].is_word);
    let words = word_indices.flat_map(move |index| {
        possible_forms(tokens, index, role).iter().map(move |&form| (form, text(tokens, index)))
    });
    words.chain(mentions::format_captures(tokens).map(|word| (Form::Item, word)))
}

/// The forms that the word at `index` may have. A tested library is known to play no tricks, so
/// fewer are possible in it.
fn possible_forms(tokens: &[Token], index: usize, role: Role) -> &'static [Form] {
    use Form::{Associated, Item, Local, Macro, Method, MethodNotOfItertools};
    let is_tested = role == Role::TestedLibrary;
    let is_in_macro = tokens[index].is_in_macro();
    let follows_type = before(tokens, index, 2).starts_with(char::is_uppercase);
    let follows_module = !is_in_macro && before(tokens, index, 2).starts_with(char::is_lowercase);
    match (before(tokens, index, 1), text(tokens, index + 1)) {
        ("'", _) => &[],
        (".", "(") if !is_in_macro && standard::is_not_of_itertools(tokens, index, is_tested) => {
            &[MethodNotOfItertools]
        }
        // A macro can put a word anywhere.
        _ if is_in_macro && !is_tested => &[Item, Macro, Method, Associated],
        (".", "(" | "::") => &[Method],
        ("." | "$" | "@", _) => &[],
        (_, "!") => &[Item, Macro, Associated],
        ("::", _) if is_tested && follows_type => &[Method, Associated],
        ("::", "(") if is_tested && follows_module => &[Item],
        ("::", "::") => &[Item, Method, Associated],
        (_, "::") => &[Item],
        ("::", _) => &[Item, Macro, Method, Associated],
        // The function may implement one of a trait's, which must then keep it.
        ("fn", _) if is_in_macro || !is_tested => &[Method, Associated],
        ("fn", _) => &[],
        (_, "(") if is_in_macro && is_tested => &[Item],
        _ if is_in_macro => &[Item, Method, Associated],
        _ if is_tested => &[Local],
        _ => &[Item, Macro],
    }
}
