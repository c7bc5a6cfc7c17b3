//! Showing other people's text so that it stays text, and stays short.

use super::units::count;
use bstr::ByteSlice;
use itertools::Itertools;

/// The most characters that [`ends`] shows of one line.
const LONGEST_LINE: usize = 200;

/// `text` as one line. Control and direction characters are spelt out, so that they cannot steer
/// a terminal.
pub fn visible(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// `text` with each line made [`visible`]. Line breaks stay, and tabs become spaces.
pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| visible(&line.replace('\t', "    "))).join("\n")
}

/// The first `most` characters of a line, followed by `...` if it has more.
pub fn clip(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// About `most` characters of a line, from both its ends. A long message has its point at the end.
pub fn clip_middle(line: &str, most: usize) -> String {
    if line.chars().nth(most).is_none() {
        return line.into();
    }
    let resume = line.char_indices().nth_back(most / 2).map_or(0, |(at, _)| at);
    clip(line, most / 2) + &line[resume..]
}

/// The first `most` lines, clipped and visible.
pub fn head(text: &[u8], most: usize) -> String {
    ends(text, most, 0)
}

/// The last `most` lines, clipped and visible.
pub fn tail(text: &[u8], most: usize) -> String {
    ends(text, 0, most)
}

/// The `first` and the `last` lines, clipped and visible, and the number of those between.
pub fn ends(text: &[u8], first: usize, last: usize) -> String {
    let total = count_lines(text);
    let first = first.min(total);
    let last = last.min(total - first);
    let left_out = total - first - last;

    let mut shown = text.lines().take(first).map(short_and_visible).collect_vec();
    if left_out > 0 {
        shown.push(format!("... {} ...", count(left_out, "more line")));
    }
    let from_the_end = text.lines().rev().take(last).map(short_and_visible).collect_vec();
    shown.extend(from_the_end.into_iter().rev());
    shown.join("\n")
}

/// The number of the line that a character added to `text` would be in, counted from 1.
pub fn line_number_after(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count() + 1
}

/// The number of bytes at the start of two texts that are the same in both.
///
/// A wrong output is mostly right, and may be tens of megabytes long. Skipping that part in large
/// steps makes a WA as quick to explain as an AC.
pub fn common_start(one: &[u8], other: &[u8]) -> usize {
    const STEP: usize = 1024;
    let most = one.len().min(other.len());
    let mut shared = 0;
    while shared + STEP <= most && one[shared..shared + STEP] == other[shared..shared + STEP] {
        shared += STEP;
    }
    while shared < most && one[shared] == other[shared] {
        shared += 1;
    }
    shared
}

/// The number of lines in `text`. The last one counts even if it has no line end.
pub fn count_lines(text: &[u8]) -> usize {
    match text.last() {
        None | Some(b'\n') => line_number_after(text) - 1,
        Some(_) => line_number_after(text),
    }
}

fn short_and_visible(line: &[u8]) -> String {
    visible_lines(&clip_middle(&String::from_utf8_lossy(line), LONGEST_LINE))
}

/// `text` with four spaces before each line, and with no final newline.
pub fn indent(text: &str) -> String {
    textwrap::indent(text.trim_end_matches('\n'), "    ")
}

/// The items as a list in a sentence, such as "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The letters and digits of `name`, in lower case.
pub fn spelling(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The spelling of each word of `stem`. So `a-greedy`, `aGreedy` and `a2` all start with the word
/// `a`, and `apple` does not.
pub fn words(stem: &str) -> Vec<String> {
    let characters = stem.char_indices().collect_vec();
    let mut bounds = vec![0];
    for (index, pair) in characters.windows(2).enumerate() {
        let [(_, before), (offset, here)] = *pair else { continue };
        let is_before_lower_case =
            characters.get(index + 2).is_some_and(|(_, next)| next.is_lowercase());
        let starts_a_word = !here.is_alphanumeric()
            || before.is_numeric() != here.is_numeric()
            || here.is_uppercase() && (before.is_lowercase() || is_before_lower_case);
        if starts_a_word {
            bounds.push(offset);
        }
    }
    bounds.push(stem.len());
    let words = bounds.windows(2).map(|bounds| spelling(&stem[bounds[0]..bounds[1]]));
    words.filter(|word| !word.is_empty()).collect()
}
