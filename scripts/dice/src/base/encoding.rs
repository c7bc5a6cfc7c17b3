//! Text as editors save it.

use bstr::ByteSlice;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

/// UTF-8 with no byte order mark, from UTF-8 or from UTF-16 that has one. Other bytes stay as
/// they are.
pub fn decode(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let bytes = bytes.as_ref();
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut decoded = Vec::with_capacity(bytes.len());
    decoder.read_to_end(&mut decoded).expect("reading from memory cannot fail");
    decoded
}

/// Whether `bytes` start with the byte order mark of UTF-8 or of UTF-16.
pub fn starts_with_mark(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}

/// Drops what a comparison of outputs forgives: a UTF-8 byte order mark, the CR of each CRLF, and
/// the final newline.
pub fn normalise(text: Vec<u8>) -> Vec<u8> {
    let mut text = with_unix_line_ends(text);
    if let Some((_, length)) = Encoding::for_bom(&text).filter(|&(named, _)| named == UTF_8) {
        text.drain(..length);
    }
    text.pop_if(|last| *last == b'\n');
    text
}

pub fn with_unix_line_ends(text: Vec<u8>) -> Vec<u8> {
    if !text.contains(&b'\r') {
        return text;
    }
    text.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_decodes_to_the_same_text() {
        for saved in [&b"a\n"[..], b"\xef\xbb\xbfa\n", b"\xff\xfea\0\n\0", b"\xfe\xff\0a\0\n"] {
            assert_eq!(decode(saved), b"a\n");
        }
    }

    #[test]
    fn bytes_that_are_no_text_are_left_alone() {
        assert_eq!(decode(b"\xe5\x00\xff"), b"\xe5\x00\xff");
    }

    #[test]
    fn only_the_last_newline_and_the_cr_of_crlf_go() {
        assert_eq!(normalise(b"a\r\nb\rc\n\n".into()), b"a\nb\rc\n");
    }
}
