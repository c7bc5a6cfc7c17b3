//! A solid made of unit cubes, which is the same solid wherever it is moved to.

use crate::orientation::Orientation;
use std::iter::FromIterator;

/// A set of unit cubes, each given as `[x, y, z]`: east, north and up. They need not be joined.
///
/// A polycube has no place of its own. It is always shifted so that its least coordinate on each
/// axis is 0, so two are equal exactly if a shift makes them so. To ignore how they are turned as
/// well, compare their [`canonical`](Self::canonical) forms.
///
/// ```
/// # use dice_core::Polycube;
/// let flat = Polycube::new([[0, 0, 0], [1, 0, 0], [1, 1, 0]]);
/// let upright = Polycube::new([[7, 7, 7], [7, 7, 8], [7, 6, 8]]);
/// assert_ne!(flat, upright);
/// assert_eq!(flat.canonical(), upright.canonical());
/// assert_eq!(flat.poses().len(), 12);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Polycube {
    /// The cubes in sorted order, each once.
    cubes: Vec<[i64; 3]>,
}

impl Polycube {
    /// The polycube of these cubes. One that is given twice counts once. O(n log n) for n cubes.
    #[inline]
    pub fn new(cubes: impl IntoIterator<Item = [i64; 3]>) -> Polycube {
        let mut cubes: Vec<[i64; 3]> = cubes.into_iter().collect();
        for axis in 0..3 {
            let least = cubes.iter().map(|cube| cube[axis]).min().unwrap_or(0);
            cubes.iter_mut().for_each(|cube| cube[axis] -= least);
        }
        cubes.sort_unstable();
        cubes.dedup();
        Polycube { cubes }
    }

    /// Its cubes, in sorted order. O(1).
    #[inline]
    pub fn cubes(&self) -> &[[i64; 3]] {
        &self.cubes
    }

    /// The sides of the smallest box that holds it as it lies. O(n).
    #[inline]
    pub fn sides(&self) -> [i64; 3] {
        [0, 1, 2].map(|axis| self.cubes.iter().map(|cube| cube[axis] + 1).max().unwrap_or(0))
    }

    /// The polycube turned by `orientation`. O(n log n).
    #[inline]
    #[must_use]
    pub fn turn(&self, orientation: Orientation) -> Polycube {
        self.cubes.iter().map(|&cube| orientation.turn_point(cube)).collect()
    }

    /// The mirror image, with east and west swapped. O(n log n).
    #[inline]
    #[must_use]
    pub fn mirrored(&self) -> Polycube {
        self.cubes.iter().map(|&[x, y, z]| [-x, y, z]).collect()
    }

    /// The different polycubes that turning it gives, starting with itself. There are 24 if it has
    /// no symmetry, and fewer if it has. O(n log n).
    #[inline]
    pub fn poses(&self) -> Vec<Polycube> {
        let mut poses = Vec::new();
        for &orientation in &Orientation::ALL {
            let pose = self.turn(orientation);
            if !poses.contains(&pose) {
                poses.push(pose);
            }
        }
        poses
    }

    /// The least of its [`poses`](Self::poses). Two polycubes have the same one exactly if a
    /// rotation and a shift make them equal, so it is the form to compare, sort or hash. A mirror
    /// image may have another. O(n log n).
    #[inline]
    #[must_use]
    pub fn canonical(&self) -> Polycube {
        let poses = Orientation::ALL.iter().map(|&orientation| self.turn(orientation));
        poses.min().expect("there are orientations")
    }

    /// Every different way to put it, in any pose, into a box with these `sides`. Each is the
    /// sorted list of the cubes that it fills, counted from 0 at the box's corner. An empty
    /// polycube has one placement. O(n) for each, after the cost of [`poses`](Self::poses).
    ///
    /// ```
    /// # use dice_core::Polycube;
    /// // A domino fits along each of the twelve edges of a box of 2 x 2 x 2.
    /// let domino = Polycube::new([[0, 0, 0], [1, 0, 0]]);
    /// assert_eq!(domino.placements([2, 2, 2]).len(), 12);
    /// ```
    #[inline]
    pub fn placements(&self, sides: [i64; 3]) -> Vec<Vec<[i64; 3]>> {
        self.poses().iter().flat_map(|pose| pose.placements_unturned(sides)).collect()
    }

    /// Like [`placements`](Self::placements), but it is only shifted, and keeps its pose.
    /// O(n) for each.
    ///
    /// ```
    /// # use dice_core::Polycube;
    /// let domino = Polycube::new([[0, 0, 0], [1, 0, 0]]);
    /// assert_eq!(domino.placements_unturned([2, 2, 2]).len(), 4);
    /// assert_eq!(domino.placements_unturned([3, 1, 1])[1], [[1, 0, 0], [2, 0, 0]]);
    /// ```
    #[inline]
    pub fn placements_unturned(&self, sides: [i64; 3]) -> Vec<Vec<[i64; 3]>> {
        if self.cubes.is_empty() {
            return vec![Vec::new()];
        }
        let own_sides = self.sides();
        let shifts = |axis: usize| 0..=sides[axis] - own_sides[axis];
        let mut placements = Vec::new();
        for east in shifts(0) {
            for north in shifts(1) {
                placements.extend(shifts(2).map(|up| self.shifted([east, north, up])));
            }
        }
        placements
    }

    #[inline]
    fn shifted(&self, [east, north, up]: [i64; 3]) -> Vec<[i64; 3]> {
        self.cubes.iter().map(|&[x, y, z]| [x + east, y + north, z + up]).collect()
    }
}

impl FromIterator<[i64; 3]> for Polycube {
    #[inline]
    fn from_iter<Cubes: IntoIterator<Item = [i64; 3]>>(cubes: Cubes) -> Polycube {
        Polycube::new(cubes)
    }
}
