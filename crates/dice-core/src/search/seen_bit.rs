//! How a space lays out the table in which a search notes the states that it has seen.

/// How many words a table of seen states has.
pub struct WordCount(pub(crate) usize);

/// One state's place in a table of seen states.
#[derive(Clone, Copy)]
pub struct SeenBit {
    pub(crate) word: usize,
    pub(crate) bit: u32,
}

impl SeenBit {
    #[inline]
    pub(crate) fn of_number(number: usize) -> SeenBit {
        SeenBit { word: number / 32, bit: (number % 32) as u32 }
    }

    #[inline]
    pub(crate) fn mask(self) -> u32 {
        1 << self.bit
    }
}
