//! Cuts bytes into lines of text, whatever their encoding and their line ends.
//!
//! Nothing is read ahead, since input may be typed, or come through a pipe that stays open.

use super::{Error, Result};
use std::io::BufRead;

const MAX_LINE: usize = 64 * 1024;
const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

/// A reader of UTF-8, or of UTF-16 that starts with a byte order mark. A unit is a byte of the one,
/// or two bytes of the other.
pub struct Decoder<R> {
    pub reader: R,
    /// For UTF-16, the function that joins two bytes in the text's byte order.
    utf16: Option<fn([u8; 2]) -> u16>,
    /// The unit that was read last. An LF after a CR ends no further line.
    last_unit: Option<u16>,
    /// The units of the line that is being read.
    units: Vec<u16>,
    /// Whether the reader has told of its end. A terminal tells that once, and then waits again.
    has_ended: bool,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(reader: R) -> Decoder<R> {
        Decoder { reader, utf16: None, last_unit: None, units: Vec::new(), has_ended: false }
    }

    /// The bytes that have arrived, from the start of the next line on, if they are known to be
    /// UTF-8. The caller may consume whole lines of them from the reader.
    #[inline]
    pub fn arrived(&mut self) -> Result<&[u8]> {
        if self.utf16.is_none() && self.last_unit == Some(CR) && self.bytes()?.starts_with(b"\n") {
            self.next_unit()?;
        }
        if self.utf16.is_none() && self.last_unit == Some(LF) {
            return self.bytes();
        }
        Ok(&[])
    }

    /// Replaces `line` with the next one, without its end, and tells whether there was one.
    pub fn read_line(&mut self, line: &mut String) -> Result<bool> {
        let is_first = self.last_unit.is_none();
        if is_first {
            self.utf16 = match self.bytes()? {
                [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
                _ => None,
            };
        }
        self.units.clear();
        loop {
            let follows_cr = self.last_unit == Some(CR);
            match self.next_unit()? {
                None if self.units.is_empty() => return Ok(false),
                Some(LF) if follows_cr => {}
                None | Some(CR | LF) => break,
                Some(0) if is_first => {
                    refuse!("the text has zero bytes, as UTF-16 does; save it as UTF-8")
                }
                Some(_) if self.units.len() == MAX_LINE => {
                    refuse!("the line is longer than 64 KiB")
                }
                Some(unit) => self.units.push(unit),
            }
        }
        *line = if self.utf16.is_some() {
            String::from_utf16_lossy(&self.units)
        } else {
            String::from_utf8(self.units.iter().map(|&unit| unit as u8).collect())
                .map_err(|_| Error::refuse("the text is not UTF-8; save it as UTF-8"))?
        };
        Ok(true)
    }

    /// Half a unit of UTF-16 becomes U+FFFD, which is then refused like any unknown character.
    #[inline]
    fn next_unit(&mut self) -> Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        self.last_unit = Some(match self.utf16 {
            None => first.into(),
            Some(join) => self.next_byte()?.map_or(0xfffd, |second| join([first, second])),
        });
        Ok(self.last_unit)
    }

    #[inline]
    fn next_byte(&mut self) -> Result<Option<u8>> {
        let byte = self.bytes()?.first().copied();
        self.reader.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    #[inline]
    fn bytes(&mut self) -> Result<&[u8]> {
        if self.has_ended {
            return Ok(&[]);
        }
        let bytes = self.reader.fill_buf().map_err(|error| Error::refuse(error.to_string()))?;
        self.has_ended = bytes.is_empty();
        Ok(bytes)
    }
}
