//! The `use` lines that a bundle adds to the end of a module.

use super::added_import::AddedImport;
use super::editor::Editor;
use super::macros::exported_name;
use crate::bundle::tree::tokens::{closing, text, Context, Token};
use crate::bundle::tree::{mentions, Kind, NodeId, ROOT, SOLUTION};
use itertools::Itertools;

/// A trait that edition 2021 added to the prelude.
struct PreludeTrait {
    module: &'static str,
    name: &'static str,
    method: &'static str,
}

const PRELUDE_2021: [PreludeTrait; 3] = [
    PreludeTrait { module: "iter", name: "FromIterator", method: "from_iter" },
    PreludeTrait { module: "convert", name: "TryFrom", method: "try_from" },
    PreludeTrait { module: "convert", name: "TryInto", method: "try_into" },
];

impl Editor<'_> {
    /// Adds the imports that `module` needs in a bundle. Its body ends at the byte `end`.
    pub fn add_imports(&mut self, module: NodeId, end: usize) {
        let tree = self.tree;
        let mut lines = self.plan.shared_imports.line_for(module);
        if tree[module].krate == SOLUTION {
            let imports = self.plan.imports_for_arguments.iter();
            lines.extend(imports.filter(|it| !it.is_taken_in(tree, module)).map(AddedImport::line));
        }
        if !tree.crate_of(module).stays_readable {
            lines += &self.prelude_imports(module);
        }
        if module == ROOT {
            lines += &self.libraries_macro_uses();
        }
        if tree[module].parent.is_none() {
            lines += &self.exported_macros(module);
        }
        self.insert(end, lines);
    }

    /// Does the same for the modules that a function or a macro of the solution declares. `tokens`
    /// are those of the function or the macro.
    pub fn add_imports_to_inner_modules(&mut self, tokens: &[Token]) {
        for (index, token) in tokens.iter().enumerate() {
            let open = index + if text(tokens, index + 1) == "$" { 3 } else { 2 };
            let is_module = token.text == "mod" && text(tokens, open) == "{";
            if is_module && token.context != Context::MacroArguments {
                let close = closing(tokens, open);
                let is_free =
                    |it: &&AddedImport| !mentions::declares_locally(&tokens[open..close], &it.name);
                let imports = self.plan.imports_for_arguments.iter().filter(is_free);
                self.insert(tokens[close].bytes.start, imports.map(AddedImport::line).join(""));
            }
        }
    }

    /// The libraries' own `#[macro_use] extern crate` lines. They work only in a crate's root, so
    /// they move there.
    fn libraries_macro_uses(&self) -> String {
        let tree = self.tree;
        let kept = (0..tree.nodes.len()).filter(|&id| self.plan.kept[id]);
        let names = kept.filter(|&id| tree[id].krate != SOLUTION).filter_map(|id| {
            let Kind::Import(import) = &tree[id].kind else { return None };
            let name = import.path.last().filter(|_| import.is_macro_use)?;
            tree.crate_of(id).provided.contains(name).then_some(name)
        });
        names.unique().map(|name| format!("\n#[macro_use] extern crate {name} as _;")).collect()
    }

    /// Lets a library of edition 2021 build in an earlier one.
    fn prelude_imports(&self, module: NodeId) -> String {
        let tree = self.tree;
        let is_kept_code =
            |&&id: &&NodeId| self.plan.kept[id] && !matches!(tree[id].kind, Kind::Module { .. });
        let tokens =
            tree[module].children.iter().filter(is_kept_code).flat_map(|&id| tree.tokens(id));
        let is_missing = |it: &&PreludeTrait| {
            tokens.clone().any(|token| token.text == it.name || token.text == it.method)
                && tree.declared(module, it.name).is_empty()
        };
        let missing = PRELUDE_2021.iter().filter(is_missing);
        missing.map(|it| format!("\nuse std::{}::{};", it.module, it.name)).collect()
    }

    /// Puts a library's exported macros back in its `root` module, under their old names.
    fn exported_macros(&self, root: NodeId) -> String {
        let tree = self.tree;
        let is_kept_here = |&id: &NodeId| self.plan.kept[id] && tree[id].krate == tree[root].krate;
        let lines = (0..tree.nodes.len()).filter(is_kept_here).filter_map(|id| {
            Some(format!("\npub use crate::{} as {};", exported_name(tree, id)?, tree[id].name))
        });
        lines.unique().collect()
    }
}
