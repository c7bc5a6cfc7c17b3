//! The words of the code kept so far, and who can hear each.

use crate::mentions;
use crate::tokens::{before, text, Token};
use crate::tree::{Id, Kind, Role, Tree};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// Something that a module declares, other than a macro.
    Item,
    Macro,
    /// A variable, or an item that the speaker's own module declares or imports.
    Local,
    /// A function that takes `self`.
    Method,
    /// Any other function or constant of a type or a trait.
    Associated,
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

/// Each word of `tokens`, in each form that its neighbours leave open.
pub fn in_tokens(tokens: &[Token], role: Role) -> impl Iterator<Item = (Form, &str)> {
    use Form::{Associated, Item, Local, Macro, Method};
    let is_known = role == Role::Known;
    let forms = move |at: usize| -> &[Form] {
        let is_in_macro = tokens[at].is_in_macro;
        match (before(tokens, at, 1), text(tokens, at + 1)) {
            ("'", _) => &[],
            // A macro can put a word anywhere.
            _ if is_in_macro && !is_known => &[Item, Macro, Method, Associated],
            (".", "(" | "::") => &[Method],
            ("." | "$" | "@", _) => &[],
            (_, "!") => &[Item, Macro, Associated],
            ("::", _) if is_known && before(tokens, at, 2).starts_with(char::is_uppercase) => {
                &[Method, Associated]
            }
            ("::", "::") => &[Item, Method, Associated],
            (_, "::") => &[Item],
            ("::", _) => &[Item, Macro, Method, Associated],
            // It may implement a trait's function.
            ("fn", _) if is_in_macro || !is_known => &[Method, Associated],
            ("fn", _) => &[],
            _ if is_in_macro => &[Item, Method, Associated],
            _ if is_known => &[Local],
            _ => &[Item, Macro],
        }
    };
    let words = (0..tokens.len()).filter(|&at| tokens[at].is_word);
    let words =
        words.flat_map(move |at| forms(at).iter().map(move |&form| (form, text(tokens, at))));
    words.chain(mentions::captures(tokens).map(|word| (Form::Item, word)))
}
