//! What a search remembers about each state, in tables that go by the states' numbers.
//!
//! A table grows when it meets a number past its end, since a space may grow as it is searched.

use super::seen_bit::{SeenBit, WordCount};
use super::space::Space;

/// Whether each state has been seen, in one bit.
pub struct Seen(Vec<u32>);

impl Seen {
    pub fn new<S>(space: &impl Space<S>) -> Seen {
        Seen(vec![0; space.seen_words().0])
    }

    /// Marks a state as seen, and tells whether it is new.
    #[inline]
    pub fn insert<S>(&mut self, space: &impl Space<S>, place: SeenBit) -> bool {
        let Some(word) = self.0.get_mut(place.word) else {
            self.grow_and_insert(space.seen_words(), place);
            return true;
        };
        let is_new = *word & place.mask() == 0;
        *word |= place.mask();
        is_new
    }

    #[cold]
    #[inline(never)]
    fn grow_and_insert(&mut self, length: WordCount, place: SeenBit) {
        self.0.resize(length.0, 0);
        self.0[place.word] |= place.mask();
    }
}

/// The least cost found so far for each state.
pub struct LeastCosts(Vec<u64>);

impl LeastCosts {
    pub fn new<S>(space: &impl Space<S>) -> LeastCosts {
        LeastCosts(vec![u64::MAX; space.size()])
    }

    #[inline]
    pub fn get(&self, index: usize) -> u64 {
        self.0[index]
    }

    /// Keeps `cost` if it is the least so far, and tells whether it was.
    #[inline]
    #[track_caller]
    pub fn improve<S>(&mut self, space: &impl Space<S>, index: usize, cost: u64) -> bool {
        if index >= self.0.len() {
            self.0.resize(space.size(), u64::MAX);
        }
        let known = &mut self.0[index];
        if cost >= *known {
            return false;
        }
        *known = cost;
        true
    }
}
