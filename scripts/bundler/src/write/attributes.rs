//! The edits to attributes and to `cfg!`.

use super::editor::Editor;
use crate::read::cfg::{self, Condition};
use crate::tokens::{attribute_start, before, closing, text, Token};
use crate::tree::{Id, Role};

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
/// What only a crate's root may say.
const CRATE_LEVEL: [&str; 5] = ["crate_name", "crate_type", "feature", "no_std", "recursion_limit"];

impl Editor<'_> {
    /// Settles `cfg`s, and drops the attributes that mean nothing in the bundle.
    pub fn attributes(&mut self, tokens: &[Token], module: Id) {
        let krate = self.tree.crate_of(module);
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_word) {
            let name = token.text.as_str();
            if name == "cfg" && text(tokens, index + 1) == "!" {
                self.predicate(tokens, index + 2, &krate.features);
            }
            let is_attribute = before(tokens, index, 1) == "[";
            // Passed to a macro, which will make an attribute of it.
            if name == "cfg"
                && !is_attribute
                && krate.role == Role::Known
                && text(tokens, index + 1) == "("
            {
                self.predicate(tokens, index + 1, &krate.features);
            }
            let Some(hash) = is_attribute.then(|| attribute_start(tokens, index - 1)).flatten()
            else {
                continue;
            };
            let is_pointless = match name {
                "cfg" => {
                    self.predicate(tokens, index + 1, &krate.features) == Some(Condition::Always)
                }
                "cfg_attr" => {
                    self.predicate(tokens, index + 1, &krate.features) == Some(Condition::Never)
                }
                _ if self.fastout(tokens, index - 1, module) => true,
                // A macro may be asking for it.
                _ if token.is_in_macro => false,
                "path" => true,
                _ => {
                    !krate.is_own && ADVICE.contains(&name)
                        || module != 0 && CRATE_LEVEL.contains(&name)
                }
            };
            if is_pointless {
                self.replace(
                    tokens[hash].bytes.start..tokens[closing(tokens, index - 1)].bytes.end,
                    "",
                );
            }
        }
    }

    /// Simplifies the predicate that follows the delimiter at `open`, and gives what is left.
    fn predicate(
        &mut self,
        tokens: &[Token],
        open: usize,
        features: &[String],
    ) -> Option<Condition> {
        let last = match text(tokens, open + 2) {
            "(" => closing(tokens, open + 2),
            "=" => open + 3,
            _ => open + 1,
        };
        let bytes = tokens.get(open + 1)?.bytes.start..tokens.get(last)?.bytes.end;
        let predicate = syn::parse_str(&self.source[bytes.clone()]).ok()?;
        let simple = cfg::simplify(&predicate, features);
        self.replace(bytes, simple.to_string());
        Some(simple)
    }
}
