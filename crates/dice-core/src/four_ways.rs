//! The iterator behind every list of moves, which is the inner loop of a search.

use crate::face::Direction;

/// An iterator that gives what `try_move` makes of each direction, in the order of
/// [`Direction::ALL`], and leaves out the directions for which it gives `None`.
///
/// `filter_map` on an array gives the same items. But the compiler reliably inlines and unrolls
/// this one's `fold`, and so its `for_each`, which makes each direction a constant.
pub struct FourWays<F> {
    try_move: F,
    tried: usize,
}

impl<T, F: FnMut(Direction) -> Option<T>> FourWays<F> {
    #[inline]
    pub fn new(try_move: F) -> FourWays<F> {
        FourWays { try_move, tried: 0 }
    }
}

impl<T, F: FnMut(Direction) -> Option<T>> Iterator for FourWays<F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        loop {
            let direction = *Direction::ALL.get(self.tried)?;
            self.tried += 1;
            if let Some(item) = (self.try_move)(direction) {
                return Some(item);
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(Direction::ALL.len() - self.tried))
    }

    #[inline(always)]
    fn fold<B, Add: FnMut(B, T) -> B>(mut self, mut total: B, mut add: Add) -> B {
        for at in self.tried..Direction::ALL.len() {
            if let Some(item) = (self.try_move)(Direction::ALL[at]) {
                total = add(total, item);
            }
        }
        total
    }
}
