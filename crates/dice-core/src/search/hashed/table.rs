//! A hash table with linear probing, whose slots hold only the numbers of the states.
//!
//! A `HashMap` from state to number would give each slot room for both, used or not, and would keep
//! its old slots while it fills the new ones.
//!
//! A large table spends most of its time waiting for a slot to come from memory. So where many
//! states are at hand, their slots are first read in a loop that does nothing else, which lets the
//! processor wait for all of them at once.

use super::mixer::hash_of;
use std::hash::Hash;

const EMPTY: u32 = 0;
/// How many slots are read at once while the table grows.
const BATCH: usize = 256;

pub struct Table<S> {
    /// Every state met so far. A state's number is its place here.
    states: Vec<S>,
    /// The hash table itself. The count of slots is a power of two, and at most three quarters of
    /// them are used. A slot is [`EMPTY`], or has a state's number plus one in its low bits and
    /// part of the state's hash above them. That part, the tag, tells most states apart without a
    /// look at them.
    slots: Vec<u32>,
    /// The probes of the latest batch, kept only so that the next batch need not allocate.
    probes: Vec<Probe>,
}

impl<S> Table<S> {
    pub fn new() -> Table<S> {
        Table { states: Vec::new(), slots: Vec::new(), probes: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.states.len()
    }
}

impl<S: Hash + Eq> Table<S> {
    /// The number of `state`, which is added if it is new.
    #[inline]
    pub fn number(&mut self, state: S) -> usize {
        self.make_room(1);
        let mut probe = Probe::new(&state, self.slots.len());
        self.find(&mut probe, &state).unwrap_or_else(|| self.add(probe, state))
    }

    /// Replaces `numbers` with what [`number`](Self::number) gives for each of `states`.
    pub fn number_all(&mut self, states: &[S], numbers: &mut Vec<usize>)
    where
        S: Clone,
    {
        self.make_room(states.len());
        let mut probes = std::mem::take(&mut self.probes);
        start_probes(&mut probes, states, &self.slots);
        numbers.clear();
        numbers.extend(probes.iter_mut().zip(states).map(|(probe, state)| {
            self.find(probe, state).unwrap_or_else(|| self.add(*probe, state.clone()))
        }));
        self.probes = probes;
    }

    /// The number of `state`. If it has none, `probe` is left at the empty slot that it should get.
    #[inline]
    fn find(&self, probe: &mut Probe, state: &S) -> Option<usize> {
        while self.slots[probe.slot()] != EMPTY {
            match probe.number_if_tagged(self.slots[probe.slot()]) {
                Some(number) if self.states[number] == *state => return Some(number),
                _ => probe.advance(),
            }
        }
        None
    }

    #[inline]
    fn add(&mut self, probe: Probe, state: S) -> usize {
        let number = self.states.len();
        self.slots[probe.slot()] = probe.entry(number);
        self.states.push(state);
        number
    }

    #[inline]
    fn make_room(&mut self, new_states: usize) {
        while self.states.len() + new_states > self.slots.len() / 4 * 3 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let slot_count = (2 * self.slots.len()).max(16);
        assert!(slot_count - 1 <= u32::MAX as usize, "there are too many states to hash");
        // The new slots are filled from the states, so the old ones can be freed first.
        self.slots = Vec::new();
        self.slots = vec![EMPTY; slot_count];
        let mut probes = Vec::new();
        let mut number = 0;
        for batch in self.states.chunks(BATCH) {
            start_probes(&mut probes, batch, &self.slots);
            for probe in &mut probes {
                while self.slots[probe.slot()] != EMPTY {
                    probe.advance();
                }
                self.slots[probe.slot()] = probe.entry(number);
                number += 1;
            }
        }
    }
}

/// Replaces `probes` with one for each of `states`, and brings the slot of each into the cache.
#[inline]
fn start_probes<S: Hash>(probes: &mut Vec<Probe>, states: &[S], slots: &[u32]) {
    probes.clear();
    probes.extend(states.iter().map(|state| Probe::new(state, slots.len())));
    std::hint::black_box(probes.iter().fold(0, |read, probe| read | slots[probe.slot()]));
}

/// Where the search for one state has got to among the slots.
#[derive(Clone, Copy)]
struct Probe {
    slot: u32,
    tag: u32,
    /// One less than the count of slots, which is also the bits of a slot that hold the number.
    mask: u32,
}

impl Probe {
    #[inline]
    fn new(state: &impl Hash, slot_count: usize) -> Probe {
        let hash = hash_of(state);
        let mask = (slot_count - 1) as u32;
        Probe { slot: hash as u32 & mask, tag: (hash >> 32) as u32 & !mask, mask }
    }

    #[inline]
    fn slot(self) -> usize {
        self.slot as usize
    }

    #[inline]
    fn advance(&mut self) {
        self.slot = self.slot.wrapping_add(1) & self.mask;
    }

    /// What a slot holds for this state, if it has this number.
    #[inline]
    fn entry(self, number: usize) -> u32 {
        self.tag | (number as u32 + 1)
    }

    /// The number in a slot that is not empty, if its tag is this state's.
    #[inline]
    fn number_if_tagged(self, entry: u32) -> Option<usize> {
        (entry & !self.mask == self.tag).then(|| (entry & self.mask) as usize - 1)
    }
}
