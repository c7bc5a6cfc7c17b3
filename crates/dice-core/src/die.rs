//! A cube with a label on each face.

use crate::face::{Direction, Face, Spin};
use crate::orientation::Orientation;
use std::ops::Index;

/// Six labels of any type, read by side: `die[Face::Top]`, `die[Direction::East]`.
///
/// Dice compare, sort and hash by what they show on each side, in the order of [`Face::ALL`].
/// A search should queue an [`Orientation`], and read the starting die with [`at`](Self::at).
///
/// ```
/// # use dice_core::{Die, Direction, Face};
/// let die = Die::new(["red", "cyan", "green", "magenta", "blue", "yellow"]);
/// assert_eq!(die.roll(Direction::East)[Face::Top], "yellow");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die<T> {
    labels: [T; 6],
}

impl Die<u8> {
    /// The usual right-handed die: 1 on top, 2 south, 3 east, and opposite faces adding up to 7.
    ///
    /// ```
    /// # use dice_core::{Die, Face};
    /// assert_eq!(Die::STANDARD[Face::North], 5);
    /// ```
    pub const STANDARD: Die<u8> = Die::new([1, 6, 5, 2, 3, 4]);
}

impl<T> Die<T> {
    /// A die from its labels: top, bottom, north, south, east, west. O(1).
    ///
    /// ```
    /// # use dice_core::Die;
    /// assert_eq!(Die::new([1, 6, 5, 2, 3, 4]), Die::STANDARD);
    /// ```
    pub const fn new(labels: [T; 6]) -> Die<T> {
        Die { labels }
    }

    /// The label that is at `side` once the die is turned by `orientation`. O(1).
    ///
    /// ```
    /// # use dice_core::{Die, Direction, Face, Orientation};
    /// let rolled = Orientation::IDENTITY.roll(Direction::East);
    /// assert_eq!(*Die::STANDARD.at(rolled, Face::Bottom), 3);
    /// ```
    #[inline]
    pub fn at(&self, orientation: Orientation, side: Face) -> &T {
        &self[orientation.face_at(side)]
    }
}

impl<T: Clone> Die<T> {
    /// The die turned by `orientation`. O(1): six clones.
    ///
    /// ```
    /// # use dice_core::{Die, Direction::East, Orientation};
    /// let rolled = Orientation::IDENTITY.roll(East);
    /// assert_eq!(Die::STANDARD.turn(rolled), Die::STANDARD.roll(East));
    /// ```
    #[must_use]
    pub fn turn(&self, orientation: Orientation) -> Die<T> {
        Die::new(Face::ALL.map(|side| self.at(orientation, side).clone()))
    }

    /// The die tipped over an edge, so that its top points to `direction`. O(1): six clones.
    ///
    /// ```
    /// # use dice_core::{Die, Direction, Face};
    /// assert_eq!(Die::STANDARD.roll(Direction::North)[Face::Top], 2);
    /// ```
    #[must_use]
    pub fn roll(&self, direction: Direction) -> Die<T> {
        self.turn(Orientation::IDENTITY.roll(direction))
    }

    /// The die turned a quarter on the spot. O(1): six clones.
    ///
    /// ```
    /// # use dice_core::{Die, Face, Spin};
    /// assert_eq!(Die::STANDARD.spin(Spin::Clockwise)[Face::South], 3);
    /// ```
    #[must_use]
    pub fn spin(&self, spin: Spin) -> Die<T> {
        self.turn(Orientation::IDENTITY.spin(spin))
    }
}

impl<T, Side: Into<Face>> Index<Side> for Die<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.labels[side.into() as usize]
    }
}
