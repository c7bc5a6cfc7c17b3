//! A set of orientations in one word.

use crate::Orientation;

/// A set of orientations, with bit `n` set if it holds the one whose index is `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OrientationSet(u32);

impl OrientationSet {
    #[inline]
    pub fn of(orientation: Orientation) -> OrientationSet {
        OrientationSet(1 << orientation.index())
    }

    /// Inserts `orientation` if `condition` holds, with no branch, since one would be hard to
    /// predict.
    #[inline]
    pub fn insert_if(&mut self, condition: bool, orientation: Orientation) {
        self.0 |= u32::from(condition) << orientation.index();
    }

    /// The members with this parity. The twelve even orientations have the lowest indices.
    #[inline]
    pub fn with_parity(self, parity: usize) -> OrientationSet {
        OrientationSet(self.0 & 0xfff << (12 * parity))
    }

    #[inline]
    pub fn members(self) -> impl Iterator<Item = Orientation> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = *Orientation::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}
