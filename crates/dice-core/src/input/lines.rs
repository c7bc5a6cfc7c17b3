//! Bytes to lines: encodings, line ends, blank lines and the bound on a line's length.

use super::error::{Error, Kind, Result};
use proconio::source::Source;
use std::io::{self, BufRead, Read};
use std::ops::Range;

const MAX_LINE: usize = 64 * 1024;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

/// A proconio source whose tokens are the non-blank lines, trimmed. **They are not words**: see
/// [the module](super#a-token-is-a-whole-line).
///
/// It takes UTF-8, or UTF-16 with a byte order mark, and LF, CRLF or CR. It holds at most
/// 64 KiB, and never waits for a line that was not asked for. After a line that it cannot read
/// it has no more, and [`locate`](Self::locate) tells why.
///
/// ```
/// # use dice_core::input::Lines;
/// use proconio::source::Source;
/// let mut lines = Lines::new("\n  3 4 \r\n".as_bytes());
/// assert_eq!(lines.next_token(), Some("3 4"));
/// assert_eq!(lines.next_token(), None);
/// ```
pub struct Lines<R> {
    reader: R,
    utf16: Option<fn([u8; 2]) -> u16>,
    /// A copy of what the reader has buffered, checked as UTF-8 in one go, or else one line.
    text: String,
    /// Where the part of `text` starts that the reader has yet to give up.
    ahead: usize,
    line: Range<usize>,
    number: usize,
    /// The last line ended in CR, so an LF that comes next is part of its end.
    is_after_cr: bool,
    pub(super) is_typed: bool,
    /// `line` has been looked at but not handed out.
    peeked: bool,
    ended: bool,
    fault: Option<String>,
}

/// White space, with the invisible marks that come along from web pages and joined files.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`. O(1): nothing is read yet.
    ///
    /// ```
    /// # use proconio::source::Source;
    /// assert!(dice_core::input::Lines::new(" \n".as_bytes()).is_empty());
    /// ```
    pub fn new(reader: R) -> Lines<R> {
        Lines {
            reader,
            utf16: None,
            text: String::new(),
            ahead: 0,
            line: 0..0,
            number: 0,
            is_after_cr: false,
            is_typed: false,
            peeked: false,
            ended: false,
            fault: None,
        }
    }

    /// Puts the current line's number on a refusal. An unreadable line outranks `result`, since
    /// readers took it for the end of the input. O(length of the cause).
    ///
    /// ```
    /// # use dice_core::input::{Lines, Size};
    /// let mut lines = Lines::new(&b"\n\xff\n"[..]);
    /// proconio::input! { from &mut lines, size: Size }
    /// let error = lines.locate(size).unwrap_err();
    /// assert!(error.to_string().starts_with("line 2: the text is not UTF-8"));
    /// ```
    pub fn locate<T>(&self, result: Result<T>) -> Result<T> {
        let cause = match (self.fault.clone(), result) {
            (Some(cause), _) | (None, Err(Error(Kind::Input(cause)))) => cause,
            (None, other) => return other,
        };
        Err(Error::refuse(format!("line {}: {cause}", self.number)))
    }

    /// Refuses a further line, for this `cause`, or one that cannot be read. If [`run`](super::run)
    /// is reading a terminal, it does not wait to see. O(length of the blank lines).
    ///
    /// ```
    /// # use dice_core::input::Lines;
    /// assert!(Lines::new("\n".as_bytes()).expect_end("too much").is_ok());
    /// let error = Lines::new("\nmore".as_bytes()).expect_end("too much").unwrap_err();
    /// assert_eq!(error.to_string(), "too much");
    /// ```
    pub fn expect_end(&mut self, cause: &str) -> Result<()> {
        if self.is_typed || self.is_empty() && self.fault.is_none() {
            return Ok(());
        }
        Err(Error::refuse(self.fault.as_deref().unwrap_or(cause)))
    }

    /// The place in `text` of the next line.
    #[inline]
    fn read_line(&mut self) -> io::Result<Range<usize>> {
        self.number += 1;
        if self.ahead == self.text.len() {
            self.look_ahead()?;
        }
        let rest = &self.text.as_bytes()[self.ahead..];
        let skipped = usize::from(self.is_after_cr && rest.first() == Some(&b'\n'));
        let Some(length) = line_length(&rest[skipped..]) else { return self.read_line_slowly() };
        self.is_after_cr = rest[skipped + length] == b'\r';
        self.reader.consume(skipped + length + 1);
        let start = self.ahead + skipped;
        self.ahead = start + length + 1;
        Ok(start..start + length)
    }

    /// The first line is left to the slow way, which also finds the encoding.
    fn look_ahead(&mut self) -> io::Result<()> {
        let buffered = self.reader.fill_buf()?;
        self.ended = buffered.is_empty();
        self.text.clear();
        self.ahead = 0;
        match (self.number, buffered) {
            (1, [0xff, 0xfe, ..]) => self.utf16 = Some(u16::from_le_bytes),
            (1, [0xfe, 0xff, ..]) => self.utf16 = Some(u16::from_be_bytes),
            (2.., _) if self.utf16.is_none() => {
                let start = &buffered[..buffered.len().min(MAX_LINE)];
                let valid = std::str::from_utf8(start)
                    .or_else(|error| std::str::from_utf8(&start[..error.valid_up_to()]));
                self.text.push_str(valid.unwrap_or(""));
            }
            _ => {}
        }
        Ok(())
    }

    /// Any line, a byte or two at a time. Half a UTF-16 character becomes U+FFFD, which no reader
    /// accepts.
    #[cold]
    fn read_line_slowly(&mut self) -> io::Result<Range<usize>> {
        let invalid = |cause| io::Error::new(io::ErrorKind::InvalidData, cause);
        let (mut units, mut bytes) = (Vec::new(), self.reader.by_ref().bytes());
        // Room for a byte order mark, and one more to notice a longer line.
        while !self.ended && units.len() < MAX_LINE + 4 {
            let Some(first) = bytes.next().transpose()? else { break };
            let unit = match self.utf16 {
                None => u16::from(first),
                Some(join) => {
                    bytes.next().transpose()?.map_or(0xfffd, |second| join([first, second]))
                }
            };
            let was_after_cr = std::mem::replace(&mut self.is_after_cr, unit == CR);
            match unit {
                LF if was_after_cr => {}
                LF | CR => {
                    units.push(LF);
                    break;
                }
                _ => units.push(unit),
            }
        }
        self.ended = units.is_empty();
        let line = match self.utf16 {
            None => units.iter().map(|&unit| unit as u8).collect(),
            Some(_) => String::from_utf16_lossy(&units).into_bytes(),
        };
        let content = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if content.strip_suffix(b"\n").unwrap_or(content).len() > MAX_LINE {
            return Err(invalid("the line is longer than 64 KiB"));
        }
        if self.number == 1 && line.contains(&0) {
            return Err(invalid("the text has zero bytes, as UTF-16 does; save it as UTF-8"));
        }
        self.text = String::from_utf8(line)
            .map_err(|_| invalid("the text is not UTF-8; save it as UTF-8"))?;
        self.ahead = self.text.len();
        Ok(0..self.ahead)
    }
}

/// The number of bytes before the first CR or LF.
#[inline]
fn line_length(bytes: &[u8]) -> Option<usize> {
    // With no early exit, eight bytes are one comparison.
    let has_no_end = |eight: &&[u8]| eight.iter().fold(true, |all, &byte| all & (byte > b'\r'));
    let passed = 8 * bytes.chunks_exact(8).take_while(has_no_end).count();
    Some(passed + bytes[passed..].iter().position(|&byte| byte == b'\n' || byte == b'\r')?)
}

impl<R: BufRead> Source<R> for Lines<R> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        self.peeked = false;
        Some(trim(&self.text[self.line.clone()]))
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        while !self.peeked && !self.ended {
            match self.read_line() {
                Ok(line) => self.line = line,
                Err(error) => {
                    (self.fault, self.ended) = (Some(error.to_string()), true);
                    break;
                }
            }
            self.peeked = !trim(&self.text[self.line.clone()]).is_empty();
        }
        self.ended
    }
}

#[inline]
fn trim(line: &str) -> &str {
    match line.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => line,
        _ => line.trim_matches(is_blank),
    }
}
