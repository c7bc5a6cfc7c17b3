//! The bundle in its order: the solution, its own library, the other libraries, their licence.

use super::render::render;
use crate::tree::{Crate, Id, Kind, Role, Tree};
use crate::write::compact::compact;
use anyhow::Result;
use itertools::Itertools;

const LICENCE: &str = include_str!("../../../../LICENSE");

pub fn assemble(tree: &Tree, kept: &[bool]) -> Result<String> {
    let mut text = solution(tree, kept);
    for krate in libraries(tree, kept) {
        let notice = if krate.is_own { "" } else { &krate.notice };
        let body = body(tree, kept, krate)?;
        text += &format!("\n{notice}#[allow(warnings)]\nmod {} {{\n{body}\n}}\n", krate.name);
    }
    if libraries(tree, kept).any(|krate| !krate.is_own && krate.notice.contains("MIT")) {
        text += "\n// The MIT License, for each library above that names it:\n";
        let terms = LICENCE.lines().skip_while(|line| !line.starts_with("Permission"));
        text.extend(terms.map(|line| format!("// {line}").trim_end().to_string() + "\n"));
    }
    Ok(text)
}

/// The parts that take the most bytes. It renders everything again, so ask only when needed.
pub fn largest_parts(tree: &Tree, kept: &[bool]) -> Result<Vec<(String, usize)>> {
    let mut parts = vec![("the solution".to_string(), solution(tree, kept).len())];
    for krate in libraries(tree, kept) {
        parts.push((krate.name.clone(), body(tree, kept, krate)?.len()));
        let is_file = |&&id: &&Id| kept[id] && matches!(tree[id].kind, Kind::Module(Some(_)));
        for &id in tree[krate.root].children.iter().filter(is_file) {
            let name = format!("{}::{}", krate.name, tree[id].name);
            parts.push((name, compact(&render(tree, kept, id), false)?.len()));
        }
    }
    Ok(parts.into_iter().sorted_by_key(|part| std::cmp::Reverse(part.1)).take(12).collect())
}

fn solution(tree: &Tree, kept: &[bool]) -> String {
    render(tree, kept, 0).trim_end().to_string() + "\n"
}

fn libraries<'a>(tree: &'a Tree, kept: &[bool]) -> impl Iterator<Item = &'a Crate> {
    let used = tree.crates[1..].iter().filter(|krate| kept[krate.root]);
    used.sorted_by_key(|krate| (!krate.is_own, &krate.name))
}

fn body(tree: &Tree, kept: &[bool], krate: &Crate) -> Result<String> {
    let source = render(tree, kept, krate.root);
    if krate.is_own {
        Ok(source.trim_end().into())
    } else {
        compact(&source, krate.role == Role::Team)
    }
}
