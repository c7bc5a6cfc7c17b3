//! What the preprocessor did with a source, as its output tells.
//!
//! The output has a marker such as `# 1 "a.h" 1` wherever the file changes. Its flag 1 says that a
//! file starts, 2 that an earlier one goes on, and 3 that the file is the system's.

use super::lines::{lines, Line};
use super::name::HeaderName;
use crate::base::files;
use crate::language::file_in_marker;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The preprocessor's work on one source. Its paths are real ones, with no link in them.
#[derive(Default)]
pub struct Account<'a> {
    /// The headers that it read.
    pub read: HashSet<PathBuf>,
    /// Those of them that it did not take for the system's.
    pub read_as_users: HashSet<PathBuf>,
    /// The includes of each file that no condition switched off.
    followed: HashMap<PathBuf, Vec<FollowedInclude>>,
    /// The code that the compiler would get.
    pub code: Vec<CodeLine<'a>>,
}

struct FollowedInclude {
    line_number: usize,
    /// The header's name, with any macro in it expanded.
    name: HeaderName,
}

pub struct CodeLine<'a> {
    pub line: Line<'a>,
    /// The name of its file, as the string that `__FILE__` gives.
    pub file: &'a [u8],
    /// Whether it comes from `<bits/stdc++.h>`, or from what that includes.
    pub is_of_whole_library: bool,
}

/// A file that the preprocessor has started and not yet finished.
struct OpenFile {
    path: PathBuf,
    is_of_whole_library: bool,
}

impl<'a> Account<'a> {
    /// Reads the `output` that the preprocessor gave for the file `main`.
    pub fn read(output: &'a [u8], main: &Path) -> Account<'a> {
        let mut account = Account::default();
        let mut open = vec![OpenFile { path: files::real(main), is_of_whole_library: false }];
        let mut file: &[u8] = b"";
        let mut is_whole_library_next = false;
        for line in lines(output) {
            let current = open.last().expect("the main file stays open");
            let is_of_whole_library = current.is_of_whole_library;
            match &line.tokens[..] {
                [b"#", _, name, flags @ ..] if line.stated_number().is_some() => {
                    file = name;
                    if flags.first().is_some_and(|flag| flag == b"1") {
                        let path = files::real(&file_in_marker(name));
                        account.note_header(&path, flags.iter().any(|flag| flag == b"3"));
                        let is_of_whole_library = is_of_whole_library || is_whole_library_next;
                        open.push(OpenFile { path, is_of_whole_library });
                    } else if flags.first().is_some_and(|flag| flag == b"2") && open.len() > 1 {
                        open.pop();
                    }
                }
                [_, _, name @ ..] if line.is_include() => {
                    let Some(name) = HeaderName::read(name) else { continue };
                    is_whole_library_next = name.is_whole_library();
                    let include = FollowedInclude { line_number: line.number, name };
                    account.followed.entry(current.path.clone()).or_default().push(include);
                }
                _ => account.code.push(CodeLine { line, file, is_of_whole_library }),
            }
        }
        account
    }

    /// The headers that were included at `line`, which is among the `lines` of `file`. There are
    /// none if a condition switched the line off.
    ///
    /// The compiler's numbers can be off, as Clang's are after a raw string. So an include that
    /// fits no line by both its number and its name is placed by one of them.
    pub fn followed_at(&self, file: &Path, lines: &[Line], line: &Line) -> Vec<HeaderName> {
        let written = |line: &Line| HeaderName::read(&line.tokens[2..]);
        let includes = lines.iter().filter(|line| line.is_include());
        let includes = includes.map(|line| (line.number, written(line))).collect_vec();
        let is_placed =
            |it: &FollowedInclude| includes.contains(&(it.line_number, Some(it.name.clone())));
        let is_here = |it: &FollowedInclude| it.line_number == line.number;
        let names_where = |fits: &dyn Fn(&FollowedInclude) -> bool| {
            let followed = self.followed.get(file).into_iter().flatten();
            followed.filter(|it| fits(it)).map(|it| it.name.clone()).dedup().collect_vec()
        };
        if let Some(name) = written(line) {
            return names_where(&|it| it.name == name && (is_here(it) || !is_placed(it)));
        }

        // A macro stands for the name here. The surest signs are tried first.
        let is_unwritten =
            |it: &FollowedInclude| includes.iter().all(|(_, name)| name.as_ref() != Some(&it.name));
        let fitting = [
            names_where(&|it| is_unwritten(it) && is_here(it)),
            names_where(&|it| is_unwritten(it) && !includes.contains(&(it.line_number, None))),
            names_where(&|it| !is_placed(it) && is_here(it)),
        ];
        fitting.into_iter().find(|names| !names.is_empty()).unwrap_or_default()
    }

    fn note_header(&mut self, path: &Path, is_the_systems: bool) {
        self.read.insert(path.into());
        if !is_the_systems {
            self.read_as_users.insert(path.into());
        }
    }
}

impl CodeLine<'_> {
    /// Its file and line, for a message.
    pub fn place(&self) -> String {
        format!("{}:{}", files::shown(&file_in_marker(self.file)), self.line.number)
    }
}
