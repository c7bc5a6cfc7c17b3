//! A problem's own names for the four directions.

use crate::face::Direction;
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// What a problem calls each direction: letters, digits or words. proconio reads one with it.
///
/// # Panics
/// When proconio reads a token that is none of the four.
///
/// ```
/// # use dice_core::{Compass, Direction};
/// # use proconio::source::once::OnceSource;
/// const ARROWS: Compass = Compass { north: "up", south: "down", east: "right", west: "left" };
/// proconio::input! { from OnceSource::from("left"), way: with ARROWS }
/// assert_eq!(ARROWS.name(way.opposite()), "right");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Compass {
    /// To the previous row.
    pub north: &'static str,
    /// To the next row.
    pub south: &'static str,
    /// To the next column.
    pub east: &'static str,
    /// To the previous column.
    pub west: &'static str,
}

impl Compass {
    /// What `direction` is called. O(1).
    ///
    /// ```
    /// # use dice_core::{Compass, Direction};
    /// let letters = Compass { north: "U", south: "D", east: "R", west: "L" };
    /// assert_eq!(letters.name(Direction::South), "D");
    /// ```
    pub fn name(self, direction: Direction) -> &'static str {
        [self.north, self.south, self.east, self.west][direction as usize]
    }

    /// The direction that is called `name`, if one is. O(length of the name).
    ///
    /// ```
    /// # use dice_core::{Compass, Direction};
    /// let letters = Compass { north: "U", south: "D", east: "R", west: "L" };
    /// assert_eq!(["L", "X"].map(|name| letters.direction(name)), [Some(Direction::West), None]);
    /// ```
    pub fn direction(self, name: &str) -> Option<Direction> {
        Direction::ALL.iter().copied().find(|&direction| self.name(direction) == name)
    }

    /// The direction of each character of `letters`. O(its length).
    ///
    /// # Panics
    /// If one is no direction's name.
    ///
    /// ```
    /// # use dice_core::{Compass, Direction::*};
    /// let letters = Compass { north: "U", south: "D", east: "R", west: "L" };
    /// assert_eq!(letters.path("RRU"), [East, East, North]);
    /// ```
    #[track_caller]
    pub fn path(self, letters: &str) -> Vec<Direction> {
        let mut path = Vec::with_capacity(letters.len());
        for letter in letters.split_inclusive(|_| true) {
            path.push(self.known(letter));
        }
        path
    }

    #[track_caller]
    fn known(self, name: &str) -> Direction {
        let Some(direction) = self.direction(name) else {
            panic!("{:?} is no direction of {:?}", name, self)
        };
        direction
    }
}

impl RuntimeReadable for Compass {
    type Output = Direction;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Direction {
        self.known(source.next_token_unwrap())
    }
}
