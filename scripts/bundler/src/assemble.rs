//! The bundle in its order: the solution, its own library, the other libraries, their licence.

use crate::compact::compact;
use crate::rewrite::render;
use crate::tree::{Id, Kind, Tree};
use anyhow::Result;
use itertools::Itertools;

const LICENCE: &str = include_str!("../../../LICENSE");

pub struct Bundle {
    pub text: String,
    /// The parts that take the most bytes.
    pub largest: Vec<(String, usize)>,
}

pub fn assemble(tree: &Tree, kept: &[bool]) -> Result<Bundle> {
    let mut text = render(tree, kept, 0).trim_end().to_string() + "\n";
    let mut parts = vec![("the solution".to_string(), text.len())];
    let mut libraries = tree.crates[1..].iter().filter(|krate| kept[krate.root]);
    for krate in libraries.clone().sorted_by_key(|krate| (!krate.is_own, &krate.name)) {
        let source = render(tree, kept, krate.root);
        let (notice, body) = match krate.is_own {
            true => ("", source.trim_end().into()),
            false => (krate.notice.as_str(), compact(&source)?),
        };
        text += &format!("\n{notice}#[allow(warnings)]\nmod {} {{\n{body}\n}}\n", krate.name);
        parts.push((krate.name.clone(), body.len()));
        let is_file = |&&id: &&Id| kept[id] && matches!(tree[id].kind, Kind::Module(Some(_)));
        for &id in tree[krate.root].children.iter().filter(is_file) {
            let name = format!("{}::{}", krate.name, tree[id].name);
            parts.push((name, compact(&render(tree, kept, id))?.len()));
        }
    }
    if libraries.any(|krate| !krate.is_own && krate.notice.contains("MIT")) {
        text += "\n// The MIT License, for each library above that names it:\n";
        let terms = LICENCE.lines().skip_while(|line| !line.starts_with("Permission"));
        text.extend(terms.map(|line| format!("// {line}").trim_end().to_string() + "\n"));
    }
    let largest =
        parts.into_iter().sorted_by_key(|part| std::cmp::Reverse(part.1)).take(12).collect();
    Ok(Bundle { text, largest })
}
