//! Whether one of the jury's submissions got the verdicts that its package expects of it.

use super::scorecard::Scorecard;
use crate::base::verdict::Verdict;
use crate::problem::cases::Case;
use crate::problem::{Expectation, Requirement};

pub fn is_met(expectation: &Expectation, cases: &[Case], scorecard: &Scorecard) -> bool {
    expectation.requirements.iter().all(|requirement| {
        let about = cases
            .iter()
            .zip(&scorecard.outcomes)
            .filter(|(case, _)| requirement.is_about(&case.name));
        let outcomes: Vec<_> = about.filter_map(|(_, outcome)| outcome.as_ref()).collect();
        let verdicts: Vec<_> = outcomes.iter().map(|outcome| outcome.verdict).collect();
        let was_said = |message: &String| {
            outcomes.iter().any(|outcome| outcome.evidence.checker_message.contains(message))
        };
        holds(requirement, &verdicts) && requirement.message.as_ref().is_none_or(was_said)
    })
}

/// Whether a TLE leaves it open if `expectation` is met. A TLE settles most expectations: either it
/// is what they ask for, or they rule it out.
pub fn is_open_after_a_tle(expectation: &Expectation) -> bool {
    expectation.requirements.iter().any(|requirement| {
        let permits_tle =
            requirement.permitted.is_empty() || requirement.permitted.contains(&Verdict::Tle);
        let wants_another =
            !requirement.required.is_empty() && !requirement.required.contains(&Verdict::Tle);
        requirement.cases.is_some() || requirement.message.is_some() || permits_tle && wants_another
    })
}

fn holds(Requirement { permitted, required, .. }: &Requirement, verdicts: &[Verdict]) -> bool {
    let are_all_permitted = verdicts.iter().all(|verdict| permitted.contains(verdict));
    let has_a_required = verdicts.iter().any(|verdict| required.contains(verdict));
    (permitted.is_empty() || are_all_permitted) && (required.is_empty() || has_a_required)
}
