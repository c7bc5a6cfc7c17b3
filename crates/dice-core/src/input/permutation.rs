//! Reads a line that puts some letters in an order.

use super::error::{quote, Error, Result};
use super::symbols::{assert_visible, Case};
use super::{clean::one_line, Lines};
use std::io::BufRead;

impl<R: BufRead> Lines<R> {
    /// A line that has each of `letters` once, in any order. Gives them as it has them. Spaces
    /// between them do not matter. O(length of the line) for a given count of letters.
    ///
    /// # Panics
    /// Unless `letters` is visible ASCII.
    #[track_caller]
    pub fn permutation_of(&mut self, letters: &str) -> Result<Vec<u8>> {
        self.permutation_in_case(Case::Kept, letters)
    }

    /// Like [`permutation_of`](Self::permutation_of), but the line may have a letter in the other
    /// case. It is given as `letters` has it.
    ///
    /// # Panics
    /// Unless `letters` is visible ASCII.
    #[track_caller]
    pub fn permutation_ignoring_case(&mut self, letters: &str) -> Result<Vec<u8>> {
        self.permutation_in_case(Case::Ignored, letters)
    }

    #[inline(always)]
    #[track_caller]
    fn permutation_in_case(&mut self, case: Case, letters: &str) -> Result<Vec<u8>> {
        assert_visible(letters);
        // A bit for each ASCII character. All other bytes share the last bit.
        let set = |text: &[u8]| text.iter().fold(0u128, |set, &byte| set | 1 << byte.min(127));
        let fits =
            |order: &[u8]| order.len() == letters.len() && set(order) == set(letters.as_bytes());
        let clean = self.take_clean(|text| {
            let order = text.get(..letters.len().max(1)).filter(|order| fits(order))?;
            one_line(text, order.len(), order.to_vec())
        })?;
        if let Some(order) = clean {
            return Ok(order);
        }
        let line = self.next_line()?;
        let mut order = Vec::new();
        if case.read_symbols(line.unwrap_or(""), letters, &mut order).is_none() && fits(&order) {
            return Ok(order);
        }
        let found = line.map_or("the end of the input".into(), quote);
        refuse!("expected a permutation of {letters}, found {found}")
    }
}
