//! Leads from a place in a bundle back to the source.
//!
//! A traced bundle has the same tokens as the real one. But it keeps every line break, and has a
//! marker at the start of each file and after each edit. Between two markers, its lines are the
//! source's lines.

use crate::bundle::tree::{Crate, FileId, Place, Tree};

const OPENING: &str = " /*@traced ";
const CLOSING: &str = "*/";

pub struct Trace<'a> {
    pub(super) tree: &'a Tree,
    /// The traced bundle.
    pub text: String,
}

impl<'a> Trace<'a> {
    /// Where the code at `byte` of the traced bundle comes from.
    pub fn origin(&self, byte: usize) -> Option<(&'a Crate, Place)> {
        let (_, from_marker) = self.text.get(..byte)?.rsplit_once(OPENING)?;
        let (marker, since) = from_marker.split_once(CLOSING)?;
        let (file, line) = marker.split_once(':')?;
        let file = self.tree.files.get(file.parse::<FileId>().ok()?)?;
        let line = line.parse::<usize>().ok()? + since.matches('\n').count();
        // Lines that the bundler adds count on from the place where they are added.
        let line = line.min(file.text.lines().count());
        Some((&self.tree.crates[file.krate], Place::new(&file.path, line)))
    }
}

/// The comment which says that the text after it starts at `byte` of `file`.
pub fn marker(tree: &Tree, file: FileId, byte: usize) -> String {
    format!("{OPENING}{file}:{}{CLOSING}", tree.files[file].place(byte).line)
}

/// The markers and the line breaks of a `gap` between two tokens, without its comments.
pub fn only_markers(gap: &str) -> String {
    let line_breaks = |text: &str| text.matches('\n').collect::<String>();
    match gap.rsplit_once(OPENING).and_then(|(_, rest)| rest.split_once(CLOSING)) {
        Some((marker, since)) => format!("{OPENING}{marker}{CLOSING}{}", line_breaks(since)),
        None if gap.is_empty() => String::new(),
        None => format!(" {}", line_breaks(gap)),
    }
}
