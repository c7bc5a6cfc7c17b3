//! A set of orientations in one word.

use crate::orientation::Orientation;

/// A set of orientations, with bit `n` set if it holds the one whose index is `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OrientationSet(u32);

impl OrientationSet {
    #[inline(always)]
    pub fn of(orientation: Orientation) -> OrientationSet {
        OrientationSet(1 << orientation.index())
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn contains(self, orientation: Orientation) -> bool {
        self.0 >> orientation.index() & 1 == 1
    }

    /// Inserts `orientation` if `condition` holds, with no branch, since one would be hard to
    /// predict.
    #[inline(always)]
    pub fn insert_if(&mut self, condition: bool, orientation: Orientation) {
        self.0 |= u32::from(condition) << orientation.index();
    }

    #[inline(always)]
    pub fn insert(&mut self, orientation: Orientation) {
        self.insert_if(true, orientation);
    }

    /// The members with this parity. The twelve even orientations have the lowest indices.
    #[inline(always)]
    pub fn with_parity(self, parity: usize) -> OrientationSet {
        OrientationSet(self.0 & 0xfff << (12 * parity))
    }

    /// The rotations that take some member of this set to some member of `targets`.
    #[inline(always)]
    pub fn rotations_to(self, targets: OrientationSet) -> OrientationSet {
        let mut rotations = OrientationSet::default();
        for from in self.members() {
            targets.members().for_each(|to| rotations.insert(from.inverse().then(to)));
        }
        rotations
    }

    #[inline(always)]
    pub fn members(self) -> impl Iterator<Item = Orientation> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = *Orientation::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}
