//! C or C++ text as the preprocessor divides it: into lines of tokens, without comments.
//!
//! It reads sources and the preprocessor's own output alike. It works on bytes, since a comment or
//! a string may be in any encoding.

use crate::base::text::line_number_after;
use std::ops::Range;

const RAW_STRING_PREFIXES: [&[u8]; 5] = [b"R", b"LR", b"uR", b"UR", b"u8R"];

/// A line that has tokens. A backslash, a comment or a raw string can spread it over several.
pub struct Line<'a> {
    /// Its bytes, from its first token to before its newline.
    pub range: Range<usize>,
    /// The number that the compiler gives it, which a `#line` before it changes.
    pub number: usize,
    /// The number of the line after it.
    pub next_number: usize,
    /// Its tokens. Each sign of an operator is one of its own.
    pub tokens: Vec<&'a [u8]>,
}

impl<'a> Line<'a> {
    /// The word after the `#`, if the line is a directive.
    pub fn directive(&self) -> Option<&'a [u8]> {
        match self.tokens[..] {
            [b"#", word, ..] => Some(word),
            _ => None,
        }
    }

    pub fn is_include(&self) -> bool {
        matches!(self.directive(), Some(b"include" | b"include_next" | b"import"))
    }

    /// The number that a `#line` or one of the preprocessor's line markers gives the next line.
    pub fn stated_number(&self) -> Option<usize> {
        let ([b"#", b"line", number, ..] | [b"#", number, ..]) = self.tokens[..] else {
            return None;
        };
        str::from_utf8(number).ok()?.parse().ok()
    }
}

/// The lines of `text`, which must have no CRLF.
pub fn lines(text: &[u8]) -> Vec<Line<'_>> {
    let newlines_in = |range: Range<usize>| line_number_after(&text[range]) - 1;
    let mut lines: Vec<Line> = Vec::new();
    let (mut position, mut number) = (0, 1);
    while position < text.len() {
        let (range, tokens) = read_line(text, position);
        number += newlines_in(position..range.start);
        position = range.end + 1;
        let next_number = number + newlines_in(range.clone()) + 1;
        let mut line = Line { range, number, next_number, tokens };
        line.next_number = line.stated_number().unwrap_or(next_number);
        number = line.next_number;
        if !line.tokens.is_empty() {
            lines.push(line);
        }
    }
    lines
}

/// The range and the tokens of the line that starts at `position`.
fn read_line(text: &[u8], mut position: usize) -> (Range<usize>, Vec<&[u8]>) {
    let mut tokens = Vec::new();
    let mut start = None;
    while text.get(position).is_some_and(|&byte| byte != b'\n') {
        let rest = &text[position..];
        position += gap_length(rest).unwrap_or_else(|| {
            let length = token_length(rest);
            start.get_or_insert(position);
            tokens.push(&rest[..length]);
            length
        });
    }
    (start.unwrap_or(position)..position, tokens)
}

/// The length of the space, the comment or the joint of two lines that `text` starts with.
pub fn gap_length(text: &[u8]) -> Option<usize> {
    match text {
        [b' ' | b'\t' | b'\r' | b'\x0b' | b'\x0c', ..] => Some(1),
        [b'/', b'*', ..] => Some(length_through(text, 2, b"*/")),
        [b'/', b'/', ..] => {
            let mut length = 2;
            while text.get(length).is_some_and(|&byte| byte != b'\n') {
                length += joint_length(&text[length..]).unwrap_or(1);
            }
            Some(length)
        }
        _ => joint_length(text),
    }
}

/// The length of a backslash that joins two lines, with its newline and any spaces between.
fn joint_length(text: &[u8]) -> Option<usize> {
    let after = text.strip_prefix(b"\\")?;
    let spaces = after.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    (after.get(spaces) == Some(&b'\n')).then_some(spaces + 2)
}

pub fn token_length(text: &[u8]) -> usize {
    let is_in_word =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 128..);
    match text[0] {
        b'"' | b'\'' => quoted_length(text),
        b'0'..=b'9' => {
            // An apostrophe may part the digits of a number.
            let is_in_number = |&index: &usize| match &text[index..] {
                [b'\'', next, ..] => is_in_word(next),
                rest => is_in_word(&rest[0]) || rest[0] == b'.',
            };
            (0..text.len()).take_while(is_in_number).count()
        }
        first if is_in_word(&first) => {
            let length = text.iter().take_while(|byte| is_in_word(byte)).count();
            let (word, after) = text.split_at(length);
            let is_raw = after.starts_with(b"\"") && RAW_STRING_PREFIXES.contains(&word);
            length + if is_raw { raw_string_length(after) } else { 0 }
        }
        _ => 1,
    }
}

/// The length of a string or a character. One that is never closed ends with its line, as the
/// apostrophe of a word does in prose under `#if 0`.
fn quoted_length(text: &[u8]) -> usize {
    let mut length = 1;
    loop {
        length += match text[length..] {
            [] | [b'\n', ..] => return length,
            [byte, ..] if byte == text[0] => return length + 1,
            [b'\\', _, ..] => joint_length(&text[length..]).unwrap_or(2),
            _ => 1,
        };
    }
}

/// The length of `"mark( ... )mark"`.
fn raw_string_length(text: &[u8]) -> usize {
    let mark_length = text[1..].iter().take_while(|&&byte| byte != b'(').count();
    length_through(text, 1 + mark_length, &[b")", &text[1..][..mark_length], b"\""].concat())
}

/// The length of `text` through the first `end` after `start`, or all of it if there is none.
fn length_through(text: &[u8], start: usize, end: &[u8]) -> usize {
    let found = text[start..].windows(end.len()).position(|window| window == end);
    found.map_or(text.len(), |offset| start + offset + end.len())
}

#[cfg(test)]
mod tests {
    use super::lines;

    #[test]
    fn only_real_directives_are_found_and_they_have_the_compilers_numbers() {
        let text = br##"/*
#in_a_comment */ #first
// joined \
#to_a_comment
R"x(
#in_a_string )"
)x" 1'000 '"' "/*"
  # \
  second /*
*/ tail
it's /*
#line 40
#third"##;
        let found = lines(text).into_iter().filter_map(|line| {
            Some(format!("{} {}", line.number, String::from_utf8_lossy(line.directive()?)))
        });
        assert_eq!(found.collect::<Vec<_>>(), ["2 first", "8 second", "12 line", "40 third"]);
    }
}
