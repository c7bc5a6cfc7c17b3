//! What is known so far, and what a path means.

use super::resolve::{self, Meaning};
use crate::mentions::Path;
use crate::tokens::{self, Token};
use crate::tree::{Id, Tree};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// What the code kept so far says.
#[derive(Default)]
pub struct Facts<'a> {
    pub kept: Vec<bool>,
    /// For each name, the modules that use it as a method or an associated item.
    pub members_used: HashMap<&'a str, BTreeSet<Id>>,
    /// (module, trait): the module names the trait, or calls its methods through an import.
    pub traits_seen: HashSet<(Id, Id)>,
    /// Every word of a path. A macro call may be what defines it.
    pub words: HashSet<String>,
    /// The modules that have kept code, each with the ways that it has traits in scope.
    pub live_modules: BTreeMap<Id, Vec<Meaning>>,
}

/// What a path among the `tokens` of node `source` means in `module`.
pub fn meaning_of(tree: &Tree, path: &Path, tokens: &[Token], source: Id, module: Id) -> Meaning {
    let mut segments = path.segments.clone();
    if segments[0] == "$crate" {
        segments[0] = "crate".into();
        return resolve::path(tree, tree[source].module, &segments);
    }
    let mut meaning = resolve::path(tree, module, &segments);
    if let [name] = &segments[..] {
        // The solution's own macros may take any name in any place, and nothing of its may be lost.
        if path.is_macro || tree.crate_of(source).is_own {
            meaning.targets.extend(resolve::textual_macros(tree, source, name));
        } else if tokens::text(tokens, path.head + 1) == ":" && name.starts_with(char::is_lowercase)
        {
            // A field, a parameter or a variable.
            return Meaning::default();
        }
    }
    meaning
}
