//! A space that numbers states as it meets them.

use super::space::Space;
use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// Any states that can be hashed. It holds only those that a search meets, so it suits a space that
/// is huge or endless. O(1) expected for each state, and several times slower than a numbering.
///
/// ```
/// # use dice_core::{search::{self, Hashed}, Direction, Point};
/// let next = |at: Point| Direction::ALL.map(|way| at.step(way));
/// let is_goal = |at| at == Point::new(-3, 4);
/// assert_eq!(search::distance(&Hashed::new(), Point::new(0, 0), next, is_goal), Some(7));
/// ```
pub struct Hashed<S>(RefCell<HashMap<S, usize, BuildHasherDefault<Mixer>>>);

impl<S> Hashed<S> {
    /// One that has met no state. O(1).
    ///
    /// ```
    /// # use dice_core::search::{Hashed, Space};
    /// let words = Hashed::new();
    /// assert_eq!(["a", "b", "a"].map(|word| words.index(word)), [0, 1, 0]);
    /// ```
    pub fn new() -> Hashed<S> {
        Hashed(RefCell::default())
    }
}

impl<S> Default for Hashed<S> {
    fn default() -> Hashed<S> {
        Hashed::new()
    }
}

impl<S: Hash + Eq> Space<S> for Hashed<S> {
    fn size(&self) -> usize {
        self.0.borrow().len()
    }

    #[inline]
    fn index(&self, state: S) -> usize {
        let mut numbers = self.0.borrow_mut();
        let next = numbers.len();
        *numbers.entry(state).or_insert(next)
    }
}

/// One multiplication a word. The standard hasher also withstands an attacker, and takes longer.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
