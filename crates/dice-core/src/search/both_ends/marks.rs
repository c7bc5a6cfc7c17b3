//! Which of the two ends has seen each state.
//!
//! A large search spends most of its time waiting for this table. So a state's two bits lie side by
//! side, where one read of memory brings both.

use crate::search::seen_bit::SeenBit;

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
    pub fn new(space_size: usize) -> Marks {
        Marks(vec![[0; 2]; space_size.div_ceil(32)])
    }

    /// Notes that `side` has seen the state with this `number`. The table grows if the space has.
    #[inline]
    pub fn mark(&mut self, number: usize, side: Side) -> Sighting {
        let place = SeenBit::of_number(number);
        if place.word >= self.0.len() {
            self.grow(2 * place.word + 1);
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
