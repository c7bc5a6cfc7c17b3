//! Scorecards, kept in `target/results/` for as long as all that went into them stays the same.

use super::entrant::Entrant;
use super::race::{self, Laps, Stop, TleCheck, NEAR_MISS};
use super::rules::Rules;
use super::scorecard::Scorecard;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::store::Store;
use crate::base::terminal::tell;
use crate::base::verdict::Verdict;
use crate::base::Checkout;
use crate::language::Program;
use crate::problem::cases::Case;
use crate::run;
use anyhow::Result;
use itertools::Itertools;
use std::cell::Cell;
use std::sync::OnceLock;

/// The judge's own sources. A later version may give another verdict.
const OWN_SOURCES: [&str; 2] = ["scripts/judge/src", "scripts/scan/src"];

/// The scorecards for one problem's cases under one set of rules.
pub struct KeptScorecards<'a> {
    store: Store,
    cases: &'a [Case],
    rules: &'a Rules,
    /// What goes into every solution's scorecard: the judge itself, the rules and the cases.
    shared_inputs: Inputs,
    /// Whether everything runs again, and replaces what was kept.
    ignores_kept: bool,
    /// A text to print before the first run, and so not at all if every scorecard is kept.
    pub announcement: Cell<Option<String>>,
}

impl<'a> KeptScorecards<'a> {
    pub fn open(
        checkout: &Checkout,
        cases: &'a [Case],
        rules: &'a Rules,
        ignores_kept: bool,
    ) -> Self {
        let mut shared_inputs = rules.inputs();
        shared_inputs.add_setting(inputs_of_judge(checkout).key());
        for case in cases {
            shared_inputs.add_setting(format!("{:?}", (&case.input, &case.answer, &case.settings)));
            let others = case.answer.iter().chain(&case.settings.files);
            shared_inputs.add_all(Aspect::Content, others.chain([&case.input]));
        }
        KeptScorecards {
            store: Store::open(checkout, "results"),
            cases,
            rules,
            shared_inputs,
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
        let look_up = |entrant: &&Entrant| {
            let program = entrant.program().filter(|_| !self.ignores_kept)?;
            self.store.get(&self.known_inputs(program, laps, stop))
        };
        let mut scorecards: Vec<Option<Scorecard>> = entrants.iter().map(look_up).collect();

        let missing = scorecards.iter().positions(Option::is_none).collect_vec();
        if !missing.is_empty() {
            if let Some(announcement) = self.announcement.take() {
                tell!("{announcement}");
            }
            let running = missing.iter().map(|&index| (entrants[index], stop)).collect_vec();
            let measured = race::run(&running, self.cases, self.rules, laps, TleCheck::Overrun)?;
            let ran_undisturbed = !run::is_interrupted() && !self.shared_inputs.has_changed();
            for (index, scorecard) in missing.into_iter().zip(measured.scorecards) {
                if let Some(program) = entrants[index].program().filter(|_| ran_undisturbed) {
                    self.keep(program, &self.known_inputs(program, laps, stop), &scorecard)?;
                }
                scorecards[index] = Some(scorecard);
            }
        }
        Ok(scorecards.into_iter().flatten().collect())
    }

    /// All that is known to go into a program's scorecard before it runs.
    fn known_inputs(&self, program: &Program, laps: Laps, stop: Stop) -> Inputs {
        let mut inputs = program.inputs.clone();
        inputs.add_setting((self.shared_inputs.key(), laps, stop));
        inputs
    }

    fn keep(&self, program: &Program, known: &Inputs, scorecard: &Scorecard) -> Result<()> {
        if !self.would_come_again(scorecard) {
            self.store.remove(known);
            return Ok(());
        }
        let mut used = program.inputs_of_runs();
        for checker in self.rules.checks.programs() {
            used.merge(&checker.program.inputs_of_runs());
        }
        self.store.put(known, used, scorecard)
    }

    /// Whether another run would surely give the same verdicts.
    fn would_come_again(&self, scorecard: &Scorecard) -> bool {
        let clearly_slow_seconds = self.rules.limits.time_seconds * NEAR_MISS;
        scorecard.outcomes.iter().flatten().all(|outcome| match outcome.verdict {
            Verdict::Tle => outcome.seconds >= clearly_slow_seconds,
            Verdict::Je => false,
            _ => true,
        })
    }
}

fn inputs_of_judge(checkout: &Checkout) -> &'static Inputs {
    static INPUTS: OnceLock<Inputs> = OnceLock::new();
    INPUTS.get_or_init(|| {
        let mut inputs = Inputs::default();
        inputs.add_all(Aspect::History, OWN_SOURCES.map(|folder| checkout.root.join(folder)));
        inputs
    })
}
