//! A case with no expected output, on which the solutions print different things.

use super::check::differences;
use itertools::Itertools;
use std::cmp::Reverse;

pub struct Disagreement {
    pub case_index: usize,
    /// The largest comes first.
    pub camps: Vec<Camp>,
}

/// The solutions that print the same.
pub struct Camp {
    /// The indices of the entrants.
    pub members: Vec<usize>,
    /// A line of their output that sets them apart, as in `line 3 is "7"`.
    pub distinction: String,
}

impl Disagreement {
    /// The disagreement among `outputs`, each with its entrant's index. There is none if all are
    /// the same.
    pub fn among(case_index: usize, outputs: Vec<(usize, Vec<u8>)>) -> Option<Disagreement> {
        let members_by_output =
            outputs.into_iter().map(|(entrant, output)| (output, entrant)).into_group_map();
        let mut groups = members_by_output.into_iter().collect_vec();
        groups.sort_by_key(|(_, members)| (Reverse(members.len()), members[0]));
        let [(commonest, _), (runner_up, _), ..] = &groups[..] else { return None };

        let camp = |(output, members): &(Vec<u8>, Vec<usize>)| {
            let rival = if output == commonest { runner_up } else { commonest };
            let first = differences(output, rival).next();
            let distinction = first.map(|it| format!("line {} is {}", it.line, it.quoted_left()));
            Camp { members: members.clone(), distinction: distinction.unwrap_or_default() }
        };
        Some(Disagreement { case_index, camps: groups.iter().map(camp).collect() })
    }

    /// Drops the entrants for which `stays` is false, and tells whether the rest still disagree.
    pub fn retain(&mut self, stays: &[bool]) -> bool {
        let new_index = |old: usize| stays[..old].iter().filter(|&&stays| stays).count();
        for camp in &mut self.camps {
            camp.members =
                camp.members.iter().filter(|&&old| stays[old]).map(|&old| new_index(old)).collect();
        }
        self.camps.retain(|camp| !camp.members.is_empty());
        self.camps.len() > 1
    }
}
