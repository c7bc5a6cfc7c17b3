//! Puts the text of each own header in the place of an `#include` that the judge may follow.
//!
//! The judge's compiler may decide a condition otherwise than this machine's, so every condition
//! stays in the text, and a header is left out only under one that surely fails there. An
//! `#include` is dropped only where its header has been read whichever way the conditions go.
//! `#line` keeps each line's number, for `__LINE__` and for the compiler's errors.

use super::condition::Macros;
use super::guard::{guard_macro, is_always_once, is_pragma_once, starts_another_branch};
use super::lines::{lines, Line};
use super::name::HeaderName;
use super::search::Search;
use super::shed::shed;
use crate::base::{encoding, files, terminal, text, Rejected};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// A source with its own headers in it.
#[derive(Default)]
pub struct Inlined {
    pub text: Vec<u8>,
    /// The real path of each header, once for each time that it was put in.
    pub headers: Vec<PathBuf>,
    /// The folder on this machine of each of the judge's libraries that the text includes.
    pub libraries: BTreeMap<String, PathBuf>,
    /// Each `__has_include` that asks for an own header, and so gets another answer on the judge.
    pub questions: Vec<Question>,
    /// Whether `<bits/stdc++.h>` is the caller's own copy here.
    pub has_own_whole_library: bool,
    /// Whether the main file includes itself, as some do to put `main` before their library.
    includes_itself: bool,
    /// Whether it does so by its name, which had to be replaced.
    pub names_itself: bool,
    /// The macros that some file undefines, which therefore guard nothing for good.
    undefined: HashSet<Vec<u8>>,
    /// The macros that some file defines or undefines.
    changed: HashSet<Vec<u8>>,
}

pub struct Question {
    pub place: String,
    pub header: PathBuf,
    pub is_in_main_file: bool,
}

struct Inliner<'a> {
    search: &'a Search<'a>,
    /// Whether headers lose their comments and their indentation.
    sheds: bool,
    /// What the pass before this one found.
    earlier: Inlined,
    /// The real paths of the files that are being copied, the main one first.
    open: Vec<PathBuf>,
    /// The branches of conditions that the text is now in. The first is the text as a whole.
    branches: Vec<Branch>,
    inlined: Inlined,
}

#[derive(Default)]
struct Branch {
    /// The headers that have been put in it, and that a second `#include` would skip.
    spent: HashSet<PathBuf>,
    /// Whether the condition holds a `#line` of ours, which is skipped if its branch is.
    has_renumbering: bool,
    /// Whether the judge surely skips it.
    is_skipped: bool,
    /// Whether the judge surely takes it or an earlier branch of the same condition.
    is_last_chance: bool,
}

/// A file that is being copied.
struct File<'a> {
    /// Its path as the compiler found it, which is where its own includes are looked for.
    path: &'a Path,
    real_path: PathBuf,
    /// What `#line` calls it.
    label: String,
    lines: Vec<Line<'a>>,
}

/// Inlines the own headers of the file `main`, whose content is `text`.
pub fn inline(search: &Search, main: &Path, text: &[u8], sheds: bool) -> Result<Inlined> {
    // What a pass needs to know at the start of the text, an earlier pass finds further on. The
    // first finds the macros, and the second the headers that go in more than once.
    (0..3).try_fold(Inlined::default(), |earlier, _| {
        let (open, branches) = (Vec::new(), vec![Branch::default()]);
        let inlined = Inlined::default();
        let mut inliner = Inliner { search, sheds, earlier, open, branches, inlined };
        inliner.copy_file(main, files::name(main), text).map(|()| inliner.inlined)
    })
}

impl Inliner<'_> {
    fn copy_file(&mut self, path: &Path, label: String, saved: &[u8]) -> Result<()> {
        let text = with_whole_last_line(encoding::with_unix_line_ends(encoding::decode(saved)));
        let text = if self.sheds && !self.open.is_empty() { shed(&text) } else { text };
        let file = File { path, real_path: files::real(path), label, lines: lines(&text) };
        let is_guarded =
            guard_macro(&file.lines).is_some_and(|it| !self.earlier.undefined.contains(it));
        if is_guarded || is_always_once(&file.lines) {
            self.branch().spent.insert(file.real_path.clone());
        }
        let added_guard = self.guard_in_place_of_pragma(&file);
        if let Some(name) = &added_guard {
            self.write(format!("#ifndef {name}\n"));
        }
        self.renumber(&file, 1);
        self.open.push(file.real_path.clone());

        let mut copied_to = 0;
        for line in file.lines.iter().filter(|line| line.directive().is_some()) {
            self.write(&text[copied_to..line.range.start]);
            copied_to = line.range.end + 1;
            let as_written = &text[line.range.start..copied_to];
            self.note_questions(&file, line);
            if is_pragma_once(line) {
                self.write(added_guard.iter().map(|name| format!("#define {name}")).join(""));
                self.write_newlines_of(as_written);
            } else if line.is_include() {
                self.copy_include(&file, line, as_written)?;
            } else {
                self.write(as_written);
                self.follow_directive(&file, line, is_guarded);
            }
        }
        self.write(&text[copied_to..]);

        self.open.pop();
        if added_guard.is_some() {
            self.write("#endif\n");
        }
        Ok(())
    }

    /// Keeps track of the conditions, and of the macros that are changed.
    fn follow_directive(&mut self, file: &File, line: &Line, is_guarded: bool) {
        if let [b"#", word @ (b"define" | b"undef"), name, ..] = line.tokens[..] {
            self.inlined.undefined.extend((word == b"undef").then(|| name.into()));
            if !self.is_skipped() {
                self.inlined.changed.insert(name.into());
            }
        }
        let is_this = |other: Option<&Line>| other.is_some_and(|it| it.range == line.range);
        let is_guards = is_guarded
            && (is_this(file.lines.iter().find(|it| !is_pragma_once(it)))
                || is_this(file.lines.last()));
        // After a guarded header, all that it includes has been read, now or on an earlier visit.
        if is_guards {
            return;
        }
        if matches!(line.directive(), Some(b"if" | b"ifdef" | b"ifndef")) {
            self.branches.push(Branch::default());
            self.enter_branch(line);
        } else if starts_another_branch(line) || line.directive() == Some(b"endif") {
            let has_renumbering = self.branch().has_renumbering;
            self.branch().spent.clear();
            if starts_another_branch(line) {
                self.enter_branch(line);
            } else if self.branches.len() > 1 {
                self.branches.pop();
            }
            if has_renumbering {
                self.renumber(file, line.next_number);
            }
        }
    }

    fn enter_branch(&mut self, line: &Line) {
        let macros = Macros { judges: self.search.judges_defines, changed: &self.earlier.changed };
        let holds = macros.decide(line);
        let branch = self.branch();
        branch.is_skipped = branch.is_last_chance || holds == Some(false);
        branch.is_last_chance |= holds == Some(true);
    }

    fn is_skipped(&self) -> bool {
        self.branches.iter().any(|branch| branch.is_skipped)
    }

    fn copy_include(&mut self, file: &File, line: &Line, as_written: &[u8]) -> Result<()> {
        let names = self.search.account.followed_at(&file.real_path, &file.lines, line);
        let Ok(followed) = names.into_iter().at_most_one() else {
            bail!(file.refusal(line, "its macro names now one header and now another"));
        };
        let is_followed = followed.is_some();
        let is_plain = line.directive() == Some(b"include");
        if is_followed && line.directive() == Some(b"include_next") && self.open.len() > 1 {
            bail!(file.refusal(line, "`#include_next` depends on the folder that its file is in"));
        }
        let name = followed.or_else(|| HeaderName::read(&line.tokens[2..]));
        let is_by_file_macro = line.tokens[2..] == [b"__FILE__"];
        if is_by_file_macro && self.open.len() == 1 {
            self.inlined.includes_itself = true;
        } else if name.is_none() && !self.is_skipped() {
            let cause = "names its header by a macro, under a condition that only the judge may \
                take. If the header is yours, the bundle lacks it";
            terminal::warn_about([file.place(line)], cause);
        }
        let header = name.as_ref().and_then(|name| self.search.find_own(name, file.path));
        let (Some(name), Some(header)) = (&name, header) else {
            name.inspect(|name| self.note_judges_header(name, file));
            self.write(as_written);
            return Ok(());
        };

        let real_path = files::real(&header);
        let is_spent = self.branches.iter().any(|branch| branch.spent.contains(&real_path));
        let is_endless = self.open.iter().filter(|open| **open == real_path).count() > 1;
        if real_path == self.open[0] && !is_spent {
            // The judge gives the file another name, but `__FILE__` always has the right one.
            self.inlined.includes_itself = true;
            self.inlined.names_itself |= !is_by_file_macro;
            self.write("#include __FILE__");
            self.write_newlines_of(as_written);
        } else if is_spent || is_followed && !self.search.account.read.contains(&real_path) {
            // A header that was followed but never read is, to the compiler, a copy of another.
            self.write_newlines_of(as_written);
        } else if !is_followed && (self.is_skipped() || !is_plain || is_endless) {
            self.write(as_written);
        } else if !is_plain {
            bail!(file.refusal(line, "only a plain `#include` can be inlined"));
        } else if is_endless {
            let header = files::shown(&header);
            bail!(file.refusal(line, &format!("{header} includes itself, and has no guard")));
        } else {
            self.inlined.headers.push(real_path);
            self.copy_file(&header, label_of(name), &files::read(&header)?)?;
            self.renumber(file, line.next_number);
        }
        Ok(())
    }

    /// Notes what the check of the bundle must know of an include that stays as it is.
    fn note_judges_header(&mut self, name: &HeaderName, file: &File) {
        self.inlined.libraries.extend(self.search.find_library(name, file.path));
        if name.is_whole_library() {
            let found = self.search.find(name, file.path);
            self.inlined.has_own_whole_library |=
                found.is_some_and(|found| !self.search.is_the_systems(&found));
        }
    }

    fn note_questions(&mut self, file: &File, line: &Line) {
        for start in line.tokens.iter().positions(|token| token == b"__has_include") {
            let Some(name) = line.tokens.get(start + 2..).and_then(HeaderName::read) else {
                continue;
            };
            self.note_judges_header(&name, file);
            if self.search.find_own(&name, file.path).is_some() {
                let (place, is_in_main_file) = (file.place(line), self.open.len() == 1);
                self.inlined.questions.push(Question { place, header: name.path, is_in_main_file });
            }
        }
    }

    /// The macro of the guard that `file` needs if it has `#pragma once` and may be read again.
    fn guard_in_place_of_pragma(&self, file: &File) -> Option<String> {
        let places =
            self.earlier.headers.iter().positions(|it| *it == file.real_path).collect_vec();
        let is_repeated = places.len() > 1 || self.earlier.includes_itself;
        let index = places.first().filter(|_| is_repeated)?;
        file.lines.iter().any(is_pragma_once).then(|| format!("BUNDLED_HEADER_{}", index + 1))
    }

    fn branch(&mut self) -> &mut Branch {
        self.branches.last_mut().expect("the text as a whole is never left")
    }

    /// Says that the next line is the one with this `number` in `file`.
    fn renumber(&mut self, file: &File, number: usize) {
        let label = text::visible(&file.label).replace('\\', "\\\\").replace('"', "\\\"");
        match self.earlier.includes_itself {
            // A label would change `__FILE__`.
            true => self.write(format!("#line {number}\n")),
            false => self.write(format!("#line {number} \"{label}\"\n")),
        }
        self.branch().has_renumbering = true;
    }

    fn write(&mut self, text: impl AsRef<[u8]>) {
        self.inlined.text.extend_from_slice(text.as_ref());
    }

    /// Leaves empty lines where `dropped` was, so that the lines after it keep their numbers.
    fn write_newlines_of(&mut self, dropped: &[u8]) {
        self.inlined.text.extend(dropped.iter().filter(|&&byte| byte == b'\n'));
    }
}

impl File<'_> {
    fn place(&self, line: &Line) -> String {
        format!("{}:{}", files::shown(self.path), line.number)
    }

    fn refusal(&self, line: &Line, cause: &str) -> Rejected {
        Rejected(format!("{}: this cannot be put into one file: {cause}", self.place(line)))
    }
}

/// What `#line` calls a header. A whole path would tell the judge about this machine.
fn label_of(name: &HeaderName) -> String {
    match name.path.is_absolute() {
        true => files::name(&name.path),
        false => name.path.to_string_lossy().into(),
    }
}

/// Ends `text` with a newline that no backslash joins to what will follow it.
fn with_whole_last_line(mut text: Vec<u8>) -> Vec<u8> {
    if !text.ends_with(b"\n") {
        text.push(b'\n');
    }
    if text.trim_ascii_end().ends_with(b"\\") {
        text.push(b'\n');
    }
    text
}
