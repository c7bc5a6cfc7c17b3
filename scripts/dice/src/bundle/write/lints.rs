//! Keeps the solution's lint levels away from the libraries, which are now inside its crate.

use super::editor::Editor;
use crate::bundle::tree::tokens::{self, after_inner_attributes, bytes_of, text, Token};
use crate::bundle::tree::{Crate, Tree, ROOT};
use itertools::Itertools;

/// The attribute for a library's module. `warnings` covers only the lints that are left at `warn`.
pub fn allowance(tree: &Tree, library: &Crate) -> String {
    let root_file = tree.file_of(ROOT);
    let lists = crate_level_lists(&root_file.tokens, &["deny", "forbid"]);
    let denied = lists.flat_map(|level| tokens::list(&root_file.tokens, level + 1));
    let denied = denied.filter(|lint| text(lint, 0) != "reason");
    let mut lints = vec!["warnings"];
    lints.extend(denied.map(|lint| &root_file.text[bytes_of(lint)]));

    // Edition 2024 denies references to these, which the library's own edition may allow.
    let files = tree.files_of(tree[library.root].krate);
    let mut triples = files.flat_map(|file| file.tokens.windows(3));
    if triples.any(|it| it[0].text != "'" && it[1].text == "static" && it[2].text == "mut") {
        lints.push("static_mut_refs");
    }
    format!("#[allow({})]", lints.into_iter().unique().join(", "))
}

impl Editor<'_> {
    /// Turns each `forbid` into `deny`, since a library's module can allow what the crate denies,
    /// but not what it forbids.
    pub fn weaken_forbids(&mut self, tokens: &[Token]) {
        for level in crate_level_lists(tokens, &["forbid"]) {
            self.replace(tokens[level].bytes.clone(), "deny");
        }
    }
}

/// The index of each of `levels` in the inner attributes that open a file.
fn crate_level_lists<'a>(
    tokens: &'a [Token],
    levels: &'a [&str],
) -> impl Iterator<Item = usize> + 'a {
    let header = 0..after_inner_attributes(tokens, 0);
    header.filter(|&index| levels.contains(&text(tokens, index)) && text(tokens, index + 1) == "(")
}
