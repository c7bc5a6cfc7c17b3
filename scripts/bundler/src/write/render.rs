//! The edits that make a crate's kept text work as a module of the bundle, in every edition.

use super::editor::{exported_name, Editor};
use crate::mentions;
use crate::tree::{Id, Kind, Tree, STANDARD_CRATES};

/// What edition 2021 added to the prelude, each with the words that show its use.
const PRELUDE_2021: [(&str, &str, &str); 3] = [
    ("iter", "FromIterator", "from_iter"),
    ("convert", "TryFrom", "try_from"),
    ("convert", "TryInto", "try_into"),
];

/// The text of the file that is the body of `module`, with its own modules pasted in.
pub fn render(tree: &Tree, kept: &[bool], module: Id) -> String {
    let Kind::Module(Some(file)) = tree[module].kind else {
        unreachable!("only a file is rendered")
    };
    let file = &tree.files[file];
    let mut editor = Editor { tree, kept, source: &file.text, edits: Vec::new() };
    file.inactive.iter().for_each(|bytes| editor.cut(bytes));
    editor.attributes(&file.tokens, module);
    editor.module(module, file.text.len());

    // Outer edits first, so that a cut swallows the edits inside it.
    editor.edits.sort_by_key(|(bytes, _)| (bytes.start, std::cmp::Reverse(bytes.end)));
    let (mut output, mut done) = (String::new(), 0);
    for (bytes, replacement) in &editor.edits {
        if bytes.start >= done {
            output.extend([&file.text[done..bytes.start], replacement]);
        }
        done = done.max(bytes.end);
    }
    output + &file.text[done..]
}

impl Editor<'_> {
    /// `end` is where items can be added.
    fn module(&mut self, module: Id, end: usize) {
        let tree = self.tree;
        for &id in &tree[module].children {
            self.cut_unused(id);
            if self.kept[id] {
                self.item(id);
            }
        }
        let mut added = String::new();
        if !tree.crate_of(module).is_own {
            let items = tree[module]
                .children
                .iter()
                .filter(|&&id| self.kept[id] && !matches!(tree[id].kind, Kind::Module(_)));
            let words = items.flat_map(|&id| tree.tokens(id)).map(|token| token.text.as_str());
            for (source, name, method) in PRELUDE_2021 {
                if words.clone().any(|word| word == name || word == method)
                    && tree.declared(module, name).is_empty()
                {
                    added += &format!("\nuse std::{source}::{name};");
                }
            }
        }
        if tree[module].parent.is_none() {
            let exported = (0..tree.nodes.len())
                .filter(|&id| self.kept[id] && tree[id].krate == tree[module].krate);
            for (id, unique) in exported.filter_map(|id| Some((id, exported_name(tree, id)?))) {
                let line = format!("\npub use crate::{unique} as {};", tree[id].name);
                added += if added.contains(&line) { "" } else { &line };
            }
        }
        self.replace(end..end, added);
    }

    fn cut_unused(&mut self, id: Id) {
        let node = &self.tree[id];
        if !self.kept[id] {
            self.cut(&node.bytes);
        } else if !matches!(node.kind, Kind::Module(_)) {
            node.children.iter().for_each(|&child| self.cut_unused(child));
        }
    }

    fn item(&mut self, id: Id) {
        let (tree, node, tokens) = (self.tree, &self.tree[id], self.tree.tokens(id));
        let position = |word| tokens.iter().position(|token| token.text == word);
        match &node.kind {
            Kind::Module(None) => self.module(id, node.bytes.end - 1),
            Kind::Module(Some(_)) => {
                let body = render(tree, self.kept, id);
                self.replace(
                    node.bytes.end - 1..node.bytes.end,
                    format!(" {{\n{}\n}}", body.trim_end()),
                );
            }
            // The bundle's root has these already, and a module cannot have `#[macro_use]` on one.
            Kind::Import(import)
                if node.krate > 0
                    && import.is_extern_crate
                    && STANDARD_CRATES.contains(&&*node.name) =>
            {
                self.cut(&node.bytes)
            }
            _ => {
                if let Some((keyword, unique)) =
                    position("macro_rules").zip(exported_name(tree, id))
                {
                    self.replace(tokens[keyword + 2].bytes.clone(), unique);
                }
                mentions::paths(tokens).for_each(|path| self.path(&path, tokens, id));
            }
        }
    }
}
