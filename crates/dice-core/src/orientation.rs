//! The 24 rotations of a cube. Each operation is a look-up in a table that the compiler derives.

use crate::face::{Direction, Face, Spin};
use crate::tables::{COMPOSE, FACE_AT, INVERSE, ROLL, SPIN};

/// How a cube has been turned since it started, in one byte.
///
/// A face keeps the name of the side where it started: after a roll east, the face at the top
/// is the one called [`Face::West`].
///
/// ```
/// # use dice_core::{Direction, Face, Orientation};
/// let rolled = Orientation::IDENTITY.roll(Direction::East);
/// assert_eq!(rolled.face_at(Face::Top), Face::West);
/// assert_eq!(std::mem::size_of_val(&rolled), 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orientation(u8);

impl Orientation {
    /// Not turned at all.
    ///
    /// ```
    /// # use dice_core::{Face, Orientation};
    /// assert_eq!(Orientation::IDENTITY.face_at(Face::Top), Face::Top);
    /// ```
    pub const IDENTITY: Orientation = Orientation(0);

    /// Every orientation once, in the order of [`index`](Self::index).
    ///
    /// ```
    /// # use dice_core::{Face, Orientation};
    /// let upright = Orientation::ALL.iter().filter(|o| o.face_at(Face::Top) == Face::Top);
    /// assert_eq!(upright.count(), 4);
    /// ```
    pub const ALL: [Orientation; 24] = {
        let mut all = [Orientation(0); 24];
        let mut index = 0;
        while index < 24 {
            all[index] = Orientation(index as u8);
            index += 1;
        }
        all
    };

    /// The orientation with these faces at the top and to the south, or `None` if they are not
    /// adjacent. O(1).
    ///
    /// ```
    /// # use dice_core::{Face, Orientation};
    /// let turned = Orientation::from_top_south(Face::Top, Face::East).unwrap();
    /// assert_eq!(turned.face_at(Face::East), Face::North);
    /// assert_eq!(Orientation::from_top_south(Face::Top, Face::Bottom), None);
    /// ```
    pub const fn from_top_south(top: Face, south: Face) -> Option<Orientation> {
        if top as usize / 2 == south as usize / 2 {
            return None;
        }
        Some(Orientation(crate::tables::number(top, south.opposite())))
    }

    /// A number below 24, for indexing arrays. O(1).
    ///
    /// ```
    /// # use dice_core::Orientation;
    /// assert_eq!(Orientation::ALL[7].index(), 7);
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Tipped over an edge, so that the top face points to `direction`. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction, Face, Orientation};
    /// let rolled = Orientation::IDENTITY.roll(Direction::North);
    /// assert_eq!(rolled.face_at(Face::North), Face::Top);
    /// ```
    #[inline]
    #[must_use]
    pub const fn roll(self, direction: Direction) -> Orientation {
        Orientation(ROLL[self.index()][direction as usize])
    }

    /// Turned a quarter about the vertical axis. O(1).
    ///
    /// ```
    /// # use dice_core::{Face, Orientation, Spin};
    /// let spun = Orientation::IDENTITY.spin(Spin::Clockwise);
    /// assert_eq!(spun.face_at(Face::East), Face::North);
    /// ```
    #[inline]
    #[must_use]
    pub const fn spin(self, spin: Spin) -> Orientation {
        Orientation(SPIN[self.index()][spin as usize])
    }

    /// The composition: this rotation first, then `next`. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction::*, Orientation};
    /// let start = Orientation::IDENTITY;
    /// assert_eq!(start.roll(East).then(start.roll(North)), start.roll(East).roll(North));
    /// ```
    #[inline]
    #[must_use]
    pub const fn then(self, next: Orientation) -> Orientation {
        Orientation(COMPOSE[self.index()][next.index()])
    }

    /// The rotation that undoes this one. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction::*, Orientation};
    /// let start = Orientation::IDENTITY;
    /// assert_eq!(start.roll(East).inverse(), start.roll(West));
    /// ```
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Orientation {
        Orientation(INVERSE[self.index()])
    }

    /// The face that is now at `side`. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction, Face, Orientation};
    /// let rolled = Orientation::IDENTITY.roll(Direction::South);
    /// assert_eq!(rolled.face_at(Face::Bottom), Face::South);
    /// ```
    #[inline]
    pub const fn face_at(self, side: Face) -> Face {
        FACE_AT[self.index()][side as usize]
    }

    /// The side where `face` is now. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction, Face, Orientation};
    /// let rolled = Orientation::IDENTITY.roll(Direction::South);
    /// assert_eq!(rolled.side_of(Face::South), Face::Bottom);
    /// ```
    #[inline]
    pub const fn side_of(self, face: Face) -> Face {
        self.inverse().face_at(face)
    }

    /// 0 after an even number of quarter turns, 1 after an odd number.
    #[inline]
    pub(crate) const fn parity(self) -> usize {
        self.index() / 12
    }
}
