//! A permutation of a list, in the form that is quickest to apply in place.
//!
//! A quarter turn moves few of a cube's stickers, and moves them in cycles of four. So those cycles
//! are kept as they are, and the stickers that stay cost nothing. Any other cycle becomes swaps.

use std::convert::TryInto;

/// Four places. The item at each goes to the next, and the last to the first.
type Quartet<Place = usize> = [Place; 4];

/// A permutation of the places in a list. Equal permutations are stored alike, since each cycle
/// starts at its least place, and the cycles are in the order of those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shuffle {
    quartets: Vec<Quartet>,
    /// The other cycles, as swaps to be made in order. Each cycle swaps its least place with each
    /// of its other places in turn.
    swaps: Vec<[usize; 2]>,
    /// The whole permutation once more, if it is five quartets of small places, as the turn of a
    /// face of a 3 x 3 x 3 cube is. With no pointer to follow and no loop, it takes a fifth less
    /// time.
    five_quartets: Option<[Quartet<u8>; 5]>,
}

impl Shuffle {
    #[inline]
    fn new(quartets: Vec<Quartet>, swaps: Vec<[usize; 2]>) -> Shuffle {
        let are_small = quartets.iter().flatten().all(|&place| place <= u8::MAX.into());
        let five: Option<[Quartet; 5]> = quartets[..].try_into().ok();
        let five_quartets = five
            .filter(|_| are_small && swaps.is_empty())
            .map(|five| five.map(|quartet| quartet.map(|place| place as u8)));
        Shuffle { quartets, swaps, five_quartets }
    }

    /// The permutation that has just these cycles of four, no two of which share a place.
    #[inline]
    pub fn of_quartets(mut quartets: Vec<Quartet>) -> Shuffle {
        for quartet in &mut quartets {
            let least = (0..4).min_by_key(|&at| quartet[at]).unwrap_or(0);
            quartet.rotate_left(least);
        }
        quartets.sort_unstable();
        Shuffle::new(quartets, Vec::new())
    }

    /// The permutation that takes the item at each place to `destinations[place]`.
    #[inline]
    pub fn of_destinations(mut destinations: Vec<usize>) -> Shuffle {
        let mut quartets = Vec::new();
        let mut swaps = Vec::new();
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
                [a, b, c, d] => quartets.push([a, b, c, d]),
                _ => swaps.extend(cycle.iter().skip(1).map(|&other| [first, other])),
            }
        }
        Shuffle::new(quartets, swaps)
    }

    /// Moves each of `items` to its destination.
    #[inline(always)]
    pub fn apply<T: Copy>(&self, items: &mut [T]) {
        if let Some(quartets) = &self.five_quartets {
            for quartet in quartets {
                rotate(quartet.map(usize::from), items);
            }
            return;
        }
        for &quartet in &self.quartets {
            rotate(quartet, items);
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

/// Moves the items of one quartet.
#[inline(always)]
fn rotate<T: Copy>([a, b, c, d]: Quartet, items: &mut [T]) {
    let last = items[d];
    items[d] = items[c];
    items[c] = items[b];
    items[b] = items[a];
    items[a] = last;
}
