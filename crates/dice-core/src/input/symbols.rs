//! How spaces and letter case are forgiven in a row of cells or a line of letters.

use super::lines::is_blank;

/// What becomes of an upper-case letter that is not among the expected characters.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    /// The letter is read as its lower case.
    Ignored,
    /// The letter stays as it is, and so is refused.
    Kept,
}

impl Case {
    /// The character that `written` stands for, where `is_expected` tells which may occur.
    pub fn read(self, written: char, is_expected: impl Fn(char) -> bool) -> char {
        if self == Case::Kept || is_expected(written) {
            written
        } else {
            written.to_ascii_lowercase()
        }
    }

    /// Panics unless input that is read in this way could match each of the `expected` characters.
    #[inline(always)]
    #[track_caller]
    pub fn assert_readable(self, expected: &str) {
        let is_visible = expected.bytes().all(|byte| byte.is_ascii_graphic());
        match self {
            Case::Kept => assert!(is_visible, "{:?} must be ASCII with no spaces", expected),
            Case::Ignored => assert!(
                is_visible && !expected.bytes().any(|byte| byte.is_ascii_uppercase()),
                "{:?} must be lower-case ASCII with no spaces; input of either case matches that, \
                 and the methods whose names end in `keeping_case` take upper case",
                expected
            ),
        }
    }
}

/// The characters of `line` that are not blank.
pub fn symbols(line: &str) -> impl Iterator<Item = char> + '_ {
    line.chars().filter(|&c| !is_blank(c))
}
