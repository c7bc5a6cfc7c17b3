//! How spaces and letter case are forgiven in a line.

/// Whether `c` is white space, or one of the invisible marks that come along from web pages and
/// joined files.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

/// The parts of `line` between its blanks.
#[inline]
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_blank).filter(|word| !word.is_empty())
}

/// Whether `byte` is one of `symbols`. It looks at them all, since a loop that stops at a different
/// place each time is hard for a processor to predict.
#[inline(always)]
pub fn is_among(symbols: &str, byte: u8) -> bool {
    symbols.bytes().fold(false, |is, symbol| is | (byte == symbol))
}

/// Whether a letter that is not expected may stand for the same letter in the other case.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Ignored,
    Kept,
}

impl Case {
    /// Adds to `read` the one of the `known` symbols that each character of `line` stands for, and
    /// passes over blanks. It stops at a character that stands for none, and gives that.
    pub fn read_symbols(self, line: &str, known: &str, read: &mut Vec<u8>) -> Option<char> {
        let is_known = |c: char| c.is_ascii() && is_among(known, c as u8);
        for written in line.chars().filter(|&c| !is_blank(c)) {
            // The two cases of an ASCII letter differ in one bit.
            let other_case = char::from(written as u8 ^ b'a' ^ b'A');
            if is_known(written) {
                read.push(written as u8);
            } else if self == Case::Ignored && written.is_ascii_alphabetic() && is_known(other_case)
            {
                read.push(other_case as u8);
            } else {
                return Some(written);
            }
        }
        None
    }
}

/// Panics unless input could match each of the `expected` characters.
#[inline(always)]
#[track_caller]
pub fn assert_visible(expected: &str) {
    let is_visible = expected.bytes().all(|byte| byte.is_ascii_graphic());
    assert!(is_visible, "{:?} must be ASCII with no spaces", expected);
}
