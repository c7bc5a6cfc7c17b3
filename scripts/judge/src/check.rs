//! Whether an output is the expected one.

use crate::text;
use crate::verdict::Verdict;
use itertools::Itertools;

/// Both are normalised.
pub fn check(expected: &[u8], output: &[u8]) -> (Verdict, String) {
    let Some((line, [want, got])) = first_difference(expected, output) else {
        return (Verdict::Ac, String::new());
    };
    let verdict = if tokens(expected).eq(tokens(output)) { Verdict::Pe } else { Verdict::Wa };
    (verdict, format!("line {line}: expected {want}, got {got}"))
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The number of the first line that differs, and both versions of it, quoted.
pub fn first_difference(a: &[u8], b: &[u8]) -> Option<(usize, [String; 2])> {
    if a == b {
        return None;
    }
    let [a, b] = [a, b].map(|text| text.split(|&byte| byte == b'\n').filter(|_| !text.is_empty()));
    let pairs = a.zip_longest(b).map(|pair| pair.left_and_right());
    let (index, (a, b)) = pairs.enumerate().find(|(_, (a, b))| a != b)?;
    // In a long line, start shortly before the difference.
    let same = a.zip(b).map_or(0, |(a, b)| a.iter().zip(b).take_while(|(a, b)| a == b).count());
    let from = if same > 50 { same - 20 } else { 0 };
    let quote = |line: &[u8]| {
        let shown = String::from_utf8_lossy(&line[from..line.len().min(from + 400)]);
        format!("{}{:?}", if from > 0 { "..." } else { "" }, text::clip(&shown, 70))
    };
    Some((index + 1, [a, b].map(|line| line.map_or("the end of the output".into(), quote))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_quoted_from_shortly_before_it() {
        let ends = first_difference(b"a\nb", b"a").unwrap();
        assert_eq!(ends, (2, ["\"b\"".into(), "the end of the output".into()]));
        let [a, b] = ["1", "2"].map(|last| "x".repeat(99) + last);
        let (_, [quoted, _]) = first_difference(a.as_bytes(), b.as_bytes()).unwrap();
        assert_eq!(quoted, format!("...\"{}1\"", "x".repeat(20)));
    }
}
