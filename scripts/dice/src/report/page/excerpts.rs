//! The page shows only a part of a long text. It says so, and gives the command for the rest.

use crate::base::excerpt::{Excerpt, Line};
use crate::base::shell;
use std::path::Path;

/// A part of a text or a result that the page leaves out.
pub struct Omission {
    /// A sentence that says what is left out, and leads up to the command.
    pub what: String,
    /// The command that shows it.
    pub command: String,
}

/// The numbered lines of an excerpt, under a title.
pub struct TextBlock {
    /// The title, which is also the block's CSS class when it is in lower case.
    pub title: &'static str,
    pub lines: Vec<Line>,
    pub omission: Option<Omission>,
}

impl TextBlock {
    /// The block for `excerpt`. `command` shows the whole text, and is given only if that is more.
    pub fn of(title: &'static str, excerpt: &Excerpt, command: String) -> TextBlock {
        let omission = what_is_left_out(excerpt).map(|what| Omission { what, command });
        TextBlock { title, lines: excerpt.lines.clone(), omission }
    }

    /// Says `what` is left out, in place of what the excerpt itself can tell.
    pub fn leaving_out(mut self, what: &str, command: String) -> TextBlock {
        self.omission = Some(Omission { what: what.into(), command });
        self
    }
}

/// The command that shows the whole of a file.
pub fn command_to_read(file: &Path) -> String {
    format!("less {}", shell::path(file))
}

fn what_is_left_out(excerpt: &Excerpt) -> Option<String> {
    let total = excerpt.total_lines;
    let first = excerpt.lines.first()?.number;
    // A mark at the end of a text has a line to itself, which is not one of the text's.
    let last = excerpt.lines.last()?.number.min(total);
    let lacks_lines = first > 1 || last < total;
    let has_cut_lines = excerpt.lines.iter().any(|line| line.is_cut);
    let what = match (lacks_lines, has_cut_lines) {
        (false, false) => return None,
        (false, true) => "Long lines are cut.".into(),
        (true, false) => format!("Lines {first} to {last} of {total}."),
        (true, true) => format!("Lines {first} to {last} of {total}, and long ones are cut."),
    };
    Some(format!("{what} For all of it:"))
}
