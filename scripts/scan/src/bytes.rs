//! Lines, shared starts and hashes of long texts.

use std::hash::DefaultHasher;

/// How many bytes two texts start with that are the same.
///
/// A wrong output is mostly right, and may be tens of megabytes long. Skipping that part in large
/// steps makes a WA as quick to explain as an AC.
pub fn common_start(one: &[u8], other: &[u8]) -> usize {
    const STEP: usize = 1024;
    let steps = one.chunks_exact(STEP).zip(other.chunks_exact(STEP));
    let skipped = STEP * steps.take_while(|(mine, theirs)| mine == theirs).count();
    let rest = one[skipped..].iter().zip(&other[skipped..]);
    skipped + rest.take_while(|(mine, theirs)| mine == theirs).count()
}

pub fn count_newlines(text: &[u8]) -> usize {
    // A count that fits in a byte lets the compiler use vector instructions.
    let count_in = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(128).map(|chunk| usize::from(count_in(chunk))).sum()
}

pub fn first_newline(text: &[u8]) -> Option<usize> {
    text.iter().position(|&byte| byte == b'\n')
}

pub fn last_newline(text: &[u8]) -> Option<usize> {
    text.iter().rposition(|&byte| byte == b'\n')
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
