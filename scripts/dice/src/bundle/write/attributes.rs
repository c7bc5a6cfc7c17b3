//! The edits to attributes and to `cfg!`.

use super::editor::Editor;
use crate::bundle::tree::cfg::Condition;
use crate::bundle::tree::tokens::{
    attribute_start, before, bytes_of, closing, list, position, text, Token,
};
use crate::bundle::tree::{NodeId, Role, ROOT};

/// Attributes that say nothing to a judge, and are dropped from libraries.
const ADVICE: [&str; 10] = [
    "allow",
    "clippy",
    "deny",
    "deprecated",
    "expect",
    "forbid",
    "must_use",
    "rustfmt",
    "track_caller",
    "warn",
];
/// Attributes that only a crate's root may have.
const CRATE_LEVEL: [&str; 5] = ["crate_name", "crate_type", "feature", "no_std", "recursion_limit"];

impl Editor<'_> {
    /// Settles `cfg`s, and drops the attributes that mean nothing in the bundle. `tokens` are those
    /// of the whole file, which is the body of `module`.
    pub fn edit_attributes(&mut self, tokens: &[Token], module: NodeId) {
        let is_tested = self.tree.crate_of(module).role == Role::TestedLibrary;
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_word) {
            let follows_bracket = before(tokens, index, 1) == "[";
            let hash = follows_bracket.then(|| attribute_start(tokens, index - 1)).flatten();
            if let Some(hash) = hash {
                if !self.edit_attribute(tokens, index, module) {
                    self.replace(bytes_of(&tokens[hash..=closing(tokens, index - 1)]), "");
                }
            } else if token.text == "cfg" && text(tokens, index + 1) == "!" {
                self.settle_predicate(tokens, index + 2);
            } else if token.text == "cfg" && text(tokens, index + 1) == "(" && is_tested {
                // itertools passes these to a macro, which makes attributes of them.
                self.settle_predicate(tokens, index + 1);
            }
        }
    }

    /// Removes `#[macro_use]` from the item whose tokens these are.
    pub fn remove_macro_use(&mut self, item: &[Token]) {
        let Some(word) = position(item, "macro_use") else { return };
        self.replace(bytes_of(&item[word - 2..=closing(item, word - 1)]), "");
    }

    /// Edits the attribute whose first word is at `index`, and tells whether it is to stay.
    fn edit_attribute(&mut self, tokens: &[Token], index: usize, module: NodeId) -> bool {
        match text(tokens, index) {
            "cfg" => self.settle_predicate(tokens, index + 1) != Some(Condition::Always),
            "cfg_attr" => self.settle_predicate(tokens, index + 1) != Some(Condition::Never),
            _ if self.is_fastout(tokens, index - 1, module) => {
                self.write_out_fastout(tokens, index - 1);
                false
            }
            // A macro may match on it.
            _ if tokens[index].is_in_macro() => true,
            "path" => false,
            // A bare `inline` lets other crates inline a function, and a bundle is one crate.
            "inline" if text(tokens, index + 1) == "]" => {
                self.tree.crate_of(module).role != Role::TestedLibrary
            }
            name if ADVICE.contains(&name) => self.tree.crate_of(module).stays_readable,
            name if CRATE_LEVEL.contains(&name) => module == ROOT,
            _ => true,
        }
    }

    /// Simplifies the predicate after the delimiter at `open`, and gives what is left of it.
    fn settle_predicate(&mut self, tokens: &[Token], open: usize) -> Option<Condition> {
        let bytes = bytes_of(list(tokens, open).first()?);
        let written = &self.file.text[bytes.clone()];
        let predicate = syn::parse_str(written).ok()?;
        let cfg = &self.tree.crates[self.file.krate].cfg;
        // Unless it asks for one of the crate's own options, it means the same on the judge.
        let could_be_quoted =
            self.plan.may_quote_solution && self.is_in_solutions_arguments(bytes.start);
        let unspaced: String = written.split_whitespace().collect();
        if could_be_quoted && !cfg.of_crate.iter().any(|option| unspaced.contains(option)) {
            return None;
        }
        let condition = cfg.simplify(&predicate);
        self.replace(bytes, condition.to_string());
        Some(condition)
    }
}
