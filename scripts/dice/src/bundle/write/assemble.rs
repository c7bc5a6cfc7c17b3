//! The bundle in its order: the solution, its own library, the other libraries, their licence.

use super::compact::{self, compact, Spacing};
use super::plan::Plan;
use super::trace::Trace;
use super::{lints, macros};
use crate::bundle::tree::{Crate, Kind, NodeId, Role, Tree, ROOT};
use anyhow::Result;
use itertools::Itertools;

const LICENCE: &str = include_str!("../../../assets/LICENSE");
const WHY_LIBRARIES_LEAD: &str =
    "// The libraries come first, so that the solution's macros do not reach into them.\n";

/// Writes the kept nodes of a tree.
pub struct Writer<'a> {
    plan: Plan<'a>,
}

/// A piece of a bundle, for a list of what takes the room.
pub struct Part {
    pub name: String,
    pub bytes: usize,
}

impl<'a> Writer<'a> {
    pub fn new(tree: &'a Tree, kept: &'a [bool]) -> Writer<'a> {
        Writer { plan: Plan::new(tree, kept) }
    }

    pub fn bundle(&self) -> Result<String> {
        let modules: String =
            self.plan.libraries().map(|it| self.library_module(it)).try_collect()?;
        let mut text = if macros::solution_would_hide_one(self.plan.tree, self.plan.kept) {
            let leading = format!("\n{WHY_LIBRARIES_LEAD}{modules}\n// The solution.\n");
            self.solution_after(&leading)?
        } else {
            self.solution_after("")? + &modules
        };
        if self.plan.libraries().any(|it| !it.stays_readable && it.notice.contains("MIT")) {
            text += "\n// The MIT License, for each library above that names it:\n";
            let terms = LICENCE.lines().skip_while(|line| !line.starts_with("Permission"));
            text.extend(terms.map(|line| format!("// {line}").trim_end().to_string() + "\n"));
        }
        Ok(text)
    }

    /// The same bundle, in a form that tells where each part of it comes from.
    pub fn trace(&self) -> Result<Trace<'a>> {
        let traced = Writer { plan: Plan { is_traced: true, ..self.plan.clone() } };
        Ok(Trace { tree: self.plan.tree, text: traced.bundle()? })
    }

    /// The solution, each library and each of its files, the largest first.
    pub fn parts(&self) -> Result<Vec<Part>> {
        let tree = self.plan.tree;
        let solution = self.solution_after("")?;
        let mut parts = vec![Part { name: "the solution".into(), bytes: solution.len() }];
        for library in self.plan.libraries() {
            let bytes = self.library_text(library, library.root)?.len();
            parts.push(Part { name: library.name.clone(), bytes });
            for &id in &tree[library.root].children {
                if self.plan.kept[id] && matches!(tree[id].kind, Kind::Module { file: Some(_) }) {
                    let name = format!("{}::{}", library.name, tree[id].name);
                    parts.push(Part { name, bytes: self.library_text(library, id)?.len() });
                }
            }
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.bytes));
        Ok(parts)
    }

    /// The solution's text, with `leading` before its first item.
    fn solution_after(&self, leading: &str) -> Result<String> {
        Ok(self.plan.render(ROOT, leading)?.trim_end().to_string() + "\n")
    }

    fn library_module(&self, library: &Crate) -> Result<String> {
        let notice = if library.stays_readable { "" } else { &library.notice };
        let allowance = lints::allowance(self.plan.tree, library);
        let body = self.library_text(library, library.root)?;
        Ok(format!("\n{notice}{allowance}\nmod {} {{\n{body}\n}}\n", library.name))
    }

    /// The text of a `module` of `library` that has a file of its own.
    fn library_text(&self, library: &Crate, module: NodeId) -> Result<String> {
        let source = self.plan.render(module, "")?;
        match library.role {
            _ if library.stays_readable => Ok(source.trim_end().into()),
            _ if self.plan.is_traced => compact::traced(&source),
            Role::TestedLibrary => compact(&source, Spacing::Least),
            _ => compact(&source, Spacing::KeptInMacros),
        }
    }
}
