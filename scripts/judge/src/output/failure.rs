//! A case in full, for whoever has to find the fault.

use crate::base::verdict::{Outcome, Verdict};
use crate::base::{files, text, units};
use crate::judging::check::{self, Difference};
use crate::problem::cases::Case;
use anyhow::Result;
use itertools::Itertools;

const MOST_DIFFERENCES_SHOWN: usize = 5;
const MOST_DIFFERENCES_COUNTED: usize = 1000;

/// The cause, the start of the input, a diff, and the end of both output streams.
pub fn in_full(
    case: &Case,
    outcome: &Outcome,
    stderr: Stderr,
    input_lines: usize,
) -> Result<String> {
    let evidence = &outcome.evidence;
    let mut parts = vec![text::visible_lines(&outcome.detail)];
    // A shorter message is all in the detail.
    if evidence.checker_message.lines().count() > 2 {
        let end = text::tail(evidence.checker_message.as_bytes(), 10);
        parts.push(section("the checker's message ends", &end));
    }
    parts.push(section("input", &text::head(&files::read_saved(&case.input)?, input_lines)));

    if let Some(dialogue) = &evidence.dialogue {
        let end = text::tail(dialogue.as_bytes(), 16);
        parts.push(section("the dialogue ends (> is the solution)", &end));
    } else {
        let is_wrong_output = matches!(outcome.verdict, Verdict::Wa | Verdict::Pe);
        if let Some(expected) = case.expected()?.filter(|_| is_wrong_output) {
            let diff = diff(&expected, &evidence.output, evidence.first_wrong_line.unwrap_or(1));
            parts.push(section("expected (-) and got (+)", &diff));
        }
        parts.push(section("standard output ends", &text::tail(&evidence.output, 5)));
    }
    parts.push(standard_error(outcome, stderr));
    Ok(parts.join("\n"))
}

/// How much of a run's standard error is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Stderr {
    End,
    /// The report of a sanitizer, or a backtrace, starts with its cause.
    StartAndEnd,
    Whole,
}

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

pub fn section(title: &str, lines: &str) -> String {
    match lines {
        "" => format!("{title}: (nothing)"),
        _ => format!("{title}:\n{}", text::indent(lines)),
    }
}

/// Line against line, since in a contest a line's number says which answer it is.
fn diff(expected: &[u8], output: &[u8], first_line: usize) -> String {
    let mut differences =
        check::differences(expected, output).skip_while(|it| it.line < first_line);
    let mut lines =
        differences.by_ref().take(MOST_DIFFERENCES_SHOWN).flat_map(both_sides).collect_vec();
    match differences.take(MOST_DIFFERENCES_COUNTED + 1).count() {
        0 => {}
        more @ ..=MOST_DIFFERENCES_COUNTED => {
            lines.push(format!("... {} ...", units::count(more, "more line")))
        }
        _ => lines.push(format!("... over {MOST_DIFFERENCES_COUNTED} more lines ...")),
    }
    lines.join("\n")
}

fn both_sides(Difference { line, left, right }: Difference) -> impl Iterator<Item = String> {
    let numbered =
        |sign: char, side: String| format!("{sign} {line:>3} | {}", text::visible(&side));
    let expected = left.map(|side| numbered('-', side));
    let got = right.map(|side| numbered('+', side));
    expected.into_iter().chain(got)
}
