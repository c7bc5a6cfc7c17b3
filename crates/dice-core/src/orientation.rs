//! The 24 rotations of a cube. Each operation is a look-up in a table that the compiler derives.

use crate::face::{Direction, Face, Spin};
use crate::tables::{axis, number, COMPOSE, FACE_AT, INVERSE, ROLL, SPIN};
use std::fmt;

/// How a cube has been turned since it started, in one byte.
///
/// A face keeps the name of the side where it started: after a roll east, the face at the top
/// is the one called [`Face::West`]. So `{:?}` prints that orientation as
/// `Orientation { top: West, south: South }`.
///
/// ```
/// # use dice_core::{Die, Direction::*, Face, Orientation};
/// assert_eq!(Orientation::IDENTITY.roll(East).face_at(Face::Top), Face::West);
///
/// // Rolling round a square of four cells turns any die in the same way, and three laps undo it.
/// let lap = Orientation::IDENTITY.roll(East).roll(South).roll(West).roll(North);
/// assert_eq!(*Die::STANDARD.at(lap, Face::Top), 4);
/// assert_eq!(lap.then(lap).then(lap), Orientation::IDENTITY);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orientation(u8);

impl Orientation {
    /// The orientation of a cube that has not turned at all.
    pub const IDENTITY: Orientation = Orientation(0);

    /// Every orientation once, in the order of [`index`](Self::index).
    pub const ALL: [Orientation; 24] = table!(index < 24, Orientation(0), Orientation(index as u8));

    /// The orientation with these faces at the top and to the south, or `None` if they are not
    /// adjacent. O(1).
    pub const fn from_top_south(top: Face, south: Face) -> Option<Orientation> {
        if axis(top) == axis(south) {
            return None;
        }
        Some(Orientation(number(top, south.opposite())))
    }

    /// A number below 24, for indexing arrays. O(1).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The orientation once the cube is tipped over an edge, so that its top points to `direction`.
    /// O(1).
    #[inline]
    #[must_use]
    pub const fn roll(self, direction: Direction) -> Orientation {
        Orientation(ROLL[self.index()][direction as usize])
    }

    /// The orientation after a quarter turn about the vertical axis. O(1).
    #[inline]
    #[must_use]
    pub const fn spin(self, spin: Spin) -> Orientation {
        Orientation(SPIN[self.index()][spin as usize])
    }

    /// The orientation after a quarter turn about the axis through `side`, as seen by someone who
    /// looks at that side from outside. About [`Face::Top`], it is [`spin`](Self::spin). O(1).
    #[inline]
    #[must_use]
    pub const fn spin_about(self, side: Face, spin: Spin) -> Orientation {
        // Counterclockwise from one side is clockwise from the opposite one.
        let clockwise_about = match spin {
            Spin::Clockwise => side,
            Spin::Counterclockwise => side.opposite(),
        };
        match clockwise_about {
            Face::Top => self.spin(Spin::Clockwise),
            Face::Bottom => self.spin(Spin::Counterclockwise),
            Face::North => self.roll(Direction::West),
            Face::South => self.roll(Direction::East),
            Face::East => self.roll(Direction::North),
            Face::West => self.roll(Direction::South),
        }
    }

    /// The composition: this rotation first, then `next`. O(1).
    #[inline]
    #[must_use]
    pub const fn then(self, next: Orientation) -> Orientation {
        Orientation(COMPOSE[self.index()][next.index()])
    }

    /// The rotation that undoes this one. O(1).
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Orientation {
        Orientation(INVERSE[self.index()])
    }

    /// The face that is now at `side`. O(1).
    #[inline]
    pub const fn face_at(self, side: Face) -> Face {
        FACE_AT[self.index()][side as usize]
    }

    /// The side where `face` is now. O(1).
    #[inline]
    pub const fn side_of(self, face: Face) -> Face {
        self.inverse().face_at(face)
    }

    /// Where `point` is once space is turned about the origin as this orientation turns a cube.
    /// A point is `[x, y, z]`: how far it is to the east, to the north and upwards. O(1).
    ///
    /// ```
    /// # use dice_core::{Direction, Orientation};
    /// // A roll east takes what was above the origin to the east, and what was east of it below.
    /// let rolled = Orientation::IDENTITY.roll(Direction::East);
    /// assert_eq!(rolled.turn_point([1, 20, 300]), [300, 20, -1]);
    /// assert_eq!(rolled.inverse().turn_point([300, 20, -1]), [1, 20, 300]);
    /// ```
    #[inline]
    pub const fn turn_point(self, [x, y, z]: [i64; 3]) -> [i64; 3] {
        // A point is as far towards a side as it was towards the face that is now at that side.
        // These are its distances towards each face, in the order of `Face::ALL`.
        let towards = [z, -z, y, -y, x, -x];
        [
            towards[self.face_at(Face::East) as usize],
            towards[self.face_at(Face::North) as usize],
            towards[self.face_at(Face::Top) as usize],
        ]
    }

    /// The parity of the rotation: 0 after an even number of quarter turns, 1 after an odd number.
    #[inline]
    pub(crate) const fn parity(self) -> usize {
        self.index() / 12
    }

    /// Its place among the twelve orientations that have its parity.
    #[inline]
    pub(crate) const fn rank(self) -> usize {
        self.index() % 12
    }
}

impl fmt::Debug for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Orientation")
            .field("top", &self.face_at(Face::Top))
            .field("south", &self.face_at(Face::South))
            .finish()
    }
}
