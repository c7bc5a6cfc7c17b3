//! What changes for `macro_rules!` macros once the crates are one.

use crate::bundle::tree::tokens::{closing, position, text, Token};
use crate::bundle::tree::{mentions, Kind, NodeId, Role, SourceFile, Tree, SOLUTION};
use std::collections::HashSet;

/// The new name of node `id`, if it is a library's exported macro. All exported macros land in the
/// bundle's root, so a library's get its name in front.
pub fn exported_name(tree: &Tree, id: NodeId) -> Option<String> {
    let node = &tree[id];
    let is_renamed =
        matches!(node.kind, Kind::Macro { is_exported: true }) && node.krate != SOLUTION;
    is_renamed.then(|| format!("__{}_{}", tree.crate_of(id).name, node.name))
}

/// The new name of the exported macro that `word!` means in node `id` without any import. That is
/// one of the crate's own, or one of a `#[macro_use]` crate.
pub fn name_without_import(tree: &Tree, id: NodeId, word: &str) -> Option<String> {
    let krate = tree.crate_of(id);
    let own_root = [krate.root];
    let roots =
        if krate.own_macros.contains(word) { &own_root[..] } else { &krate.macro_use_roots };
    let mut found = roots.iter().flat_map(|&root| tree.declared(root, word));
    found.find_map(|&found| exported_name(tree, found))
}

/// Whether a library may call a macro whose name the solution also gives to one. A macro is in
/// scope in all the text after it, so such a library has to stand before the solution.
pub fn solution_would_hide_one(tree: &Tree, kept: &[bool]) -> bool {
    let mut names = HashSet::new();
    for file in &tree.files {
        // A library's macro that defines a macro does so in whichever crate calls it.
        let is_solutions = |name: &&Token| file.krate == SOLUTION || name.is_in_macro();
        let defined = mentions::defined_macros(&file.tokens).filter(is_solutions);
        names.extend(defined.map(|name| name.text.trim_start_matches("r#")));
    }
    let has_unknown_name = names.contains("$");

    let mut library_nodes =
        (0..tree.nodes.len()).filter(|&id| kept[id] && tree[id].krate != SOLUTION);
    library_nodes.any(|id| {
        let may_pass_names = tree.crate_of(id).role != Role::TestedLibrary;
        tree.own_tokens(id).into_iter().any(|tokens| {
            tokens.iter().enumerate().any(|(index, token)| {
                let may_be_called =
                    text(tokens, index + 1) == "!" || (may_pass_names && token.is_in_macro());
                may_be_called && (has_unknown_name || names.contains(token.text.as_str()))
            })
        })
    })
}

/// Whether any macro may turn the solution's text into a string that the program can print.
pub fn may_quote_the_solution(tree: &Tree) -> bool {
    let files =
        tree.files.iter().filter(|file| tree.crates[file.krate].role != Role::TestedLibrary);
    files.flat_map(|file| &file.tokens).any(|token| token.text == "stringify")
}

/// The name of a macro that uses `stringify!`, if `byte` of `file` is among its arguments.
pub fn quoting_call_around<'a>(tree: &Tree, file: &'a SourceFile, byte: usize) -> Option<&'a str> {
    let tokens = &file.tokens;
    let quotes = |name: &str| {
        let mut definitions = tree.named(tree.crates[file.krate].root, name);
        definitions.any(|id| position(tree.tokens(id), "stringify").is_some())
    };
    let earlier = 0..tokens.partition_point(|token| token.bytes.start < byte);
    let mut calls = earlier.filter(|&index| text(tokens, index + 1) == "!");
    let call = calls.find(|&index| {
        quotes(text(tokens, index)) && tokens[closing(tokens, index + 2)].bytes.start > byte
    });
    call.map(|index| text(tokens, index))
}
