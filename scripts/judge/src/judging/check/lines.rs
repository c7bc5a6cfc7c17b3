//! Where two texts differ, line against line.

use crate::base::text;
use scan::common_start;

const MOST_CHARACTERS_SHOWN: usize = 70;

/// A line that two texts do not share. Each version is clipped around where they part, and there
/// is none for a text that has ended.
pub struct Difference {
    pub line: usize,
    pub left: Option<String>,
    pub right: Option<String>,
}

impl Difference {
    pub fn quoted_left(&self) -> String {
        quoted(&self.left)
    }

    pub fn quoted_right(&self) -> String {
        quoted(&self.right)
    }

    fn new(line: usize, left: Option<&[u8]>, right: Option<&[u8]>) -> Difference {
        // A long line is shown from shortly before the difference.
        let same = common_start(left.unwrap_or_default(), right.unwrap_or_default());
        let start = if same > 50 { same - 20 } else { 0 };
        let clip = |line: &[u8]| {
            let end = line.len().min(start + 5 * MOST_CHARACTERS_SHOWN);
            let shown =
                text::clip(&String::from_utf8_lossy(&line[start..end]), MOST_CHARACTERS_SHOWN);
            if start > 0 {
                format!("...{shown}")
            } else {
                shown
            }
        };
        Difference { line, left: left.map(clip), right: right.map(clip) }
    }
}

/// The lines that differ between two texts that have no final newline.
pub fn differences<'a>(left: &'a [u8], right: &'a [u8]) -> impl Iterator<Item = Difference> + 'a {
    // What is still to be read of each. An empty text has no lines at all.
    let mut left = Some(left).filter(|text| !text.is_empty());
    let mut right = Some(right).filter(|text| !text.is_empty());
    let mut line = 0;
    std::iter::from_fn(move || loop {
        if let (Some(left), Some(right)) = (&mut left, &mut right) {
            line += skip_shared_lines(left, right);
        }
        line += 1;
        match (take_line(&mut left), take_line(&mut right)) {
            (None, None) => return None,
            (one, other) if one != other => return Some(Difference::new(line, one, other)),
            _ => {}
        }
    })
}

/// Returns how many whole lines it skipped.
fn skip_shared_lines(left: &mut &[u8], right: &mut &[u8]) -> usize {
    let shared = &left[..common_start(left, right)];
    let whole_lines = scan::last_newline(shared).map_or(0, |end| end + 1);
    *left = &left[whole_lines..];
    *right = &right[whole_lines..];
    text::line_number_after(shared) - 1
}

fn take_line<'a>(rest: &mut Option<&'a [u8]>) -> Option<&'a [u8]> {
    let text = rest.take()?;
    let end = scan::first_newline(text);
    *rest = end.map(|end| &text[end + 1..]);
    Some(&text[..end.unwrap_or(text.len())])
}

fn quoted(line: &Option<String>) -> String {
    line.as_ref().map_or("the end of the output".into(), |line| format!("{line:?}"))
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
    fn lines_keep_their_numbers_across_what_is_skipped() {
        let same = "same\n".repeat(1000);
        let [left, right] = ["a", "b"].map(|word| format!("{same}{word}\n{same}x{word}\nend"));
        let expected = [r#"1001 "a" "b""#, r#"2002 "xa" "xb""#];
        assert_eq!(quoted_differences(&left, &right), expected);
        assert!(quoted_differences(&left, &left).is_empty());
    }
}
