//! A space that numbers states as it meets them.

mod mixer;
mod table;

use self::table::Table;
use super::pace::{Batches, Pace};
use super::space::Space;
use std::cell::RefCell;
use std::hash::Hash;

/// A space of any states that can be hashed, whether they are `Copy` or own memory as a `Vec` does.
///
/// It holds only the states that a search meets, and numbers them from 0 in that order. So it suits
/// a space that is huge or endless. Each look-up takes expected time O(1), which is still several
/// times what a numbering takes. Each state takes 5 to 11 bytes beside its own size.
///
/// # Panics
/// If it meets more than about three billion states.
///
/// ```
/// # use dice_core::search::{self, Hashed};
/// // The fewest flips of the top few pancakes that sort a pile.
/// let flips = |pile: Vec<u8>| {
///     (2..=pile.len()).map(move |count| {
///         let mut flipped = pile.clone();
///         flipped[..count].reverse();
///         flipped
///     })
/// };
/// let is_sorted = |pile: Vec<u8>| pile == [1, 2, 3];
/// assert_eq!(search::distance(&Hashed::new(), vec![1, 3, 2], flips, is_sorted), Some(3));
/// ```
pub struct Hashed<S>(RefCell<Table<S>>);

impl<S> Hashed<S> {
    /// A space that has met no state. O(1).
    pub fn new() -> Hashed<S> {
        Hashed(RefCell::new(Table::new()))
    }
}

impl<S> Default for Hashed<S> {
    fn default() -> Hashed<S> {
        Hashed::new()
    }
}

impl<S: Hash + Eq> Space<S> for Hashed<S> {
    fn size(&self) -> usize {
        self.0.borrow().count()
    }

    #[inline]
    fn index(&self, state: S) -> usize {
        self.0.borrow_mut().number(state)
    }

    #[inline]
    fn pace(&self) -> Pace<'_, S> {
        Pace::InBatches(self)
    }
}

impl<S: Hash + Eq> Batches<S> for Hashed<S> {
    fn index_all(&self, states: &[S], numbers: &mut Vec<usize>)
    where
        S: Clone,
    {
        self.0.borrow_mut().number_all(states, numbers);
    }
}
