//! Splits text into numbered lines, and passes over the blank ones.

use super::decode::{LineFeeds, Utf8};
use super::error::{Error, Kind, Result};
use proconio::source::Source;
use std::io::{self, BufRead, Read};

const MAX_LINE: usize = 64 * 1024;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The lines of an input that are not blank, with methods that read numbers, boards and letters.
///
/// It takes UTF-8, or UTF-16 with a byte order mark, and lines that end in LF, CRLF or CR. It
/// holds one line of at most 64 KiB, and never waits for a line that was not asked for.
///
/// ```
/// # use dice_core::{input::{Legend, Lines}, Cell};
/// const CELLS: Legend = Legend { plain: ".#", marks: "sg" };
/// let mut lines = Lines::new("2 3\r\n\r\n. # G\r\ns . .\r\nb a c".as_bytes());
///
/// let (height, width) = lines.sides()?;
/// let board = lines.board(CELLS, height, width)?;
/// let order = lines.permutation_of("abc")?;
/// lines.expect_end("a line is left over")?;
///
/// assert_eq!(board.mark(b'g'), Cell::new(0, 2));
/// assert_eq!(order, b"bac");
/// # Ok::<(), dice_core::input::Error>(())
/// ```
///
/// # Not for `input!`
///
/// `Lines` is also a proconio source, for the sake of older programs. But **its tokens
/// are whole lines**, so `input! { from lines, a: usize, b: usize }` gives all of `3 4` to `a`, and
/// panics. Use [`numbers`](Self::numbers), which also reports a bad number with its line.
pub struct Lines<R> {
    reader: LineFeeds<Utf8<R>>,
    /// The line that was read last, without its line end. It is checked to be UTF-8 but kept as
    /// bytes, because the rows of a board are most of an input and need no `str`.
    line: Vec<u8>,
    /// The number of that line, counted from 1, or of the one that would follow the last.
    number: usize,
    /// Whether `line` is not blank and has yet to be handed out.
    is_line_waiting: bool,
    /// Whether any line so far was not blank.
    pub(super) has_text: bool,
    has_ended: bool,
    /// Why a line could not be read. No further line is read after that.
    fault: Option<String>,
    /// Whether someone is typing the input, so that waiting for its end would look like a hang.
    pub(super) is_typed: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`. O(1): nothing is read yet.
    pub fn new(reader: R) -> Lines<R> {
        Lines {
            reader: LineFeeds::new(Utf8::new(reader)),
            line: Vec::new(),
            number: 0,
            is_line_waiting: false,
            has_text: false,
            has_ended: false,
            fault: None,
            is_typed: false,
        }
    }

    /// The next line that is not blank, trimmed, or `None` at the end of the input.
    /// O(length of the lines read).
    #[inline]
    pub fn next_line(&mut self) -> Result<Option<&str>> {
        if self.is_empty() {
            self.check_readable()?;
        }
        Ok(self.next_token())
    }

    /// Refuses any further line, with `cause` as the message. If [`run`](super::run) is reading
    /// a terminal, it does not wait to see whether one comes. O(length of the blank lines).
    pub fn expect_end(&mut self, cause: &str) -> Result<()> {
        if self.is_typed {
            return Ok(());
        }
        if self.is_empty() {
            return self.check_readable();
        }
        Err(Error::refuse(cause))
    }

    /// Puts the current line's number in front of a refusal. If a line could not be read, that is
    /// the refusal whatever `result` is, since a proconio reader takes such a line for the end of
    /// the input. O(length of the cause).
    pub fn locate<T>(&self, result: Result<T>) -> Result<T> {
        match self.check_readable().and(result) {
            Err(Error(Kind::Input(cause))) => {
                Err(Error::refuse(format!("line {}: {cause}", self.number)))
            }
            other => other,
        }
    }

    /// Refuses the input if reading stopped at a line that could not be read.
    pub(super) fn check_readable(&self) -> Result<()> {
        self.fault.as_ref().map_or(Ok(()), |cause| Err(Error::refuse(cause)))
    }

    /// The next line that is not blank, as it was written.
    #[inline]
    pub(super) fn next_bytes(&mut self) -> Option<&[u8]> {
        if self.is_empty() {
            return None;
        }
        self.is_line_waiting = false;
        Some(&self.line)
    }

    /// What `parse` makes of the start of the text that has already arrived. It must take just
    /// `line_count` lines, all of printable ASCII and none blank, and also give the text after
    /// them. If it gives `None`, nothing is taken.
    #[inline]
    pub(super) fn take_clean_lines<T>(
        &mut self,
        line_count: usize,
        parse: impl FnOnce(&[u8]) -> Option<(T, &[u8])>,
    ) -> Option<T> {
        if self.is_line_waiting || self.has_ended {
            return None;
        }
        let text = self.reader.buffered();
        let (parsed, rest) = parse(text)?;
        let length = text.len() - rest.len();
        self.reader.consume(length);
        self.number += line_count;
        self.has_text = true;
        Some(parsed)
    }

    /// Reads the next line, blank or not, and tells whether there was one.
    #[inline]
    fn read_line(&mut self) -> io::Result<bool> {
        let invalid = |cause| io::Error::new(io::ErrorKind::InvalidData, cause);
        self.number += 1;
        let bytes = &mut self.line;
        bytes.clear();
        let most_bytes = BYTE_ORDER_MARK.len() + MAX_LINE + "\n".len();
        if self.reader.by_ref().take(most_bytes as u64).read_until(b'\n', bytes)? == 0 {
            return Ok(false);
        }
        if bytes.ends_with(b"\n") {
            bytes.pop();
        }
        if bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes).len() > MAX_LINE {
            return Err(invalid("the line is longer than 64 KiB"));
        }
        if self.number == 1 && bytes.contains(&0) {
            return Err(invalid("the text has zero bytes, as UTF-16 does; save it as UTF-8"));
        }
        if !bytes.is_ascii() && std::str::from_utf8(bytes).is_err() {
            return Err(invalid("the text is not UTF-8; save it as UTF-8"));
        }
        Ok(true)
    }
}

impl<R: BufRead> Source<R> for Lines<R> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        self.next_bytes().map(trimmed_text)
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        while !self.is_line_waiting && !self.has_ended {
            match self.read_line() {
                Ok(true) => self.is_line_waiting = !is_blank_line(&self.line),
                Ok(false) => self.has_ended = true,
                Err(error) => {
                    self.fault = Some(error.to_string());
                    self.has_ended = true;
                }
            }
        }
        self.has_text |= self.is_line_waiting;
        self.has_ended
    }
}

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

#[inline]
fn is_blank_line(line: &[u8]) -> bool {
    !line.iter().any(u8::is_ascii_graphic) && trimmed_text(line).is_empty()
}

fn trimmed_text(line: &[u8]) -> &str {
    std::str::from_utf8(line).expect("a line is checked when it is read").trim_matches(is_blank)
}
