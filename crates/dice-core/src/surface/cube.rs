//! Steps and turns on the surface of a cube.

use super::spot::Spot;
use super::view::View;
use crate::face::{Direction, Face};
use crate::orientation::Orientation;
use crate::place::{Cell, MAX_SIDE};
use crate::search::Space;

/// The surface of a cube with n x n cells on each face. It is also a [`Space`] of its [`Spot`]s,
/// so it can be searched, and [`Space::index`] gives a spot's place in a list of stickers.
/// [`twist`](Self::twist) turns one of its layers, as on a Rubik's cube.
///
/// # Panics
/// Each method that takes a spot panics if the spot's cell is outside its face.
///
/// ```
/// # use dice_core::surface::{Spot, Surface};
/// # use dice_core::{search, Cell, Face};
/// // The fewest steps from the middle of the top to the bottom.
/// let cube = Surface::new(3);
/// let start = Spot { face: Face::Top, cell: Cell::new(1, 1) };
/// let is_below = |spot: Spot| spot.face == Face::Bottom;
/// assert_eq!(search::distance(&cube, start, |spot| cube.neighbours(spot), is_below), Some(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Surface {
    face_width: usize,
}

impl Surface {
    /// The surface of a cube whose faces have `face_width` x `face_width` cells. O(1).
    ///
    /// # Panics
    /// If `face_width` is 0 or above 65535.
    #[track_caller]
    pub fn new(face_width: usize) -> Surface {
        assert!((1..=MAX_SIDE).contains(&face_width), "a face's width is 0 or above 65535");
        Surface { face_width }
    }

    /// How many cells a face has along each edge. O(1).
    pub fn face_width(self) -> usize {
        self.face_width
    }

    /// Every spot: face after face in the order of [`Face::ALL`], and on each row after row. That
    /// is also the order of their numbers in the space. O(1) each.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let width = self.face_width;
        Face::ALL.iter().flat_map(move |&face| {
            (0..width * width).map(move |at| Spot { face, cell: Cell::new(at / width, at % width) })
        })
    }

    /// The spot one step from `spot` towards `heading`, and the heading that goes straight on from
    /// there. The heading can change only where the step crosses an edge of the cube. O(1).
    #[inline]
    #[track_caller]
    pub fn step(self, spot: Spot, heading: Direction) -> (Spot, Direction) {
        let ahead = self.view(spot).step(heading);
        (ahead.spot(), ahead.heading_on_spot(heading))
    }

    /// The four spots that share a side with `spot`, in the order of [`Direction::ALL`]. O(1).
    #[inline]
    #[track_caller]
    pub fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> {
        let view = self.view(spot);
        Direction::ALL.iter().map(move |&heading| view.step(heading).spot())
    }

    /// Where `spot` is once the whole cube is turned by `rotation`. O(1).
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn turn(self, spot: Spot, rotation: Orientation) -> Spot {
        let view = self.view(spot);
        // The turned cube gives the same view once it is turned back.
        View { held: rotation.inverse().then(view.held), ..view }.spot()
    }

    /// Which layer of the cube holds `spot`, counted from 0 at `side`. As on a Rubik's cube,
    /// layer 0 has the whole face at `side` and the ring of cells around it. O(1).
    #[inline]
    #[track_caller]
    pub fn layer(self, spot: Spot, side: Face) -> usize {
        let last = self.face_width - 1;
        match self.view(spot).held.side_of(side) {
            Face::Top => 0,
            Face::Bottom => last,
            Face::North => spot.cell.row(),
            Face::South => last - spot.cell.row(),
            Face::West => spot.cell.column(),
            Face::East => last - spot.cell.column(),
        }
    }

    /// The centre of `spot` as a point in space, `[x, y, z]`: east, north and up. It is counted in
    /// half cells from the centre of the cube, so that it is whole and
    /// [`Orientation::turn_point`] turns it as [`turn`](Self::turn) turns the spot. O(1).
    ///
    /// ```
    /// # use dice_core::{surface::{Spot, Surface}, Cell, Face};
    /// let north_west_of_top = Spot { face: Face::Top, cell: Cell::new(0, 0) };
    /// assert_eq!(Surface::new(3).centre(north_west_of_top), [-2, 2, 3]);
    /// assert_eq!(Surface::new(3).unit_cube(north_west_of_top), [0, 2, 2]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn centre(self, spot: Spot) -> [i64; 3] {
        let width = self.face_width as i64;
        let from_middle = |at: usize| 2 * at as i64 + 1 - width;
        let on_top = [from_middle(spot.cell.column()), -from_middle(spot.cell.row()), width];
        self.view(spot).held.inverse().turn_point(on_top)
    }

    /// The unit cube that has `spot` on one of its sides, counted from 0 as in a
    /// [`Polycube`](crate::Polycube). Two spots share one at an edge, and three at a corner. O(1).
    #[inline]
    #[track_caller]
    pub fn unit_cube(self, spot: Spot) -> [i64; 3] {
        let width = self.face_width as i64;
        self.centre(spot).map(|halves| ((halves + width) / 2).min(width - 1))
    }

    #[inline]
    #[track_caller]
    pub(super) fn assert_sticker_count(self, count: usize) {
        if count != self.size() {
            wrong_count_of_stickers(count, self.size());
        }
    }

    #[inline]
    #[track_caller]
    pub(super) fn view(self, spot: Spot) -> View {
        self.assert_on_face(spot);
        View::of_spot(spot, self.face_width)
    }

    #[inline]
    #[track_caller]
    fn assert_on_face(self, spot: Spot) {
        assert!(
            spot.cell.row().max(spot.cell.column()) < self.face_width,
            "the spot is outside its face: it is {:?}, but a face is {1} x {1}",
            spot,
            self.face_width
        );
    }
}

/// Panics for a list of the wrong length. It stands apart so that its message costs a twist
/// nothing.
#[cold]
#[track_caller]
fn wrong_count_of_stickers(count: usize, spots: usize) -> ! {
    panic!("there are {} stickers, but the surface has {} spots", count, spots)
}

impl Space<Spot> for Surface {
    fn size(&self) -> usize {
        Face::ALL.len() * self.face_width * self.face_width
    }

    #[inline]
    fn index(&self, spot: Spot) -> usize {
        self.assert_on_face(spot);
        let rows_before = spot.face as usize * self.face_width + spot.cell.row();
        rows_before * self.face_width + spot.cell.column()
    }
}
