//! The words of the code kept so far, and who can hear each.

use crate::mentions;
use crate::tokens::{before, text, Token};
use crate::tree::{Id, Kind, Role, Tree};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// Something that a module declares.
    Item,
    /// A variable, or an item that the speaker's own module declares or imports.
    Local,
    /// A method, or a constant of a type.
    Member,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Audience {
    /// Its public items.
    Crate(usize),
    /// All its items.
    Module(Id),
    /// The private items of all its modules, since a macro may be expanded in any.
    EveryModule(usize),
}

#[derive(Default)]
pub struct Words<'a>(HashSet<(Audience, Form, &'a str)>);

impl<'a> Words<'a> {
    /// Whether `word` is said where it could mean something that node `id` offers.
    pub fn reach(&self, tree: &Tree, id: Id, form: Form, word: &str) -> bool {
        let (node, word) = (&tree[id], word.trim_start_matches("r#"));
        let heard_by = |audience| self.0.contains(&(audience, form, word));
        node.is_public && heard_by(Audience::Crate(node.krate))
            || heard_by(Audience::Module(node.module))
            || heard_by(Audience::EveryModule(node.krate))
    }

    pub fn say(
        &mut self,
        tree: &Tree,
        speaker: Id,
        said: impl IntoIterator<Item = (Form, &'a str)>,
    ) {
        let node = &tree[speaker];
        let mut audiences: Vec<_> = tree.ancestors(node.module).map(Audience::Module).collect();
        audiences.extend(tree.crates[node.krate].visible.iter().copied().map(Audience::Crate));
        if matches!(node.kind, Kind::Macro { .. }) {
            let may_call =
                |&index: &usize| index == node.krate || tree.crates[index].role != Role::Known;
            let callers = (0..tree.crates.len()).filter(may_call);
            audiences.extend(
                callers.flat_map(|index| [Audience::Crate(index), Audience::EveryModule(index)]),
            );
        }
        let has_glob = !tree.declared(node.module, "*").is_empty();
        for (form, word) in said {
            let word = word.trim_start_matches("r#");
            // The first is its own module.
            let listeners =
                if form == Form::Local && !has_glob { &audiences[..1] } else { &audiences };
            let form = if form == Form::Local { Form::Item } else { form };
            self.0.extend(listeners.iter().map(|&audience| (audience, form, word)));
        }
    }
}

/// Each word of `tokens`, in each form that it may have.
pub fn in_tokens(tokens: &[Token], trusts_syntax: bool) -> impl Iterator<Item = (Form, &str)> {
    let forms = move |at: usize| -> &[Form] {
        let is_call = ["(", "::"].contains(&text(tokens, at + 1));
        match before(tokens, at, 1) {
            "'" => &[],
            _ if !trusts_syntax => &[Form::Item, Form::Member],
            "$" | "@" => &[],
            "." if is_call => &[Form::Member],
            "." => &[],
            "::" if before(tokens, at, 2).starts_with(char::is_uppercase) => &[Form::Member],
            "::" => &[Form::Item, Form::Member],
            // A macro can put a word anywhere, or implement a trait's method.
            _ if tokens[at].is_in_macro && text(tokens, at + 1) != "!" => {
                &[Form::Item, Form::Member]
            }
            "fn" => &[],
            _ if ["::", "!"].contains(&text(tokens, at + 1)) => &[Form::Item],
            _ => &[Form::Local],
        }
    };
    let words = (0..tokens.len()).filter(|&at| tokens[at].is_word);
    let words =
        words.flat_map(move |at| forms(at).iter().map(move |&form| (form, text(tokens, at))));
    words.chain(mentions::captures(tokens).map(|word| (Form::Item, word)))
}
