//! Showing other people's text so that it stays text.

use crate::units::count;
use itertools::Itertools;

/// One line, with control and direction characters spelt out so that they cannot steer a terminal.
pub fn visible(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| visible(&line.replace('\t', "    "))).join("\n")
}

/// At most `most` characters of a line.
pub fn clip(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// The first `most` lines, clipped and visible.
pub fn head(text: &[u8], most: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let shown = text.lines().take(most).map(|line| visible_lines(&clip(line, 200)));
    let left_out = text.lines().count().saturating_sub(most);
    shown
        .chain((left_out > 0).then(|| format!("... and {}", count(left_out, "more line"))))
        .join("\n")
}

pub fn indent(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { String::new() } else { format!("    {line}") })
        .join("\n")
}
