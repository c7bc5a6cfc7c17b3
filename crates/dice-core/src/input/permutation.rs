//! Reads a line that puts some letters in an order.

use super::clean;
use super::error::{quote, Error, Result};
use super::lines::Lines;
use super::symbols::{symbols, Case};
use std::io::BufRead;

impl<R: BufRead> Lines<R> {
    /// A line that has each of `letters` once, in any order. Gives them as written, in lower case.
    /// Spaces between them do not matter. O(length of the line).
    ///
    /// # Panics
    /// Unless `letters` is visible ASCII with no upper-case letter.
    #[inline]
    #[track_caller]
    pub fn permutation_of(&mut self, letters: &str) -> Result<Vec<u8>> {
        self.permutation_in_case(Case::Ignored, letters)
    }

    /// Like [`permutation_of`](Self::permutation_of), but `letters` may be of either case, and each
    /// matches only itself.
    ///
    /// # Panics
    /// Unless `letters` is visible ASCII.
    #[track_caller]
    pub fn permutation_keeping_case(&mut self, letters: &str) -> Result<Vec<u8>> {
        self.permutation_in_case(Case::Kept, letters)
    }

    #[inline(always)]
    #[track_caller]
    fn permutation_in_case(&mut self, case: Case, letters: &str) -> Result<Vec<u8>> {
        case.assert_readable(letters);
        let clean = self.take_clean_lines(1, |text| {
            let (line, rest) = clean::line(text, letters.len())?;
            is_permutation(line, letters).then(|| (line.to_vec(), rest))
        });
        match clean {
            Some(order) => Ok(order),
            None => parse_permutation(self.next_line()?, letters, case),
        }
    }
}

pub fn parse_permutation(line: Option<&str>, letters: &str, case: Case) -> Result<Vec<u8>> {
    let written = line.unwrap_or("");
    let tidied: String = symbols(written).map(|c| case.read(c, |c| letters.contains(c))).collect();
    if is_permutation(tidied.as_bytes(), letters) {
        return Ok(tidied.into());
    }
    let found = line.map_or("the end of the input".to_string(), quote);
    Err(Error::refuse(format!("expected a permutation of {letters}, found {found}")))
}

#[inline]
fn is_permutation(written: &[u8], letters: &str) -> bool {
    // A bit for each ASCII character. All other bytes share the last bit.
    let set = |text: &[u8]| text.iter().fold(0u128, |set, &byte| set | 1 << byte.min(127));
    written.len() == letters.len() && set(written) == set(letters.as_bytes())
}
