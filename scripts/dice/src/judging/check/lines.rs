//! Where two texts differ, line against line.

use crate::base::excerpt::start_of_character;
use crate::base::text;
use crate::base::text::common_start;

const MOST_CHARACTERS_QUOTED: usize = 70;
/// The most bytes that a quotation has before the difference, if it starts where its line does.
const LONGEST_WHOLE_START: usize = 50;
/// The number of bytes that any other quotation has before the difference.
const BYTES_OF_CONTEXT: usize = 20;

/// A line that two texts do not share.
pub struct Difference<'a> {
    /// The number of the line, counted from 1.
    pub line: usize,
    /// The line as the left text has it, or `None` if that text has ended.
    pub left: Option<Version<'a>>,
    /// The line as the right text has it, or `None` if that text has ended.
    pub right: Option<Version<'a>>,
}

/// One text's version of a line.
#[derive(Clone, Copy)]
pub struct Version<'a> {
    /// The offset in the text at which the line starts.
    pub offset: usize,
    /// The line without its line end.
    pub bytes: &'a [u8],
}

impl Difference<'_> {
    /// The left text's line in quotation marks, clipped around where the two part.
    pub fn quoted_left(&self) -> String {
        self.quoted(self.left)
    }

    /// The right text's line in quotation marks, clipped around where the two part.
    pub fn quoted_right(&self) -> String {
        self.quoted(self.right)
    }

    fn quoted(&self, version: Option<Version>) -> String {
        let Some(Version { bytes, .. }) = version else { return "the end of the output".into() };
        let both = self.left.zip(self.right);
        let shared = both.map_or(0, |(left, right)| common_start(left.bytes, right.bytes));
        let (ellipsis, start) = match shared > LONGEST_WHOLE_START {
            true => ("...", start_of_character(bytes, shared - BYTES_OF_CONTEXT)),
            false => ("", 0),
        };
        // No character has over four bytes, so this is enough to tell whether the line goes on.
        let end = bytes.len().min(start + 5 * MOST_CHARACTERS_QUOTED);
        let part = text::clip(&String::from_utf8_lossy(&bytes[start..end]), MOST_CHARACTERS_QUOTED);
        format!("{:?}", format!("{ellipsis}{part}"))
    }
}

/// The lines that differ between two texts that have no final newline.
pub fn differences<'a>(left: &'a [u8], right: &'a [u8]) -> impl Iterator<Item = Difference<'a>> {
    let mut left = LineReader::of(left);
    let mut right = LineReader::of(right);
    let mut line = 0;
    std::iter::from_fn(move || loop {
        line += skip_shared_lines(&mut left, &mut right) + 1;
        match (left.next_line(), right.next_line()) {
            (None, None) => return None,
            (Some(left), Some(right)) if left.bytes == right.bytes => {}
            (left, right) => return Some(Difference { line, left, right }),
        }
    })
}

/// A text that has no final newline, and how far it has been read.
struct LineReader<'a> {
    text: &'a [u8],
    /// The offset of the next line, or `None` once the last line has been read.
    next: Option<usize>,
}

impl<'a> LineReader<'a> {
    fn of(text: &'a [u8]) -> LineReader<'a> {
        LineReader { text, next: (!text.is_empty()).then_some(0) }
    }

    fn next_line(&mut self) -> Option<Version<'a>> {
        let offset = self.next?;
        let rest = &self.text[offset..];
        let length = memchr::memchr(b'\n', rest);
        self.next = length.map(|length| offset + length + 1);
        Some(Version { offset, bytes: &rest[..length.unwrap_or(rest.len())] })
    }
}

/// Moves both readers past the whole lines that they share next, and returns the number of those.
fn skip_shared_lines(left: &mut LineReader, right: &mut LineReader) -> usize {
    let (Some(in_left), Some(in_right)) = (&mut left.next, &mut right.next) else { return 0 };
    let rest = &left.text[*in_left..];
    let shared = &rest[..common_start(rest, &right.text[*in_right..])];
    let whole_lines = &shared[..memchr::memrchr(b'\n', shared).map_or(0, |end| end + 1)];
    *in_left += whole_lines.len();
    *in_right += whole_lines.len();
    crate::base::text::count_newlines(whole_lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quoted_differences(left: &str, right: &str) -> Vec<String> {
        let quote =
            |it: Difference| format!("{} {} {}", it.line, it.quoted_left(), it.quoted_right());
        differences(left.as_bytes(), right.as_bytes()).map(quote).collect()
    }

    #[test]
    fn a_difference_is_quoted_from_shortly_before_it() {
        assert_eq!(quoted_differences("a\nb", "a"), ["2 \"b\" the end of the output"]);
        let [one, two] = ["1", "2"].map(|last| "x".repeat(99) + last);
        let context = "x".repeat(20);
        assert_eq!(
            quoted_differences(&one, &two),
            [format!("1 \"...{context}1\" \"...{context}2\"")]
        );
    }

    #[test]
    fn a_quotation_starts_with_a_whole_character() {
        let [one, two] = ["1", "2"].map(|last| "€".repeat(99) + last);
        assert_eq!(quoted_differences(&one, &two), [r#"1 "...€€€€€€€1" "...€€€€€€€2""#]);
    }

    #[test]
    fn lines_keep_their_numbers_across_what_is_skipped() {
        let same = "same\n".repeat(1000);
        let [left, right] = ["a", "b"].map(|word| format!("{same}{word}\n{same}x{word}\nend"));
        let expected = [r#"1001 "a" "b""#, r#"2002 "xa" "xb""#];
        assert_eq!(quoted_differences(&left, &right), expected);
        assert!(quoted_differences(&left, &left).is_empty());
    }
}
