//! Bytes to lines: encodings, line ends, blank lines and the bound on a line's length.

use super::{Error, Kind, Result};
use proconio::source::Source;
use std::io::{self, BufRead, Read};

const MAX_LINE: usize = 64 * 1024;

/// A proconio source whose tokens are the non-blank lines, trimmed.
///
/// It takes UTF-8, or UTF-16 with a byte order mark, and LF or CRLF. It holds one line of at most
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
    line: String,
    number: usize,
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
        let line = String::new();
        Lines { reader, utf16: None, line, number: 0, peeked: false, ended: false, fault: None }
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

    fn read_line(&mut self) -> io::Result<()> {
        let invalid = |cause| io::Error::new(io::ErrorKind::InvalidData, cause);
        self.number += 1;
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        if self.number == 1 {
            self.utf16 = match self.reader.fill_buf()? {
                [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
                _ => None,
            };
        }
        // Room for a byte order mark and CRLF, and one more to notice a longer line.
        let room = MAX_LINE + 6;
        match self.utf16 {
            None => self.reader.by_ref().take(room as u64).read_until(b'\n', &mut bytes)?,
            Some(unit) => read_utf16_line(&mut self.reader, unit, room, &mut bytes)?,
        };
        self.ended = bytes.is_empty();
        if self.number == 1
            && content(&bytes).windows(2).any(|two| two[0] == b'\r' && two[1] > b' ')
        {
            return Err(invalid("the lines end in CR alone; save them with LF or CRLF"));
        }
        if bytes.len() > MAX_LINE && content(&bytes).len() > MAX_LINE {
            return Err(invalid("the line is longer than 64 KiB"));
        }
        if self.number == 1 && bytes.contains(&0) {
            return Err(invalid("the text has zero bytes, as UTF-16 does; save it as UTF-8"));
        }
        self.line = String::from_utf8(bytes)
            .map_err(|_| invalid("the text is not UTF-8; save it as UTF-8"))?;
        Ok(())
    }
}

fn content(line: &[u8]) -> &[u8] {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

/// Appends a line as UTF-8. Half a character becomes U+FFFD, which no reader accepts.
fn read_utf16_line(
    reader: &mut impl BufRead,
    unit: fn([u8; 2]) -> u16,
    room: usize,
    line: &mut Vec<u8>,
) -> io::Result<usize> {
    let (mut units, mut bytes) = (Vec::new(), reader.bytes());
    while units.len() < room && units.last() != Some(&u16::from(b'\n')) {
        let Some(first) = bytes.next().transpose()? else { break };
        units.push(bytes.next().transpose()?.map_or(0xfffd, |second| unit([first, second])));
    }
    line.extend(String::from_utf16_lossy(&units).bytes());
    Ok(line.len())
}

impl<R: BufRead> Source<R> for Lines<R> {
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        self.peeked = false;
        Some(self.line.trim_matches(is_blank))
    }

    fn is_empty(&mut self) -> bool {
        while !self.peeked && !self.ended {
            if let Err(error) = self.read_line() {
                self.fault = Some(error.to_string());
                self.ended = true;
            }
            self.peeked = !self.line.chars().all(is_blank);
        }
        self.ended
    }
}
