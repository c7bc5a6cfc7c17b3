//! Turns UTF-16 into UTF-8, and CR or CRLF into LF, so that `Lines` meets only one form of text.
//!
//! Neither adapter reads ahead, since input may be typed, or come through a pipe that stays open.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// A reader that decodes text which starts with a UTF-16 byte order mark. Any other text passes
/// through.
pub struct Utf8<R> {
    reader: R,
    encoding: Encoding,
    /// The part of the last UTF-16 character that has not been consumed, as UTF-8.
    decoded: VecDeque<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    NotSeenYet,
    Utf8,
    /// UTF-16, with the function that joins two bytes in the text's byte order.
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: BufRead> Utf8<R> {
    pub fn new(reader: R) -> Utf8<R> {
        Utf8 { reader, encoding: Encoding::NotSeenYet, decoded: VecDeque::new() }
    }

    /// Decodes the next UTF-16 character into `decoded`. Half a character becomes U+FFFD, which is
    /// then refused like any unknown character.
    #[cold]
    fn decode_character(&mut self, join: fn([u8; 2]) -> u16) -> io::Result<()> {
        let mut bytes = self.reader.by_ref().bytes();
        let mut next_unit = || -> io::Result<Option<u16>> {
            let Some(first) = bytes.next().transpose()? else { return Ok(None) };
            Ok(Some(bytes.next().transpose()?.map_or(0xfffd, |second| join([first, second]))))
        };
        let mut units = Vec::new();
        units.extend(next_unit()?);
        let starts_surrogate_pair = matches!(units[..], [0xd800..=0xdbff]);
        if starts_surrogate_pair {
            units.extend(next_unit()?);
        }
        self.decoded.extend(String::from_utf16_lossy(&units).bytes());
        Ok(())
    }
}

impl<R: BufRead> BufRead for Utf8<R> {
    #[inline(always)]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if let Encoding::NotSeenYet = self.encoding {
            self.encoding = match self.reader.fill_buf()? {
                [] => return Ok(&[]),
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            };
        }
        let Encoding::Utf16(join) = self.encoding else { return self.reader.fill_buf() };
        if self.decoded.is_empty() {
            self.decode_character(join)?;
        }
        self.decoded.fill_buf()
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        match self.encoding {
            Encoding::Utf16(_) => self.decoded.consume(count),
            _ => self.reader.consume(count),
        }
    }
}

/// A reader that gives LF for each CR and each CRLF.
pub struct LineFeeds<R> {
    reader: R,
    /// How many bytes at the front of the reader's buffer are known not to be CR.
    plain: usize,
    /// Whether the last byte consumed was a CR, in which case an LF after it ends no further line.
    is_after_cr: bool,
}

impl<R: BufRead> LineFeeds<R> {
    pub fn new(reader: R) -> LineFeeds<R> {
        LineFeeds { reader, plain: 0, is_after_cr: false }
    }

    /// The text that can be had without reading any more, up to the first CR.
    #[inline]
    pub fn buffered(&mut self) -> &[u8] {
        if self.plain == 0 {
            return &[];
        }
        self.fill_buf().unwrap_or(&[])
    }
}

impl<R: BufRead> BufRead for LineFeeds<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.is_after_cr && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        self.is_after_cr = false;
        let buffered = self.reader.fill_buf()?;
        if self.plain == 0 {
            if buffered.starts_with(b"\r") {
                return Ok(b"\n");
            }
            self.plain = if has_cr(buffered) {
                buffered.iter().take_while(|&&byte| byte != b'\r').count()
            } else {
                buffered.len()
            };
        }
        Ok(&buffered[..self.plain])
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.is_after_cr = count > self.plain;
        self.plain = self.plain.saturating_sub(count);
        self.reader.consume(count);
    }
}

/// Whether `text` has a CR. Most has none, and a loop that stops only between blocks tells that
/// many times as fast, since it becomes vector instructions.
fn has_cr(text: &[u8]) -> bool {
    text.chunks(256).any(|block| block.iter().fold(false, |found, &byte| found | (byte == b'\r')))
}

impl<R: BufRead> Read for Utf8<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        read_buffered(self, into)
    }
}

impl<R: BufRead> Read for LineFeeds<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        read_buffered(self, into)
    }
}

/// The `read` that every `BufRead` must also have.
fn read_buffered(reader: &mut impl BufRead, into: &mut [u8]) -> io::Result<usize> {
    let count = reader.fill_buf()?.read(into)?;
    reader.consume(count);
    Ok(count)
}
