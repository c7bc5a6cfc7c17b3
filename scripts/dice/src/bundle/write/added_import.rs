//! The imports that let the arguments of a macro stay as they were written.

use super::macros::name_without_import;
use crate::bundle::tree::tokens::Context;
use crate::bundle::tree::{mentions, Kind, NodeId, Tree, ROOT, SOLUTION};
use itertools::Itertools;

/// An import that stands in for a name that every module of the solution could use without an
/// import.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AddedImport {
    pub name: String,
    /// What the bundle's root calls it.
    name_in_root: String,
    pub is_macro: bool,
}

/// The crates and the `#[macro_use]` macros that the solution names in a macro's arguments. That
/// text must stay as it is, so the names are imported instead.
pub fn for_macro_arguments(tree: &Tree, kept: &[bool]) -> Vec<AddedImport> {
    let mut imports = Vec::new();
    for id in (0..tree.nodes.len()).filter(|&id| kept[id] && tree[id].krate == SOLUTION) {
        for tokens in tree.own_tokens(id) {
            let paths = mentions::paths(tokens).filter(|path| !path.is_global());
            for path in paths.filter(|path| tokens[path.head].context == Context::MacroArguments) {
                let name = tokens[path.head].text.clone();
                let is_macro = path.is_macro_call && path.segments.len() == 1;
                let name_in_root = if is_macro {
                    name_without_import(tree, id, &name)
                } else {
                    let root = tree.crates[SOLUTION].inlined.get(&name).filter(|&&root| kept[root]);
                    root.map(|&root| tree.crate_of(root).name.clone())
                };
                imports.extend(name_in_root.map(|it| AddedImport {
                    name,
                    name_in_root: it,
                    is_macro,
                }));
            }
        }
    }
    imports.into_iter().unique().collect()
}

impl AddedImport {
    pub fn line(&self) -> String {
        format!("\n#[allow(unused_imports)] use crate::{} as {};", self.name_in_root, self.name)
    }

    /// Whether the name already has a meaning in `module`.
    pub fn is_taken_in(&self, tree: &Tree, module: NodeId) -> bool {
        let is_import = |&id: &NodeId| matches!(tree[id].kind, Kind::Import(_));
        if tree.declared(module, &self.name).iter().any(is_import) {
            return true;
        }
        if self.is_macro {
            return false;
        }
        // A crate that the solution declares itself, perhaps through a macro, is in its root.
        let mut triples = tree.files_of(SOLUTION).flat_map(|file| file.tokens.windows(4));
        let is_extern_crate = triples.any(|it| {
            it[0].text == "crate"
                && (it[1].text == self.name || (it[2].text == "as" && it[3].text == self.name))
        });
        let is_in_root = self.name == self.name_in_root || is_extern_crate;
        (module == ROOT && is_in_root) || tree.is_hidden(module, &[], &self.name)
    }
}
