//! What has no verdict on a board, in one sentence for each cause.

use crate::base::notes::{some_of, Note, Notebook};
use crate::base::{files, text, units};
use crate::judging::contest::{Board, RowState};
use crate::locate::left_out::{LeftOut, Reason};
use itertools::Itertools;

const LONGEST_REASON: usize = 600;

pub fn sentences(board: &Board) -> Vec<String> {
    let mut notebook = Notebook::new();
    let mut note = |subject: String, cause: &str| {
        let cause = cause.lines().map(str::trim).join(" ");
        notebook.add(Note { is_warning: false, cause, subjects: vec![subject] });
    };
    for row in &board.rows {
        match &row.state {
            RowState::Judged(judged) => {
                judged.skipped.iter().for_each(|(_, it)| note(files::shown(&it.path), &it.reason))
            }
            RowState::Refused(reason) => note(
                row.heading(),
                &format!("cannot be judged: {}", text::clip(reason, LONGEST_REASON)),
            ),
            RowState::NotReached => note(row.heading(), "was not reached"),
        }
    }
    for path in &board.team.unmatched {
        note(files::shown(path), "fits no problem, or is in no member's folder");
    }

    let mut other_rounds = Vec::new();
    let mut tools = Vec::new();
    for LeftOut { path, reason } in &board.team.left_out {
        let shown = files::shown(path);
        match reason {
            Reason::Undecided => note(shown, "fits several problems, by its name and its folder's"),
            Reason::Template => note(shown, "is empty, or still the template"),
            Reason::Unknown => note(shown, "is in no known language"),
            Reason::OtherRound if path.is_dir() => other_rounds.push(shown),
            Reason::OtherRound => other_rounds.extend(path.parent().map(files::shown)),
            Reason::Tool => tools.push(shown),
            Reason::RefusedProblem | Reason::Part | Reason::Foreign | Reason::Harmless => {}
        }
    }
    let mut sentences = notebook.into_notes().iter().map(Note::sentence).collect_vec();
    sentences.extend(count("other rounds", "folder", other_rounds));
    sentences.extend(count("generators, references and checkers", "file", tools));
    sentences
}

/// The sentence that counts the things of one `kind`, if there are any.
fn count(kind: &str, noun: &str, names: Vec<String>) -> Option<String> {
    let names = names.into_iter().unique().collect_vec();
    let count = units::count(names.len(), noun);
    (!names.is_empty()).then(|| format!("{kind} are left out: {count}, {}", some_of(&names)))
}
