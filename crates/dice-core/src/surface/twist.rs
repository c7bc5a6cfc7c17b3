//! The moves of a Rubik's cube of any size, as permutations of its stickers.

use super::cube::Surface;
use super::shuffle::Shuffle;
use super::spot::Spot;
use crate::face::{Face, Spin};
use crate::orientation::Orientation;
use crate::place::Cell;
use crate::search::Space;

/// A permutation of the stickers on a [`Surface`]: one layer's quarter turn, or any sequence of
/// such turns. Make it once, with [`Surface::twist`], and apply it as often as you like.
///
/// The stickers are a list with one item for each spot, in the order of [`Surface::spots`].
/// Two twists are equal if they take every sticker to the same place. Below, n is the width of a
/// face.
///
/// ```
/// # use dice_core::{surface::Surface, Face, Spin};
/// // The moves R and U of a Rubik's cube. Each sticker is named for the face where it starts.
/// let cube = Surface::new(3);
/// let right = cube.twist(Face::East, 0, Spin::Clockwise);
/// let up = cube.twist(Face::Top, 0, Spin::Clockwise);
/// let mut stickers: Vec<Face> = cube.spots().map(|spot| spot.face).collect();
///
/// right.apply(&mut stickers);
/// assert_eq!(stickers[..3], [Face::Top, Face::Top, Face::South]);
///
/// // R U R' U' is back where it began after six times.
/// let commutator = right.then(&up).then(&right.inverse()).then(&up.inverse());
/// assert_eq!(commutator.order(), 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Twist {
    surface: Surface,
    shuffle: Shuffle,
}

impl Surface {
    /// A quarter turn of one layer, as seen by someone who looks at `side` from outside. Layers are
    /// counted from 0 at that side, and the first and the last take a whole face along.
    /// O(m log m) for the m stickers that it moves.
    ///
    /// # Panics
    /// Unless `layer` is below the width of a face.
    #[inline]
    #[track_caller]
    pub fn twist(self, side: Face, layer: usize, spin: Spin) -> Twist {
        let width = self.face_width();
        assert!(layer < width, "there is no layer {} in a cube of width {}", layer, width);
        let quarter = Orientation::IDENTITY.spin_about(side, spin);
        let cycle_from = |mut spot| {
            [(); 4].map(|()| {
                spot = self.turn(spot, quarter);
                self.index(spot)
            })
        };
        let quartets = self.quarter_of_layer(side, layer).into_iter().map(cycle_from).collect();
        Twist { surface: self, shuffle: Shuffle::of_quartets(quartets) }
    }

    /// One spot from each of the cycles of four in which a layer moves its spots.
    #[inline]
    fn quarter_of_layer(self, side: Face, layer: usize) -> Vec<Spot> {
        let width = self.face_width();
        let spot = |face, row, column| Spot { face, cell: Cell::new(row, column) };
        // The spots are chosen as if `side` were the top, where a layer has one row of the south.
        let mut spots: Vec<Spot> = (0..width).map(|at| spot(Face::South, layer, at)).collect();
        for &(face, its_layer) in &[(Face::Top, 0), (Face::Bottom, width - 1)] {
            if layer == its_layer {
                for row in 0..width / 2 {
                    spots.extend((0..width.div_ceil(2)).map(|column| spot(face, row, column)));
                }
            }
        }
        let top_to_side = Orientation::ALL.iter().find(|turned| turned.face_at(side) == Face::Top);
        let top_to_side = *top_to_side.expect("the top can be turned to any side");
        spots.iter().map(|&spot| self.turn(spot, top_to_side)).collect()
    }
}

impl Twist {
    /// The twist that moves nothing. O(1).
    #[inline]
    pub fn identity(surface: Surface) -> Twist {
        Twist { surface, shuffle: Shuffle::default() }
    }

    /// The twist that turns the whole cube by `rotation`. O(n²).
    #[inline]
    pub fn whole_cube(surface: Surface, rotation: Orientation) -> Twist {
        let destinations = surface.spots().map(|spot| surface.index(surface.turn(spot, rotation)));
        Twist { surface, shuffle: Shuffle::of_destinations(destinations.collect()) }
    }

    /// Moves each of `stickers` to where the twist takes it. O(stickers moved).
    ///
    /// # Panics
    /// Unless there is one sticker for each spot of the surface.
    #[inline]
    #[track_caller]
    pub fn apply<T: Copy>(&self, stickers: &mut [T]) {
        self.surface.assert_sticker_count(stickers.len());
        self.shuffle.apply(stickers);
    }

    /// A copy of `stickers` that the twist has been applied to. An array gives an array, and a
    /// vector or a slice gives a vector. O(n²).
    ///
    /// # Panics
    /// Unless there is one sticker for each spot of the surface.
    ///
    /// ```
    /// # use dice_core::{search::{self, Hashed}, surface::Surface, Face, Spin};
    /// // The fewest quarter turns of two faces that solve a cube of 2 x 2 x 2.
    /// let cube = Surface::new(2);
    /// let mut twists = Vec::new();
    /// for side in [Face::Top, Face::East] {
    ///     twists.push(cube.twist(side, 0, Spin::Clockwise));
    ///     twists.push(cube.twist(side, 0, Spin::Counterclockwise));
    /// }
    /// let solved: Vec<Face> = cube.spots().map(|spot| spot.face).collect();
    /// let mixed = twists[0].then(&twists[2]).repeated(2).twisted(&solved);
    /// let next = |stickers: Vec<Face>| twists.iter().map(move |twist| twist.twisted(&stickers));
    /// assert_eq!(search::from_both_ends(&Hashed::new(), [mixed], [solved], next, 14), Some(4));
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn twisted<T: Copy, Stickers>(&self, stickers: &Stickers) -> Stickers::Owned
    where
        Stickers: ToOwned + ?Sized,
        Stickers::Owned: AsMut<[T]>,
    {
        let mut copy = stickers.to_owned();
        self.apply(copy.as_mut());
        copy
    }

    /// The composition: this twist first, then `next`. O(n²).
    ///
    /// # Panics
    /// If the two were made for cubes of different widths.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn then(&self, next: &Twist) -> Twist {
        assert!(self.surface == next.surface, "the twists are for cubes of different widths");
        let mut sources = self.sources();
        next.apply(&mut sources);
        let mut destinations = vec![0; sources.len()];
        for (place, &source) in sources.iter().enumerate() {
            destinations[source] = place;
        }
        Twist { surface: self.surface, shuffle: Shuffle::of_destinations(destinations) }
    }

    /// The twist that undoes this one. O(n²).
    #[inline]
    #[must_use]
    pub fn inverse(&self) -> Twist {
        Twist { surface: self.surface, shuffle: Shuffle::of_destinations(self.sources()) }
    }

    /// This twist made `times` times in a row. O(n² log times).
    #[inline]
    #[must_use]
    pub fn repeated(&self, times: u64) -> Twist {
        if times == 0 {
            return Twist::identity(self.surface);
        }
        let half = self.repeated(times / 2);
        let doubled = half.then(&half);
        if times % 2 == 0 {
            doubled
        } else {
            doubled.then(self)
        }
    }

    /// The fewest times, at least one, that it must be made to bring every sticker back to its own
    /// spot. Stickers of one colour look alike, so a cube wider than 3, or one whose middle layers
    /// are turned, may look solved sooner. O(stickers moved).
    #[inline]
    pub fn order(&self) -> u64 {
        let least_common_multiple = |order: u64, length: usize| {
            let mut multiples = (1..).map(|factor| factor * order);
            multiples.find(|multiple| multiple % length as u64 == 0).unwrap_or(order)
        };
        self.shuffle.cycle_lengths().fold(1, least_common_multiple)
    }

    /// For each place in the list of stickers, the place whose sticker the twist brings there.
    #[inline]
    fn sources(&self) -> Vec<usize> {
        let mut sources: Vec<usize> = (0..self.surface.size()).collect();
        self.apply(&mut sources);
        sources
    }
}
