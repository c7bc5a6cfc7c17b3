//! Warnings and notes, each with the things that it is about, so that a cause needs only one line.

use super::text;

/// How many things a line names before it counts the rest.
const MOST_NAMED: usize = 4;

/// One cause, and all the things that it holds for.
#[derive(Clone, serde::Serialize)]
pub struct Note {
    /// Whether a verdict could differ because of it.
    pub is_warning: bool,
    /// What follows the name of one subject in a sentence. With no subjects, it is the sentence.
    pub cause: String,
    pub subjects: Vec<String>,
}

/// All the notes so far, one for each cause.
#[derive(Default)]
pub struct Notebook(Vec<Note>);

impl Note {
    /// The note as one sentence, which names the first few subjects.
    pub fn sentence(&self) -> String {
        match &self.subjects[..] {
            [] => self.cause.clone(),
            [only] => format!("{only} {}", self.cause),
            several => format!("each of {} {}", some_of(several), self.cause),
        }
    }

    /// The note as it is printed.
    pub fn line(&self) -> String {
        let kind = if self.is_warning { "warning" } else { "note" };
        format!("{kind}: {}", text::visible_lines(&self.sentence()))
    }
}

impl Notebook {
    pub const fn new() -> Notebook {
        Notebook(Vec::new())
    }

    /// Writes `note` down, and returns the part of it that is new, if any is.
    pub fn add(&mut self, mut note: Note) -> Option<Note> {
        let Some(earlier) = self.0.iter_mut().find(|earlier| earlier.cause == note.cause) else {
            self.0.push(note.clone());
            return Some(note);
        };
        note.subjects.retain(|subject| !earlier.subjects.contains(subject));
        earlier.subjects.extend(note.subjects.iter().cloned());
        Some(note).filter(|note| !note.subjects.is_empty())
    }

    /// Its notes, the warnings last. Builds run side by side, so the subjects have to be sorted.
    pub fn into_notes(self) -> Vec<Note> {
        let mut notes = self.0;
        for note in &mut notes {
            note.subjects.sort_by(|one, other| natord::compare(one, other));
        }
        notes.sort_by_key(|note| note.is_warning);
        notes
    }
}

/// The first few `names` as a list, with a count of the others.
pub fn some_of(names: &[String]) -> String {
    if names.len() <= MOST_NAMED + 1 {
        return text::listed(names);
    }
    format!("{} and {} more", names[..MOST_NAMED].join(", "), names.len() - MOST_NAMED)
}
