//! What has no verdict on a board, in one sentence for each cause.

use crate::base::notes::{some_of, Note, Notebook};
use crate::base::{files, text, units};
use crate::judging::contest::{Board, RowState};
use crate::locate::left_out::Reason;
use itertools::Itertools;
use std::path::Path;

/// How many of the other rounds' folders a sentence names.
const MOST_ROUNDS_NAMED: usize = 3;

pub fn not_judged(board: &Board) -> Vec<String> {
    let mut notebook = Notebook::new();
    let mut note = |subject: String, cause: &str| {
        notebook.add(Note { is_warning: false, cause: cause.into(), subjects: vec![subject] });
    };
    for row in &board.rows {
        if let RowState::Refused(reason) = &row.state {
            note(row.heading(), &format!("cannot be judged: {}", text::clip(reason, 600)));
        }
    }
    for (_, skipped) in board.judged().flat_map(|(_, judged)| &judged.skipped) {
        note(files::shown(&skipped.path), &skipped.reason);
    }
    let mut sentences = notebook.into_notes().iter().map(Note::sentence).collect_vec();

    let left_out = |reason| {
        let for_that_reason = board.left_out.iter().filter(|it| it.reason == reason);
        for_that_reason.map(|it| it.path.as_path()).collect_vec()
    };

    let named = [
        (left_out(Reason::Undecided), "fits several problems, by its name and its folder's"),
        (
            board.unmatched.iter().map(AsRef::as_ref).collect(),
            "fits no problem, or is in no member's folder",
        ),
        (left_out(Reason::Template), "is empty, or still the template"),
        (left_out(Reason::Unknown), "is in no known language"),
    ];
    for (paths, cause) in named.into_iter().filter(|(paths, _)| !paths.is_empty()) {
        sentences.push(
            Note { is_warning: false, cause: cause.into(), subjects: shown(&paths) }.sentence(),
        );
    }
    sentences.extend(count_other_rounds(&left_out(Reason::OtherRound)));
    sentences.extend(count_tools(&left_out(Reason::Tool)));
    sentences
}

fn count_other_rounds(paths: &[&Path]) -> Option<String> {
    let folders =
        paths.iter().flat_map(|&path| if path.is_dir() { Some(path) } else { path.parent() });
    let folders = shown(&folders.unique().collect_vec());
    let (named, others) = folders.split_at(folders.len().min(MOST_ROUNDS_NAMED));
    let such_as = if others.is_empty() { "" } else { "such as " };
    let count = units::count(folders.len(), "folder");
    (!paths.is_empty())
        .then(|| format!("other rounds are left out: {count}, {such_as}{}", text::listed(named)))
}

fn count_tools(paths: &[&Path]) -> Option<String> {
    let count = units::count(paths.len(), "file");
    let names = some_of(&shown(paths));
    (!paths.is_empty())
        .then(|| format!("generators, references and checkers are left out: {count}, {names}"))
}

fn shown(paths: &[&Path]) -> Vec<String> {
    paths.iter().map(|path| files::shown(path)).collect()
}
