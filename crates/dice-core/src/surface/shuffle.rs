//! A permutation of a list, in the form that is quickest to apply in place.
//!
//! A quarter turn moves few of a cube's stickers, and moves them in cycles of four. So those cycles
//! are kept as they are, and the stickers that stay cost nothing. Any other cycle becomes swaps.

/// A permutation of the places in a list. Equal permutations are stored alike, since each cycle
/// starts at its least place, and the cycles are in the order of those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shuffle {
    /// The cycles of four places. The item at each place goes to the next, and the last to the
    /// first.
    quartets: Vec<[usize; 4]>,
    /// The other cycles, as swaps to be made in order. Each cycle swaps its least place with each
    /// of its other places in turn.
    swaps: Vec<[usize; 2]>,
}

impl Shuffle {
    /// The permutation that has just these cycles of four, no two of which share a place.
    #[inline]
    pub fn of_quartets(mut quartets: Vec<[usize; 4]>) -> Shuffle {
        for quartet in &mut quartets {
            let least = (0..4).min_by_key(|&at| quartet[at]).unwrap_or(0);
            quartet.rotate_left(least);
        }
        quartets.sort_unstable();
        Shuffle { quartets, swaps: Vec::new() }
    }

    /// The permutation that takes the item at each place to `destinations[place]`.
    #[inline]
    pub fn of_destinations(mut destinations: Vec<usize>) -> Shuffle {
        let mut shuffle = Shuffle::default();
        let mut cycle = Vec::new();
        for first in 0..destinations.len() {
            cycle.clear();
            let mut place = first;
            // A place that has been dealt with is made to lead to itself.
            while destinations[place] != place {
                cycle.push(place);
                place = std::mem::replace(&mut destinations[place], place);
            }
            match cycle[..] {
                [a, b, c, d] => shuffle.quartets.push([a, b, c, d]),
                _ => shuffle.swaps.extend(cycle.iter().skip(1).map(|&other| [first, other])),
            }
        }
        shuffle
    }

    /// Moves each of `items` to its destination.
    #[inline]
    pub fn apply<T: Copy>(&self, items: &mut [T]) {
        for &[a, b, c, d] in &self.quartets {
            let moved = [items[a], items[b], items[c], items[d]];
            [items[b], items[c], items[d], items[a]] = moved;
        }
        for &[a, b] in &self.swaps {
            items.swap(a, b);
        }
    }

    /// The length of each cycle that moves anything.
    #[inline]
    pub fn cycle_lengths(&self) -> impl Iterator<Item = usize> + '_ {
        let others = self.swaps.chunk_by(|a, b| a[0] == b[0]).map(|swaps| swaps.len() + 1);
        self.quartets.iter().map(|quartet| quartet.len()).chain(others)
    }
}
