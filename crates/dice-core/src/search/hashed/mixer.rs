//! A quick hash function. The standard one also withstands an attacker, and takes longer.

use std::hash::{Hash, Hasher};

/// The hash of nothing. For it and the multiplier, any two odd numbers whose bits look random would
/// do. These are digits of pi and of the golden ratio.
const SEED: u64 = 0x243f_6a88_85a3_08d3;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
pub fn hash_of(state: &impl Hash) -> u64 {
    let mut mixer = Mixer(SEED);
    state.hash(&mut mixer);
    mixer.finish()
}

/// A hasher that spends one multiplication on each field of a state, or on each eight bytes of a
/// longer one.
struct Mixer(u64);

impl Mixer {
    #[inline]
    fn mixed_with(&self, word: u64) -> u64 {
        let product = u128::from(self.0 ^ word) * u128::from(MULTIPLIER);
        product as u64 ^ (product >> 64) as u64
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = self.mixed_with(u64::from_le_bytes(word));
        }
    }

    /// The hash, mixed once more, since linear probing slows down badly if like states get like
    /// hashes.
    #[inline]
    fn finish(&self) -> u64 {
        self.mixed_with(0)
    }
}
