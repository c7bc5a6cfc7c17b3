//! Scorecards, kept in `target/results/` for as long as all that went into them stays the same.

use super::entrant::Entrant;
use super::race::{self, Laps, Stop, TleCheck, NEAR_MISS};
use super::rules::Rules;
use super::scorecard::Scorecard;
use crate::base::fingerprint::Fingerprint;
use crate::base::store::Store;
use crate::base::terminal::tell;
use crate::base::verdict::Verdict;
use crate::base::Checkout;
use crate::problem::cases::Case;
use crate::run;
use anyhow::Result;
use itertools::Itertools;
use std::cell::Cell;
use std::sync::OnceLock;

/// Installing what is missing changes these failures, and no fingerprint would show it.
const MISSING_MODULE: [&str; 2] = ["ModuleNotFoundError", "ImportError"];

/// The scorecards for one problem's cases under one set of rules.
pub struct KeptScorecards<'a> {
    store: Store,
    cases: &'a [Case],
    rules: &'a Rules,
    /// Of the judge itself, since a later version may give another verdict.
    of_judge: Fingerprint,
    of_cases: Fingerprint,
    /// Whether everything runs again, and replaces what was kept.
    ignores_kept: bool,
    /// It is printed before the first run, and so not at all if every scorecard is kept.
    pub announcement: Cell<Option<String>>,
}

impl<'a> KeptScorecards<'a> {
    pub fn open(
        checkout: &Checkout,
        cases: &'a [Case],
        rules: &'a Rules,
        ignores_kept: bool,
    ) -> Self {
        static OF_JUDGE: OnceLock<Fingerprint> = OnceLock::new();
        let own_sources = [checkout.root.join("scripts/judge/src")];
        KeptScorecards {
            store: Store::open(checkout, "results"),
            cases,
            rules,
            of_judge: *OF_JUDGE.get_or_init(|| Fingerprint::of_paths(own_sources)),
            of_cases: fingerprint_of(cases),
            ignores_kept,
            announcement: Cell::new(None),
        }
    }

    /// A scorecard for each entrant, in their order. Only those that have none kept are run.
    pub fn get_or_run(
        &self,
        entrants: &[&Entrant],
        laps: Laps,
        stop: Stop,
    ) -> Result<Vec<Scorecard>> {
        let keys = entrants.iter().map(|entrant| self.key(entrant, laps, stop)).collect_vec();
        let look_up =
            |key: &Option<Fingerprint>| self.store.get(key.filter(|_| !self.ignores_kept)?);
        let mut scorecards: Vec<Option<Scorecard>> = keys.iter().map(look_up).collect();

        let missing = scorecards.iter().positions(Option::is_none).collect_vec();
        if !missing.is_empty() {
            if let Some(announcement) = self.announcement.take() {
                tell!("{announcement}");
            }
            let running = missing.iter().map(|&index| (entrants[index], stop)).collect_vec();
            let measured = race::run(&running, self.cases, self.rules, laps, TleCheck::Overrun)?;
            let ran_undisturbed =
                !run::is_interrupted() && fingerprint_of(self.cases) == self.of_cases;
            for (index, scorecard) in missing.into_iter().zip(measured.scorecards) {
                match keys[index].filter(|_| ran_undisturbed) {
                    Some(key) if self.would_come_again(&scorecard) => {
                        self.store.put(key, &scorecard)?
                    }
                    Some(key) => self.store.remove(key),
                    None => {}
                }
                scorecards[index] = Some(scorecard);
            }
        }
        Ok(scorecards.into_iter().flatten().collect())
    }

    /// There is none if not all that goes into a run is known.
    fn key(&self, entrant: &Entrant, laps: Laps, stop: Stop) -> Option<Fingerprint> {
        let program = entrant.program()?.fingerprint()?;
        let rules = self.rules.fingerprint()?;
        Some(Fingerprint::of((self.of_judge, self.of_cases, rules, program, laps, stop)))
    }

    /// Whether another run would surely give the same verdicts.
    fn would_come_again(&self, scorecard: &Scorecard) -> bool {
        let clearly_slow_seconds = self.rules.limits.time_seconds * NEAR_MISS;
        scorecard.outcomes.iter().flatten().all(|outcome| match outcome.verdict {
            Verdict::Tle => outcome.seconds >= clearly_slow_seconds,
            Verdict::Re => !MISSING_MODULE.iter().any(|name| outcome.detail.contains(name)),
            Verdict::Je => false,
            _ => true,
        })
    }
}

fn fingerprint_of(cases: &[Case]) -> Fingerprint {
    let settings = cases.iter().map(|case| &case.settings).collect_vec();
    let paths = cases.iter().flat_map(|case| {
        [Some(&case.input), case.answer.as_ref(), case.settings.files.as_ref()]
            .into_iter()
            .flatten()
    });
    Fingerprint::of((format!("{settings:?}"), Fingerprint::of_paths(paths)))
}
