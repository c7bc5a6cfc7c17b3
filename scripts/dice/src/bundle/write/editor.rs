//! Collects edits to the text of one file, and then makes them all at once.

use super::plan::Plan;
use super::{macros, trace};
use crate::base::terminal;
use crate::bundle::tree::tokens::{self, Context};
use crate::bundle::tree::{FileId, Role, SourceFile, Tree, SOLUTION};
use anyhow::Result;
use std::cmp::Reverse;
use std::ops::Range;

pub struct Editor<'a> {
    pub plan: &'a Plan<'a>,
    pub tree: &'a Tree,
    pub file: &'a SourceFile,
    file_id: FileId,
    edits: Vec<Edit>,
}

struct Edit {
    bytes: Range<usize>,
    replacement: String,
}

impl<'a> Editor<'a> {
    pub fn new(plan: &'a Plan, file_id: FileId) -> Editor<'a> {
        let tree = plan.tree;
        Editor { plan, tree, file: &tree.files[file_id], file_id, edits: Vec::new() }
    }

    pub fn replace(&mut self, bytes: Range<usize>, replacement: impl Into<String>) {
        let replacement = replacement.into();
        if self.file.text[bytes.clone()] != replacement {
            self.edits.push(Edit { bytes, replacement });
        }
    }

    pub fn insert(&mut self, byte: usize, text: impl Into<String>) {
        self.replace(byte..byte, text);
    }

    /// Removes `bytes` and any comma after them. Whole lines go with the comments above them.
    pub fn remove(&mut self, bytes: &Range<usize>) {
        let source = &self.file.text;
        let mut before = &source[..bytes.start];
        let mut after = &source[bytes.end..];
        after = after.trim_start().strip_prefix(',').unwrap_or(after);

        let earlier_lines = before.trim_end_matches([' ', '\t']);
        let later_lines = after.trim_start_matches(' ').strip_prefix('\n');
        if let Some(later_lines) = later_lines.filter(|_| earlier_lines.ends_with('\n')) {
            before = without_last_comments(earlier_lines);
            after = later_lines;
            // Of a blank line on either side, one is enough.
            if before.ends_with("\n\n") {
                after = after.strip_prefix('\n').unwrap_or(after);
            }
        }
        self.replace(before.len()..source.len() - after.len(), "");
    }

    /// Whether `byte` is in the solution, among the arguments of a macro.
    pub fn is_in_solutions_arguments(&self, byte: usize) -> bool {
        let from_there = tokens::within(&self.file.tokens, &(byte..self.file.text.len()));
        self.file.krate == SOLUTION
            && from_there.first().is_some_and(|token| token.context == Context::MacroArguments)
    }

    /// The file's text with the edits made.
    pub fn finish(mut self) -> Result<String> {
        // Outer edits come first, so that a removal swallows the edits inside it. An insertion
        // stays in front of whatever starts at its place.
        self.edits
            .sort_by_key(|Edit { bytes, .. }| (bytes.start, !bytes.is_empty(), Reverse(bytes.end)));
        let source = &self.file.text;
        let mut output = self.marker(0);
        let mut done = 0;
        for edit in &self.edits {
            if edit.bytes.start >= done {
                self.ensure_unseen(edit)?;
                self.warn_if_library_quotes(edit);
                output += &source[done..edit.bytes.start];
                output += &edit.replacement;
                output += &self.marker(edit.bytes.end);
            }
            done = done.max(edit.bytes.end);
        }
        Ok(output + &source[done..])
    }

    /// Refuses an edit that `stringify!` could show in the program's output.
    fn ensure_unseen(&self, edit: &Edit) -> Result<()> {
        let byte = edit.bytes.start;
        if !self.plan.may_quote_solution
            || !self.is_in_solutions_arguments(byte)
            || self.file.is_off_on_judge(byte)
        {
            return Ok(());
        }
        let cause = format!(
            "`{}` would have to be rewritten, but it is in a macro's arguments, where `stringify!` \
             can see it. Move it out of the macro",
            self.file.text[byte..].split_whitespace().next().unwrap_or_default()
        );
        Err(self.tree.crates[SOLUTION].refuse(&self.file.place(byte), &cause))
    }

    /// Warns if `edit` changes a library's path among the arguments of a macro that prints them.
    fn warn_if_library_quotes(&self, edit: &Edit) {
        let krate = &self.tree.crates[self.file.krate];
        let byte = edit.bytes.start;
        if krate.role != Role::Library
            || !self.plan.may_quote_solution
            || edit.replacement.is_empty()
        {
            return;
        }
        if let Some(name) = macros::quoting_call_around(self.tree, self.file, byte) {
            let place = self.file.place(byte);
            terminal::warn(&format!(
                "{place}: the bundle rewrites a path in the arguments of `{name}!`, which may print it"
            ));
        }
    }

    fn marker(&self, byte: usize) -> String {
        if self.plan.is_traced {
            trace::marker(self.tree, self.file_id, byte)
        } else {
            String::new()
        }
    }
}

/// `lines`, which ends with a line break, less the comments at its end.
fn without_last_comments(mut lines: &str) -> &str {
    while let Some((above, last_line)) = lines[..lines.len() - 1].rsplit_once('\n') {
        if !is_comment(last_line) {
            break;
        }
        lines = &lines[..=above.len()];
    }
    lines
}

/// Whether `line` is a comment on what follows, and cannot be the end of a block comment or of a
/// string.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//")
        && !line.starts_with("//!")
        && !line.contains("*/")
        && !line.ends_with(';')
}
