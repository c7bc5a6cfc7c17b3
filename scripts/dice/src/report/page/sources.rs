//! The files of a solution: which are shown, in what order, and which are only named.

use super::excerpts::{command_to_read, Omission};
use super::highlight::{Highlighter, Piece};
use crate::base::{files, shell, text, units};
use crate::judging::contest::{Attempt, Author};
use crate::report::context::Context;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const MOST_FILES_SHOWN: usize = 12;
const MOST_LINES_OF_A_FILE: usize = 1000;
/// The number of lines of one solution after which no further file of it is shown.
const MOST_LINES_OF_A_SOLUTION: usize = 1500;
/// The most files of a solution's folder that are listed. Its helpers are all listed.
const MOST_FILES_OF_A_FOLDER: usize = 200;
/// The most characters that are shown of one line.
const LONGEST_LINE: usize = 500;

/// All that the page shows of one solution's files.
pub struct Source {
    /// The files that are shown, beginning with the one that the solution starts from.
    pub shown: Vec<SourceFile>,
    /// The files that are only named, and whatever else is left out.
    pub omissions: Vec<Omission>,
}

/// One file, with its syntax coloured.
pub struct SourceFile {
    pub name: String,
    pub lines: Vec<Vec<Piece>>,
    pub omission: Option<Omission>,
}

impl Source {
    pub fn of(context: Context, attempt: &Attempt, highlighter: &Highlighter) -> Source {
        let mut source = Source { shown: Vec::new(), omissions: Vec::new() };
        let own = &attempt.entrant.source;
        let folder = files::real(if own.is_dir() { own } else { own.parent().unwrap_or(own) });

        let mut own_files = own_files(attempt, highlighter);
        let unlisted = own_files.split_off(own_files.len().min(MOST_FILES_OF_A_FOLDER));
        let all_files = own_files.into_iter().chain(attempt.entrant.helpers().iter().cloned());
        for (index, file) in all_files.unique_by(|file| files::real(file)).enumerate() {
            let is_code = index == 0 || highlighter.is_code(&file);
            source.add(&file, name_within(&folder, &file), is_code, highlighter);
        }

        if !unlisted.is_empty() {
            let more = units::count(unlisted.len(), "more file");
            let what = format!("Its folder has {more}. To list them:");
            source
                .omissions
                .push(Omission { what, command: format!("ls -R {}", shell::path(own)) });
        }
        if attempt.author == Author::Project {
            let what = "The project's library is not shown. For one file with all that it uses:";
            let name = shell::word(&context.judged.problem.name);
            let command = format!("{} {name}", crate::base::project::command("bundle"));
            source.omissions.push(Omission { what: what.into(), command });
        }
        source
    }

    /// Shows `file` if it is code and there is room, and otherwise names it.
    fn add(&mut self, file: &Path, name: String, is_code: bool, highlighter: &Highlighter) {
        let lines_so_far: usize = self.shown.iter().map(|shown| shown.lines.len()).sum();
        let has_room =
            self.shown.len() < MOST_FILES_SHOWN && lines_so_far < MOST_LINES_OF_A_SOLUTION;
        let reason = match (is_code && has_room).then(|| files::read_text(file)) {
            None => "is not shown",
            Some(Err(_)) => "cannot be read any more",
            Some(Ok(content)) if content.contains('\0') => "is not text, so it is not shown",
            Some(Ok(content)) => {
                return self.shown.push(SourceFile::of(file, name, &content, highlighter));
            }
        };
        let what = format!("{name} {reason}:");
        self.omissions.push(Omission { what, command: command_to_read(file) });
    }
}

impl SourceFile {
    fn of(file: &Path, name: String, content: &str, highlighter: &Highlighter) -> SourceFile {
        let whole_lines = content.lines().take(MOST_LINES_OF_A_FILE).collect_vec();
        let lines = whole_lines.iter().map(|line| text::clip(line, LONGEST_LINE)).collect_vec();
        let what = match content.lines().count() - lines.len() {
            0 if lines == whole_lines => None,
            0 => Some("Long lines are cut. For all of it:".into()),
            more => Some(format!("It has {}. For all of it:", units::count(more, "more line"))),
        };
        SourceFile {
            name,
            lines: highlighter.highlight(file, &lines),
            omission: what.map(|what| Omission { what, command: command_to_read(file) }),
        }
    }
}

/// The solution's one file, or the files of its folder: first the one that it starts from, then the
/// rest of its code, and then its data. One that does not compile has its `main` file first.
fn own_files(attempt: &Attempt, highlighter: &Highlighter) -> Vec<PathBuf> {
    let entry = attempt.entrant.program().map(|program| files::real(&program.main_file));
    let mut own_files = attempt.entrant.source_files();
    own_files.sort_by_cached_key(|file| {
        let is_entry = match &entry {
            Some(entry) => *entry == files::real(file),
            None => files::stem(file).eq_ignore_ascii_case("main"),
        };
        (!is_entry, !highlighter.is_code(file))
    });
    own_files
}

/// A file's path below the solution's `folder`, or as the caller would type it if it is elsewhere.
fn name_within(folder: &Path, file: &Path) -> String {
    match files::real(file).strip_prefix(folder) {
        Ok(below) => text::visible(&below.to_string_lossy()),
        Err(_) => files::shown(file),
    }
}
