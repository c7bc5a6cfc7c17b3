//! Lines, shared starts and hashes of long texts.

use std::hash::DefaultHasher;

/// How many bytes a search skips at once. The standard library looks through a slice much faster
/// than a loop over its bytes does.
const STEP: usize = 1024;

/// The number of bytes at the start of two texts that are the same in both.
///
/// A wrong output is mostly right, and may be tens of megabytes long. Skipping that part in large
/// steps makes a WA as quick to explain as an AC.
pub fn common_start(one: &[u8], other: &[u8]) -> usize {
    let steps = one.chunks_exact(STEP).zip(other.chunks_exact(STEP));
    let skipped = STEP * steps.take_while(|(mine, theirs)| mine == theirs).count();
    let rest = one[skipped..].iter().zip(&other[skipped..]);
    skipped + rest.take_while(|(mine, theirs)| mine == theirs).count()
}

/// The number of line feeds in `text`.
pub fn count_newlines(text: &[u8]) -> usize {
    // A count that fits in a byte lets the compiler use vector instructions.
    let count_in = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(128).map(|chunk| usize::from(count_in(chunk))).sum()
}

/// The offset of the first line feed in `text`.
pub fn first_newline(text: &[u8]) -> Option<usize> {
    let start = STEP * text.chunks(STEP).position(|step| step.contains(&b'\n'))?;
    text[start..].iter().position(|&byte| byte == b'\n').map(|offset| start + offset)
}

/// The offset of the last line feed in `text`.
pub fn last_newline(text: &[u8]) -> Option<usize> {
    let end = text.len() - STEP * text.rchunks(STEP).position(|step| step.contains(&b'\n'))?;
    text[..end].iter().rposition(|&byte| byte == b'\n')
}

/// The text with LF in the place of each CRLF.
pub fn without_cr_of_crlf(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| text[at]).collect()
}

/// The standard library's hasher, in an optimised build.
#[derive(Default)]
pub struct Hasher(DefaultHasher);

impl std::hash::Hasher for Hasher {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newline_is_found_on_either_side_of_a_step() {
        let mut text = vec![b'x'; 2 * STEP + 7];
        assert_eq!([first_newline(&text), last_newline(&text)], [None; 2]);
        for offset in 0..text.len() {
            text[offset] = b'\n';
            assert_eq!([first_newline(&text), last_newline(&text)], [Some(offset); 2]);
            text[offset] = b'x';
        }
    }
}
