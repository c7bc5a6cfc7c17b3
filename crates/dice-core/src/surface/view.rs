//! A cell as someone sees it who holds the cube with that cell's face on top.
//!
//! Seen so, every face is an ordinary board and every edge is crossed alike: roll the cube until
//! the next face is on top, and enter it from the far side. No table of edges is needed.

use super::spot::Spot;
use crate::face::{Direction, Face, Spin};
use crate::orientation::Orientation;
use crate::place::Cell;

/// A cell of the top face, on a cube that is held in some orientation.
#[derive(Clone, Copy)]
pub struct View {
    /// How the cube is turned. The cell's face is on top.
    pub held: Orientation,
    /// The cell's row and column, as seen from above.
    pub cell: Cell,
    pub face_width: usize,
}

/// How to hold the cube so that `face` is on top and lies as a [`Spot`] counts it.
#[inline]
pub fn held_for_spots(face: Face) -> Orientation {
    let top = Orientation::IDENTITY;
    match face {
        Face::Top => top,
        Face::Bottom => look_towards(look_towards(top, Direction::East), Direction::East),
        Face::North => look_towards(top, Direction::North),
        Face::South => look_towards(top, Direction::South),
        Face::East => look_towards(top, Direction::East),
        Face::West => look_towards(top, Direction::West),
    }
}

/// The cube rolled so that the face towards `direction` comes to the top.
#[inline]
pub fn look_towards(held: Orientation, direction: Direction) -> Orientation {
    held.roll(direction.opposite())
}

impl View {
    #[inline]
    pub fn of_spot(spot: Spot, face_width: usize) -> View {
        View { held: held_for_spots(spot.face), cell: spot.cell, face_width }
    }

    #[inline]
    pub fn face(self) -> Face {
        self.held.face_at(Face::Top)
    }

    #[inline]
    pub fn spot(self) -> Spot {
        Spot { face: self.face(), cell: self.cell_when_held(held_for_spots(self.face())) }
    }

    /// What `heading` in this view is called on [`spot`](Self::spot).
    #[inline]
    pub fn heading_on_spot(self, heading: Direction) -> Direction {
        spun_heading(heading, self.held, held_for_spots(self.face()))
    }

    /// The next cell towards `heading`, in a view in which `heading` still goes straight on.
    #[inline]
    pub fn step(self, heading: Direction) -> View {
        let last = self.face_width - 1;
        let row = self.cell.row();
        let column = self.cell.column();
        let on_next_face = match heading {
            Direction::North if row == 0 => Cell::new(last, column),
            Direction::South if row == last => Cell::new(0, column),
            Direction::East if column == last => Cell::new(row, 0),
            Direction::West if column == 0 => Cell::new(row, last),
            _ => return View { cell: self.cell.step(heading), ..self },
        };
        View { held: look_towards(self.held, heading), cell: on_next_face, ..self }
    }

    /// Where the cell is seen once the cube is spun to `held`, which has the same face on top.
    #[inline]
    pub fn cell_when_held(self, held: Orientation) -> Cell {
        let last = self.face_width - 1;
        let clockwise = |cell: Cell| Cell::new(cell.column(), last - cell.row());
        (0..spins_between(self.held, held)).fold(self.cell, |cell, _| clockwise(cell))
    }
}

/// Where `heading` points once the cube is spun between two orientations with the same top.
#[inline]
pub fn spun_heading(heading: Direction, from: Orientation, to: Orientation) -> Direction {
    (0..spins_between(from, to)).fold(heading, |heading, _| heading.spin(Spin::Clockwise))
}

/// How many clockwise spins turn the cube between two orientations with the same top.
#[inline]
pub fn spins_between(from: Orientation, to: Orientation) -> usize {
    match to.side_of(from.face_at(Face::North)) {
        Face::North => 0,
        Face::East => 1,
        Face::South => 2,
        Face::West => 3,
        Face::Top | Face::Bottom => unreachable!("a spin leaves the same face on top"),
    }
}
