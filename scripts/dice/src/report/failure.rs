//! A case in full, for whoever has to find the fault.

use crate::base::difference::Account;
use crate::base::evidence::{Evidence, LAST_LINES};
use crate::base::excerpt::Line;
use crate::base::verdict::Outcome;
use crate::base::{files, text};
use crate::cache::Store;
use crate::problem::cases::Case;
use anyhow::Result;
use console::measure_text_width;
use itertools::Itertools;

/// The file in the cache in which a replay leaves all that the solution printed.
const REPLAYED_OUTPUT: &str = "replayed.out";
const OUTPUT_LINES_SHOWN: usize = 5;

/// A failed run in full: its cause, the start of the input, where the output differs, and the end
/// of both output streams. With [`Stderr::Whole`], as in a replay, no message is cut, and an output
/// that is too long to show is saved.
pub fn in_full(
    case: &Case,
    outcome: &Outcome,
    stderr: Stderr,
    input_lines: usize,
) -> Result<String> {
    let evidence = &outcome.evidence;
    let is_a_replay = stderr == Stderr::Whole;
    let end_of = |message: &str| match is_a_replay {
        true => text::visible_lines(message),
        false => text::tail(message.as_bytes(), LAST_LINES),
    };

    let mut parts = vec![text::visible_lines(&outcome.detail)];
    // A shorter message is all in the detail.
    if evidence.checker_message.lines().count() > 2 {
        parts.push(section("the checker's message ends", &end_of(&evidence.checker_message)));
    }
    parts.push(section("input", &text::head(&files::read_saved(&case.input)?, input_lines)));

    if let Some(dialogue) = &evidence.dialogue {
        parts.push(section("the dialogue ends (> is the solution)", &end_of(dialogue)));
    } else if evidence.is_output_cut {
        // Its lines cannot be counted, since only the start was read.
        let lines = text::head(&evidence.output, OUTPUT_LINES_SHOWN);
        let start = lines.lines().take(OUTPUT_LINES_SHOWN).join("\n");
        parts.push(section("standard output starts", &start));
    } else {
        parts.extend(evidence.account.as_ref().map(differences));
        let end = text::tail(&evidence.output, OUTPUT_LINES_SHOWN);
        parts.push(section("standard output ends", &end));
        if is_a_replay && end.as_bytes() != evidence.output {
            parts.push(save_output(evidence));
        }
    }
    parts.push(standard_error(outcome, stderr));
    Ok(parts.join("\n"))
}

/// The amount of a run's standard error that is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Stderr {
    End,
    /// Both ends, since the report of a sanitizer, or a backtrace, starts with its cause.
    StartAndEnd,
    Whole,
}

/// The section on what a run wrote to its standard error.
pub fn standard_error(outcome: &Outcome, shown: Stderr) -> String {
    let stderr = outcome.evidence.stderr.trim();
    match shown {
        Stderr::End => section("standard error ends", &text::tail(stderr.as_bytes(), 10)),
        Stderr::StartAndEnd => {
            section("standard error ends", &text::ends(stderr.as_bytes(), 20, 10))
        }
        Stderr::Whole => section("standard error", &text::visible_lines(stderr)),
    }
}

/// A title, with `lines` indented below it.
pub fn section(title: &str, lines: &str) -> String {
    match lines {
        "" => format!("{title}: (nothing)"),
        _ => format!("{title}:\n{}", text::indent(lines)),
    }
}

/// Saves all that a run printed, and returns a line that says where. A failure to do so must not
/// cost the verdict, so the line then tells of that.
fn save_output(evidence: &Evidence) -> String {
    let file = Store::open("replayed").entry(REPLAYED_OUTPUT);
    match files::write(&file, &[&evidence.output[..], b"\n"].concat()) {
        Ok(()) => format!("all of standard output is in {}", files::shown(&file)),
        Err(error) => format!("standard output could not be saved: {error:#}"),
    }
}

/// The section that prints an account: both versions of each line that it tells of.
fn differences(account: &Account) -> String {
    let both_versions = account
        .differences
        .iter()
        .flat_map(|[expected, printed]| [marked_line('-', expected), marked_line('+', printed)]);
    // The end of one text is set against each of the other's further lines, and is shown once.
    let mut lines = both_versions.unique().chain(account.notes(account.differences.len()));
    section("expected (-) and got (+)", &lines.join("\n"))
}

/// A line after its sign and its number. Carets below it point at the mark, unless that is all of
/// it.
fn marked_line(sign: char, line: &Line) -> String {
    let Line { number, before, mark, after, .. } = line;
    let start = format!("{sign} {number:>3} | {before}");
    let marked = mark.as_deref().unwrap_or_default();
    if before.is_empty() && after.is_empty() {
        return format!("{start}{marked}");
    }
    let indent = " ".repeat(measure_text_width(&start));
    let carets = "^".repeat(measure_text_width(marked).max(1));
    format!("{start}{marked}{after}\n{indent}{carets}")
}
