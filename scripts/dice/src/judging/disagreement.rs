//! A case with no expected output, on which the solutions print different things.

use super::entrant::Entrant;
use crate::base::difference::Account;
use itertools::Itertools;
use std::cmp::Reverse;
use std::path::PathBuf;

pub struct Disagreement {
    pub case_index: usize,
    /// The largest comes first.
    pub camps: Vec<Camp>,
}

/// The solutions that print the same.
pub struct Camp {
    pub sources: Vec<PathBuf>,
    /// A part of their output that sets them apart, as in `line 3 is "7"`.
    pub distinction: String,
}

impl Disagreement {
    /// The disagreement among `outputs`. There is none if all are the same.
    pub fn among(case_index: usize, outputs: Vec<(Vec<u8>, &Entrant)>) -> Option<Disagreement> {
        let by_output = outputs.into_iter().map(|(output, it)| (output, it.source.clone()));
        let mut groups = by_output.into_group_map().into_iter().collect_vec();
        groups.sort_by_key(|(_, sources)| (Reverse(sources.len()), sources[0].clone()));
        let [(commonest, _), (runner_up, _), ..] = &groups[..] else { return None };

        let camp = |(output, sources): &(Vec<u8>, Vec<PathBuf>)| {
            let rival = if output == commonest { runner_up } else { commonest };
            let Account { position, quotations: [_, own], .. } =
                Account::without_rules(rival, output)?;
            Some(Camp { sources: sources.clone(), distinction: format!("{position} is {own}") })
        };
        Some(Disagreement { case_index, camps: groups.iter().filter_map(camp).collect() })
    }
}
