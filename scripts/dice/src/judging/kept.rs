//! Scorecards, kept in the cache for as long as all that went into them stays the same.

use super::entrant::Entrant;
use super::race::{self, Laps, Stop, TleCheck, NEAR_MISS};
use super::rules::Rules;
use super::scorecard::Scorecard;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::limits::Limits;
use crate::base::verdict::{Outcome, Verdict};
use crate::cache::Store;
use crate::language::Program;
use crate::problem::cases::Case;
use crate::run;
use anyhow::Result;
use itertools::Itertools;
use std::sync::LazyLock;

/// The program that judges, since another version of it may give another verdict.
static THIS_PROGRAM: LazyLock<Inputs> = LazyLock::new(|| {
    let mut inputs = Inputs::default();
    match std::env::current_exe() {
        Ok(program) if program.exists() => inputs.add(Aspect::History, program),
        // Nothing that another call has kept is this one's, and nothing of this one another's.
        _ => inputs.add_setting(std::time::SystemTime::now()),
    }
    inputs
});

/// The scorecards for one problem's cases under one set of rules.
pub struct KeptScorecards<'a> {
    store: Store,
    cases: &'a [Case],
    rules: &'a Rules,
    /// What goes into every solution's scorecard: the judge itself, the rules and the cases.
    shared_inputs: Inputs,
    /// Whether everything runs again, and replaces what was kept.
    ignores_kept: bool,
}

impl<'a> KeptScorecards<'a> {
    pub fn open(cases: &'a [Case], rules: &'a Rules, ignores_kept: bool) -> Self {
        let mut shared_inputs = rules.inputs();
        shared_inputs.add_setting(THIS_PROGRAM.key());
        for case in cases {
            shared_inputs.add_setting(format!("{:?}", (&case.input, &case.answer, &case.settings)));
            let others = case.answer.iter().chain(&case.settings.files);
            shared_inputs.add_all(Aspect::Content, others.chain([&case.input]));
        }
        KeptScorecards { store: Store::open("results"), cases, rules, shared_inputs, ignores_kept }
    }

    /// A scorecard for each entrant, in their order. Only what is not kept is run.
    pub fn get_or_run(
        &self,
        entrants: &[&Entrant],
        laps: Laps,
        stop: Stop,
    ) -> Result<Vec<Scorecard>> {
        let look_up = |entrant: &&Entrant| self.kept_or_resumed(entrant, laps, stop);
        let mut scorecards: Vec<Option<Scorecard>> = entrants.iter().map(look_up).try_collect()?;

        let missing = scorecards.iter().positions(Option::is_none).collect_vec();
        if !missing.is_empty() {
            let running = missing.iter().map(|&index| (entrants[index], stop)).collect_vec();
            let measured = race::run(&running, self.cases, self.rules, laps, TleCheck::Overrun)?;
            let is_undisturbed = self.is_undisturbed();
            for (index, scorecard) in missing.into_iter().zip(measured.scorecards) {
                if let Some(program) = entrants[index].program().filter(|_| is_undisturbed) {
                    let known = self.known_inputs(program, laps, stop);
                    self.keep(&known, &scorecard)?;
                }
                scorecards[index] = Some(scorecard);
            }
        }
        Ok(scorecards.into_iter().flatten().collect())
    }

    /// The kept scorecard of `entrant`, if it has one. If that has a TLE which was a near miss, the
    /// cases before it stand, and the judging goes on from that case.
    fn kept_or_resumed(
        &self,
        entrant: &Entrant,
        laps: Laps,
        stop: Stop,
    ) -> Result<Option<Scorecard>> {
        let Some(program) = entrant.program().filter(|_| !self.ignores_kept) else {
            return Ok(None);
        };
        let known = self.known_inputs(program, laps, stop);
        let Some(kept) = self.store.get(&known) else { return Ok(None) };
        let Some(doubtful) = first_near_miss(&kept, self.rules.limits_for(program)) else {
            return Ok(Some(kept));
        };

        let rest = &self.cases[doubtful..];
        let mut measured =
            race::run(&[(entrant, stop)], rest, self.rules, laps, TleCheck::Overrun)?;
        let scorecard = measured.scorecards.remove(0).after_start_of(kept, doubtful);
        if self.is_undisturbed() {
            self.keep(&known, &scorecard)?;
        }
        Ok(Some(scorecard))
    }

    /// Whether the runs so far were neither interrupted, nor had their cases changed under them.
    fn is_undisturbed(&self) -> bool {
        !run::is_interrupted() && !self.shared_inputs.has_changed()
    }

    /// All that is known to go into a program's scorecard before it runs.
    fn known_inputs(&self, program: &Program, laps: Laps, stop: Stop) -> Inputs {
        let mut inputs = program.inputs.clone();
        inputs.add_setting((self.shared_inputs.key(), laps, stop));
        inputs
    }

    /// Keeps `scorecard`, unless a run went wrong through no fault of the solution's.
    fn keep(&self, known: &Inputs, scorecard: &Scorecard) -> Result<()> {
        let is_a_mishap = |it: &Outcome| it.verdict == Verdict::Je || it.was_killed;
        if scorecard.outcomes.iter().flatten().any(is_a_mishap) || known.has_changed() {
            self.store.remove(known);
            return Ok(());
        }
        self.store.put(known, Inputs::default(), scorecard)
    }
}

/// The index of the first case whose TLE might be AC on another run.
fn first_near_miss(scorecard: &Scorecard, limits: Limits) -> Option<usize> {
    let clearly_slow_seconds = limits.time_seconds * NEAR_MISS;
    let mut slow = scorecard.numbered_outcomes().filter(|(_, it)| it.verdict == Verdict::Tle);
    slow.find(|(_, outcome)| outcome.seconds < clearly_slow_seconds).map(|(index, _)| index)
}
