//! Writes many imports as one `use`, in which paths share their starts.

use itertools::Itertools;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct UseTree {
    /// Whether the path that leads here is itself imported.
    is_imported: bool,
    branches: BTreeMap<String, UseTree>,
}

impl UseTree {
    pub fn add(&mut self, path: &[String]) {
        let end =
            path.iter().fold(self, |at, segment| at.branches.entry(segment.clone()).or_default());
        end.is_imported = true;
    }

    /// The whole item on a line of its own, or nothing if there is no import.
    pub fn line(&self) -> String {
        if self.branches.is_empty() {
            return String::new();
        }
        format!("\nuse {};", self.after_path())
    }

    fn after_path(&self) -> String {
        let itself = self.is_imported.then(|| "self".to_string());
        let branches = self.branches.iter().map(|(segment, rest)| {
            if rest.branches.is_empty() {
                segment.clone()
            } else {
                format!("{segment}::{}", rest.after_path())
            }
        });
        let parts = itself.into_iter().chain(branches).collect_vec();
        match &parts[..] {
            [only] => only.clone(),
            _ => format!("{{{}}}", parts.join(", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_share_their_starts() {
        let mut uses = UseTree::default();
        assert_eq!(uses.line(), "");
        for path in ["std::io", "std::io::Read", "std::fmt", "super::*"] {
            uses.add(&path.split("::").map(String::from).collect_vec());
        }
        assert_eq!(uses.line(), "\nuse {std::{fmt, io::{self, Read}}, super::*};");
    }
}
