//! Walks the kept nodes of a file, and makes its text work as a module of the bundle.

use super::editor::Editor;
use super::macros::exported_name;
use super::plan::Plan;
use crate::bundle::tree::{mentions, Kind, NodeId, ROOT, SOLUTION};
use anyhow::Result;

impl Plan<'_> {
    /// The text of the file that is the body of `module`, with its own modules pasted in.
    /// `leading` goes before its first item.
    pub(super) fn render(&self, module: NodeId, leading: &str) -> Result<String> {
        let Kind::Module { file: Some(file_id) } = self.tree[module].kind else {
            unreachable!("an inline module is rendered with the file that it is in")
        };
        let file = &self.tree.files[file_id];
        let mut editor = Editor::new(self, file_id);
        editor.insert(file.header_end, leading);
        file.dropped.iter().for_each(|bytes| editor.remove(bytes));
        editor.edit_attributes(&file.tokens, module);
        if module == ROOT && self.libraries().next().is_some() {
            editor.weaken_forbids(&file.tokens);
        }
        editor.edit_module(module, file.text.len())?;
        editor.finish()
    }
}

impl Editor<'_> {
    /// Makes the edits in `module`, whose body ends at the byte `end`.
    fn edit_module(&mut self, module: NodeId, end: usize) -> Result<()> {
        for &id in &self.tree[module].children {
            self.remove_unused(id);
            if self.plan.is_written(id) {
                self.edit_item(id)?;
            }
        }
        self.add_imports(module, end);
        Ok(())
    }

    /// Removes node `id`, or else its unused members or branches.
    fn remove_unused(&mut self, id: NodeId) {
        let node = &self.tree[id];
        if !self.plan.is_written(id) {
            self.remove(&node.bytes);
        } else if !matches!(node.kind, Kind::Module { .. }) {
            node.children.iter().for_each(|&child| self.remove_unused(child));
        }
    }

    fn edit_item(&mut self, id: NodeId) -> Result<()> {
        let node = &self.tree[id];
        let last_byte = node.bytes.end - 1;
        match &node.kind {
            Kind::Module { file: None } => self.edit_module(id, last_byte)?,
            Kind::Module { file: Some(_) } => {
                let body = self.plan.render(id, "")?;
                self.replace(last_byte..node.bytes.end, format!(" {{\n{}\n}}", body.trim_end()));
            }
            // A module cannot have `#[macro_use]` on a crate. The bundle's root has it instead.
            Kind::Import(import)
                if import.is_macro_use
                    && node.krate != SOLUTION
                    && self.tree.is_external(node.module, &import.path) =>
            {
                self.remove_macro_use(self.tree.tokens(id))
            }
            _ => self.edit_code(id),
        }
        Ok(())
    }

    fn edit_code(&mut self, id: NodeId) {
        let tokens = self.tree.tokens(id);
        if let Some(new_name) = exported_name(self.tree, id) {
            let old_name = mentions::defined_macros(tokens).next().expect("the node is a macro");
            self.replace(old_name.bytes.clone(), new_name);
        }
        if self.tree[id].krate == SOLUTION {
            self.add_imports_to_inner_modules(tokens);
        }
        for path in mentions::paths(tokens) {
            self.edit_path(&path, id);
        }
    }
}
