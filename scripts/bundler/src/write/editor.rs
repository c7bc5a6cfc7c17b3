//! Edits to the text of one file.

use crate::tree::{Id, Kind, Tree};
use std::ops::Range;

pub struct Editor<'a> {
    pub tree: &'a Tree,
    pub kept: &'a [bool],
    pub source: &'a str,
    pub edits: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    pub fn replace(&mut self, bytes: Range<usize>, replacement: impl Into<String>) {
        self.edits.push((bytes, replacement.into()));
    }

    /// Removes `bytes` with a comma after them. Whole lines go with the comments above them.
    pub fn cut(&mut self, bytes: &Range<usize>) {
        let source = self.source;
        let after = &source[bytes.end..];
        let after = after.trim_start().strip_prefix(',').unwrap_or(after);
        let mut before = &source[..bytes.start];
        let line_start = before.trim_end_matches([' ', '\t']);
        let after = match after.trim_start_matches(' ').strip_prefix('\n') {
            Some(next_line) if line_start.ends_with('\n') => {
                before = line_start;
                while let Some((above, _)) = before[..before.len() - 1]
                    .rsplit_once('\n')
                    .filter(|(_, line)| is_comment(line))
                {
                    before = &before[..=above.len()];
                }
                next_line
                    .strip_prefix('\n')
                    .filter(|_| before.ends_with("\n\n"))
                    .unwrap_or(next_line)
            }
            _ => after,
        };
        self.replace(before.len()..source.len() - after.len(), "");
    }
}

/// A line comment that cannot be the end of a block comment or of a string.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//") && !line.contains("*/") && !line.ends_with(';')
}

/// Exported macros all land in the bundle's root, so a library's get its name in front.
pub fn exported_name(tree: &Tree, id: Id) -> Option<String> {
    let is_exported =
        matches!(tree[id].kind, Kind::Macro { is_exported: true }) && tree[id].krate > 0;
    is_exported.then(|| format!("__{}_{}", tree.crate_of(id).name, tree[id].name))
}
