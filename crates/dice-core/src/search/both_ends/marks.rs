//! Which of the two ends has seen each state.
//!
//! A large search spends most of its time waiting for this table. So a state's two bits lie side by
//! side, where one read of memory brings both.

use crate::search::seen_bit::SeenBit;
use crate::search::Space;

/// One of the two ends of a search.
#[derive(Clone, Copy)]
pub enum Side {
    Starts,
    Goals,
}

/// What is known of a state when one end comes to it.
pub struct Sighting {
    /// Whether that end has not seen it before.
    pub is_new: bool,
    /// Whether the other end has seen it.
    pub is_meeting: bool,
}

/// A bit for each state and each [`Side`].
pub struct Marks(Vec<[u32; 2]>);

impl Marks {
    pub fn new<S>(space: &impl Space<S>) -> Marks {
        Marks(vec![[0; 2]; space.seen_words().0])
    }

    /// Notes that `side` has seen the state at `place`. The table grows if `space` has.
    #[inline]
    pub fn mark<S>(&mut self, space: &impl Space<S>, place: SeenBit, side: Side) -> Sighting {
        if place.word >= self.0.len() {
            self.grow(space.seen_words().0);
        }
        let words = &mut self.0[place.word];
        let is_new = words[side as usize] & place.mask() == 0;
        words[side as usize] |= place.mask();
        Sighting { is_new, is_meeting: words[1 - side as usize] & place.mask() != 0 }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, length: usize) {
        self.0.resize(length, [0; 2]);
    }
}
