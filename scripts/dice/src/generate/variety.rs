//! How many of a generator's inputs differ. One that repeats itself tests less than it seems to.

use crate::base::fingerprint::Fingerprint;
use std::collections::HashSet;

/// A count of the inputs that have been made.
#[derive(Default)]
pub struct Variety {
    pub made: usize,
    seen: HashSet<Fingerprint>,
    latest: Option<Fingerprint>,
    /// How many were the same as the one just before.
    echoes: usize,
}

impl Variety {
    pub fn add(&mut self, input: &[u8]) {
        let fingerprint = Fingerprint::of(input);
        self.made += 1;
        self.echoes += usize::from(self.latest.replace(fingerprint) == Some(fingerprint));
        self.seen.insert(fingerprint);
    }

    pub fn distinct(&self) -> usize {
        self.seen.len()
    }

    /// What is wrong with the generator, if most of its inputs were repeats.
    pub fn complaint(&self) -> Option<&'static str> {
        // Chance spreads the repeats out. A clock gives them in a row, until its next tick.
        let repeats_in_a_row = self.made - self.distinct() == self.echoes;
        if self.distinct() * 2 > self.made {
            None
        } else if self.distinct() == 1 {
            Some(
                "all inputs were the same; the generator must use the seed in its first argument, \
                 and not the clock",
            )
        } else if repeats_in_a_row {
            Some(
                "the generator repeats each input many times in a row, as one that is seeded by \
                 the clock does; it must use the seed in its first argument",
            )
        } else {
            Some("the generator repeats itself; let it choose among more inputs")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_of_the_repeats_tells_their_cause() {
        let complaint = |inputs: &str| {
            let mut variety = Variety::default();
            inputs.bytes().for_each(|input| variety.add(&[input]));
            variety.complaint()
        };
        assert_eq!([complaint("a"), complaint("abcdab")], [None, None]);
        assert!(complaint("aaaa").unwrap().contains("all inputs were the same"));
        assert!(complaint("aaabbbbc").unwrap().contains("in a row"));
        assert!(complaint("abbabaab").unwrap().contains("among more inputs"));
    }
}
