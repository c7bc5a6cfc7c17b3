//! A report as lines for a terminal, or as Markdown. Other people's text stays text in both.

use super::standings::Report;
use super::table;
use crate::base::terminal::say;
use crate::base::text;
use textwrap::{Options, WordSeparator, WordSplitter};

/// The width at which sentences are wrapped.
const COLUMNS: usize = 100;
/// The width that a table may have in a narrow terminal, or if the output goes elsewhere.
const ORDINARY_WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Plain,
    Markdown,
}

impl Markup {
    /// Prints `report`. Its table comes last, where it stays in view. A terminal has had the notes
    /// on standard error.
    pub fn print(self, report: &Report) {
        if self == Markup::Markdown && !report.notes.is_empty() {
            report.notes.iter().for_each(|note| self.item("", &note.line()));
            say!("");
        }
        for section in &report.sections {
            self.line(&format!("{}:", section.title));
            for item in &section.items {
                self.item("", &item.text);
                item.details.iter().for_each(|detail| self.item("  ", detail));
                item.commands.iter().for_each(|command| self.command(command));
            }
            say!("");
        }
        self.line(&format!("{}: {}", report.title, report.summary));
        report.unfinished.into_iter().for_each(|sentence| self.line(sentence));

        let tables = match (self, report.leading_columns) {
            (Markup::Plain, Some(leading)) => table::split(report.table.clone(), leading, room()),
            _ => vec![report.table.clone()],
        };
        tables.iter().for_each(|columns| say!("\n{}", table::lines(columns, self)));
        say!("");
        report.legend.iter().for_each(|sentence| self.line(sentence));
    }

    pub fn safe(self, words: &str) -> String {
        match self {
            Markup::Plain => text::visible(words),
            Markup::Markdown => escape_markdown(&text::visible(words)),
        }
    }

    fn line(self, words: &str) {
        self.print_after("", words);
    }

    fn item(self, indent: &str, words: &str) {
        let bullet = if self == Markup::Markdown { "- " } else { "" };
        self.print_after(&format!("{indent}{bullet}"), words);
    }

    /// A command that belongs to the item before it. It is never wrapped, so that it can be pasted.
    fn command(self, command: &str) {
        match self {
            Markup::Plain => say!("  {command}"),
            Markup::Markdown => {
                let longest_run = command.split(|c| c != '`').map(str::len).max().unwrap_or(0);
                let fence = "`".repeat(longest_run + 1);
                let pad = if longest_run > 0 { " " } else { "" };
                say!("  - {fence}{pad}{command}{pad}{fence}");
            }
        }
    }

    fn print_after(self, start: &str, words: &str) {
        let words = self.safe(words);
        if self == Markup::Markdown {
            return say!("{start}{words}");
        }
        let options = Options::new(COLUMNS)
            .initial_indent(start)
            .subsequent_indent("    ")
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation);
        say!("{}", textwrap::fill(&words, options));
    }
}

/// Text that Markdown shows as it is, in a table or at the start of a list's item.
fn escape_markdown(words: &str) -> String {
    // `1.`, `2)`, `-` and `+` would start a list of their own, but not within a number such as 1.5.
    let after_leading_digits = words.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let starts_a_list = |offset: usize, c| {
        offset == after_leading_digits
            && "-+.)".contains(c)
            && !words[offset + 1..].starts_with(char::is_numeric)
    };
    let escaped = words.char_indices().map(|(offset, c)| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        _ if "\\`*_[]|~!#$@".contains(c) || starts_a_list(offset, c) => format!("\\{c}"),
        _ => c.to_string(),
    });
    escaped.collect()
}

/// The width that a table may have.
fn room() -> usize {
    let own = console::Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
    own.unwrap_or(ORDINARY_WIDTH).max(ORDINARY_WIDTH)
}
