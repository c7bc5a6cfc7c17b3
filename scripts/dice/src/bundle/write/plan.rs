//! What holds for a whole bundle, and so for the edits to each of its files.

use super::added_import::{self, AddedImport};
use super::macros;
use super::shared_imports::SharedImports;
use crate::bundle::tree::{Crate, NodeId, Tree};
use itertools::Itertools;

#[derive(Clone)]
pub struct Plan<'a> {
    pub tree: &'a Tree,
    /// For each node of the tree, whether the bundle holds it.
    pub kept: &'a [bool],
    /// Whether the text gets markers that lead back to the sources.
    pub is_traced: bool,
    pub imports_for_arguments: Vec<AddedImport>,
    pub shared_imports: SharedImports,
    /// Whether a macro such as `stringify!` may print the solution's own text.
    pub may_quote_solution: bool,
}

impl<'a> Plan<'a> {
    pub fn new(tree: &'a Tree, kept: &'a [bool]) -> Plan<'a> {
        Plan {
            tree,
            kept,
            is_traced: false,
            imports_for_arguments: added_import::for_macro_arguments(tree, kept),
            shared_imports: SharedImports::new(tree, kept),
            may_quote_solution: macros::may_quote_the_solution(tree),
        }
    }

    /// Whether the text of node `id` is in the bundle.
    pub fn is_written(&self, id: NodeId) -> bool {
        self.kept[id] && !self.shared_imports.replaces(self.tree, self.kept, id)
    }

    /// The libraries that the bundle holds, in its order.
    pub fn libraries(&self) -> impl Iterator<Item = &'a Crate> {
        let used = self.tree.crates[1..].iter().filter(|library| self.kept[library.root]);
        used.sorted_by_key(|library| (!library.stays_readable, &library.name))
    }
}
