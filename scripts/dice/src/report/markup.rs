//! Lines for a terminal of 100 columns, or for Markdown. Other people's text stays text in both.

use crate::base::terminal::say;
use crate::base::text;
use textwrap::{Options, WordSeparator, WordSplitter};

pub const COLUMNS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Plain,
    Markdown,
}

impl Markup {
    pub fn markdown_if(is_markdown: bool) -> Markup {
        if is_markdown {
            Markup::Markdown
        } else {
            Markup::Plain
        }
    }

    pub fn safe(self, words: &str) -> String {
        match self {
            Markup::Plain => text::visible(words),
            Markup::Markdown => escape_markdown(&text::visible(words)),
        }
    }

    pub fn line(self, words: &str) {
        self.print("", words);
    }

    pub fn item(self, words: &str) {
        self.print(if self == Markup::Markdown { "- " } else { "" }, words);
    }

    /// A line that belongs to the item before it.
    pub fn detail(self, words: &str) {
        self.print(if self == Markup::Markdown { "  - " } else { "  " }, words);
    }

    /// A command that belongs to the item before it. It is never wrapped, so that it can be pasted.
    pub fn command(self, command: &str) {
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

    fn print(self, start: &str, words: &str) {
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
    // `1.`, `2)`, `-` and `+` would start a list of their own.
    let after_leading_digits = words.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let starts_a_list = |offset, c| offset == after_leading_digits && "-+.)".contains(c);
    let escaped = words.char_indices().map(|(offset, c)| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        _ if "\\`*_[]|~!#$@".contains(c) || starts_a_list(offset, c) => format!("\\{c}"),
        _ => c.to_string(),
    });
    escaped.collect()
}
