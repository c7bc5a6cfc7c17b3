//! Kept code that cannot work in one file. Code that is switched off on the judge is let through.

use crate::bundle::tree::tokens::{before, text, Context, Token};
use crate::bundle::tree::{first_name, Import, NodeId, Tree};
use anyhow::Result;

pub fn check_import(tree: &Tree, id: NodeId, import: &Import) -> Result<()> {
    let name = first_name(&import.path);
    if tree.crate_of(id).procedural.iter().any(|procedural| procedural == name) {
        return refuse_unless_off(tree, id, tree[id].bytes.start, &procedural_macro(name));
    }
    Ok(())
}

/// Refuses what cannot be bundled in `tokens`, which are part of node `id`.
pub fn check_code(tree: &Tree, id: NodeId, tokens: &[Token]) -> Result<()> {
    for (index, token) in tokens.iter().enumerate() {
        if let Some(cause) = obstacle_at(tree, id, tokens, index) {
            refuse_unless_off(tree, id, token.bytes.start, &cause)?;
        }
    }
    Ok(())
}

fn obstacle_at(tree: &Tree, id: NodeId, tokens: &[Token], index: usize) -> Option<String> {
    let krate = tree.crate_of(id);
    let word = &tokens[index].text;
    let next = text(tokens, index + 1);
    let is_standard_macro = || next == "!" && tree.named(id, word).next().is_none();
    match word.as_str() {
        "include" | "include_str" | "include_bytes" if is_standard_macro() => {
            Some(format!("`{word}!` reads a file that the judge will not have. Paste it in"))
        }
        "env" | "option_env" if is_standard_macro() => {
            let variable = text(tokens, index + 3);
            let is_cargos = variable.starts_with("\"CARGO_") || variable == "\"OUT_DIR\"";
            let cause =
                format!("`{word}!({variable})` reads what only Cargo sets. Write its value");
            (is_cargos && krate.edition.is_some()).then_some(cause)
        }
        "derive_readable" if krate.inlined.contains_key("proconio") => {
            let is_attribute =
                ["[", "::"].contains(&before(tokens, index, 1)) && ["]", ")"].contains(&next);
            is_attribute.then(|| procedural_macro(word))
        }
        "mod" if has_no_body(tokens, index) => Some(
            "`mod NAME;` is in a macro or a function, where its file cannot be pasted in. Declare \
             the module outside, or write its body there"
                .into(),
        ),
        _ if next == "::" && krate.procedural.contains(word) => Some(procedural_macro(word)),
        _ => None,
    }
}

/// Whether the `mod` at `index` declares a module whose body is in another file.
fn has_no_body(tokens: &[Token], index: usize) -> bool {
    // A macro may match on such text, or pass over it, so only the compiler can tell there.
    tokens[index].context != Context::MacroDefinition && text(tokens, index + 2) == ";"
}

fn procedural_macro(name: &str) -> String {
    format!(
        "`{name}` is a procedural macro, which cannot be inlined. Write out what it does, or use \
         --judge atcoder if AtCoder provides it"
    )
}

fn refuse_unless_off(tree: &Tree, id: NodeId, byte: usize, cause: &str) -> Result<()> {
    if tree.file_of(id).is_off_on_judge(byte) {
        return Ok(());
    }
    Err(tree.refuse(id, byte, cause))
}
