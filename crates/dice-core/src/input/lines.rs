//! Numbers the lines of a text, and passes over the blank ones.

use super::error::{Error, Kind, Result};
use super::{clean::Taken, decode::Decoder, symbols::is_blank};
use std::io::BufRead;

/// The lines of an input that are not blank, with methods that read numbers, boards and letters.
///
/// It takes UTF-8, or UTF-16 with a byte order mark, and lines that end in LF, CRLF or CR. It
/// holds one line of at most 64 KiB, and never waits for a line that was not asked for.
///
/// ```
/// # use dice_core::{input::{Legend, Lines}, Cell};
/// const CELLS: Legend = Legend { plain: ".#", marks: "SG" };
/// let mut lines = Lines::new("2 3\r\n\r\n. # G\r\nS . .\r\nb a c".as_bytes());
///
/// let (height, width) = lines.sides()?;
/// let board = lines.board(CELLS, height, width)?;
/// let order = lines.permutation_of("abc")?;
/// lines.expect_end("a line is left over")?;
///
/// assert_eq!(board.mark(b'G'), Cell::new(0, 2));
/// assert_eq!(order, b"bac");
/// # Ok::<(), dice_core::input::Error>(())
/// ```
pub struct Lines<R> {
    decoder: Decoder<R>,
    /// The line that was read last, without its line end.
    line: String,
    /// The number of that line, counted from 1, or of the one that would follow the last.
    number: usize,
    /// Whether any line so far was not blank.
    pub(super) has_text: bool,
    has_ended: bool,
    /// Whether someone is typing the input, so that waiting for its end would look like a hang.
    pub(super) is_typed: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`. O(1): nothing is read yet.
    pub fn new(reader: R) -> Lines<R> {
        Lines {
            decoder: Decoder::new(reader),
            line: String::new(),
            number: 0,
            has_text: false,
            has_ended: false,
            is_typed: false,
        }
    }

    /// The next line that is not blank, trimmed, or `None` at the end of the input.
    /// O(length of the lines read).
    pub fn next_line(&mut self) -> Result<Option<&str>> {
        while !self.has_ended {
            self.number += 1;
            self.has_ended = !self.decoder.read_line(&mut self.line)?;
            if !self.has_ended && !self.line.chars().all(is_blank) {
                self.has_text = true;
                return Ok(Some(self.line.trim_matches(is_blank)));
            }
        }
        Ok(None)
    }

    /// Refuses any further line, with `cause` as the message. If [`run`](super::run) is reading
    /// a terminal, it does not wait to see whether one comes. O(length of the blank lines).
    pub fn expect_end(&mut self, cause: &str) -> Result<()> {
        if self.is_typed || self.next_line()?.is_none() {
            return Ok(());
        }
        Err(Error::refuse(cause))
    }

    /// Puts the current line's number in front of a refusal. O(length of the cause).
    pub fn locate<T>(&self, result: Result<T>) -> Result<T> {
        match result {
            Err(Error(Kind::Input(cause))) => {
                refuse!("line {}: {cause}", self.number)
            }
            other => other,
        }
    }

    /// What `parse` takes from the start of the text that has already arrived, if anything.
    #[inline(always)]
    pub(super) fn take_clean<T>(
        &mut self,
        parse: impl FnOnce(&[u8]) -> Option<Taken<T>>,
    ) -> Result<Option<T>> {
        let Some(taken) = parse(self.decoder.arrived()?) else { return Ok(None) };
        self.decoder.reader.consume(taken.bytes);
        self.number += taken.lines;
        self.has_text = true;
        Ok(Some(taken.value))
    }
}
