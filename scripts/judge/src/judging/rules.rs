//! The limits and the checks that a problem is judged by, once the caller's flags are in.

use super::check::BuiltChecks;
use super::entrant::Entrant;
use super::{jury, time_limit};
use crate::base::fingerprint::Fingerprint;
use crate::base::limits::{Limits, Positive, USUAL_OUTPUT_MIB};
use crate::base::units::MIB;
use crate::base::{text, Checkout};
use crate::problem::{Format, Mode, NamedFiles, Overrides, Problem, Stated, Submission};
use anyhow::Result;
use itertools::Itertools;

const ASSUMED_SECONDS: f64 = 2.0;
const ASSUMED_MEMORY_MIB: f64 = 1024.0;
/// The usual defaults of ICPC's format.
const ICPC_MEMORY_MIB: f64 = 2048.0;
const ICPC_OUTPUT_MIB: f64 = 8.0;

pub struct Rules {
    pub problem_name: String,
    pub limits: Limits,
    /// Where each limit came from, in words.
    pub limits_origin: String,
    /// Whether neither the problem nor the caller states the time limit.
    pub is_time_assumed: bool,
    pub checks: BuiltChecks,
    pub named_files: NamedFiles,
}

/// A limit in words, such as "a time limit of 2 s", and the place that states it, if any does.
struct Origin {
    limit: String,
    place: Option<&'static str>,
}

impl Rules {
    /// Builds whatever that takes: the checkers, and the accepted submissions if it has to derive
    /// the time limit from them.
    pub fn of(checkout: &Checkout, problem: &Problem, overrides: &Overrides) -> Result<Rules> {
        let checks = BuiltChecks::build(checkout, problem, overrides)?;
        let accepted = match time_limit::is_needed(problem, overrides) {
            true => jury::build(checkout, problem, Submission::sets_time_limit)?,
            false => Vec::new(),
        };
        Rules::from_built(checkout, problem, overrides, checks, &accepted, false)
    }

    /// `jury` holds at least the submissions that set the time limit. If `ignores_kept`, they are timed
    /// again even though nothing has changed.
    pub fn from_built(
        checkout: &Checkout,
        problem: &Problem,
        overrides: &Overrides,
        checks: BuiltChecks,
        jury: &[Entrant],
        ignores_kept: bool,
    ) -> Result<Rules> {
        let by_flag =
            |flag: Option<Positive>| Some(Stated { value: flag?.0, origin: "the command line" });
        let time = by_flag(overrides.time_limit).or(problem.time_seconds);
        let memory = by_flag(overrides.memory_limit).or(problem.memory_mib);
        let is_icpc = problem.format == Format::Icpc;
        let assumed_memory = if is_icpc { ICPC_MEMORY_MIB } else { ASSUMED_MEMORY_MIB };
        let limits = Limits {
            time_seconds: time.map_or(ASSUMED_SECONDS, |stated| stated.value),
            memory_mib: memory.map_or(assumed_memory, |stated| stated.value),
            output_mib: problem
                .output_mib
                .map_or_else(|| assumed_output_mib(problem), |it| it.value),
            output_includes_stderr: problem.output_includes_stderr,
        };
        let named_files = problem.named_files.clone();
        let mut rules = Rules {
            problem_name: problem.name.clone(),
            limits,
            limits_origin: String::new(),
            is_time_assumed: time.is_none(),
            checks,
            named_files,
        };

        let mut derivation = String::new();
        if time_limit::is_needed(problem, overrides) {
            rules.limits.time_seconds = time_limit::LONGEST_SECONDS;
            let derived = time_limit::derive(checkout, problem, &rules, jury, ignores_kept)?;
            rules.limits.time_seconds = derived.as_ref().map_or(ASSUMED_SECONDS, |it| it.seconds);
            derivation.extend(derived.map(|derived| format!(" ({})", derived.reason)));
        }

        let Limits { time_seconds, memory_mib, output_mib, .. } = rules.limits;
        let origin =
            |limit, stated: Option<Stated>| Origin { limit, place: stated.map(|it| it.origin) };
        let mut origins = vec![
            origin(format!("a time limit of {time_seconds} s{derivation}"), time),
            origin(format!("a memory limit of {memory_mib} MiB"), memory),
        ];
        if output_mib != USUAL_OUTPUT_MIB {
            origins
                .push(origin(format!("an output limit of {output_mib} MiB"), problem.output_mib));
        }
        rules.limits_origin = describe(origins);
        if overrides.mode == Mode::Debug {
            rules.relax(overrides);
        }
        Ok(rules)
    }

    /// There is none if not all that went into a checker is known.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let limits = format!("{:?}", self.limits);
        Some(Fingerprint::of((limits, self.checks.fingerprint()?, &self.named_files)))
    }

    /// A limit that the caller gave holds as it is.
    fn relax(&mut self, overrides: &Overrides) {
        let relaxed = self.limits.relaxed();
        self.limits = Limits {
            time_seconds: overrides
                .time_limit
                .map_or(relaxed.time_seconds, |Positive(given)| given),
            memory_mib: overrides.memory_limit.map_or(relaxed.memory_mib, |Positive(given)| given),
            ..relaxed
        };
        self.limits_origin += "; relaxed for --debug";
    }
}

/// A contest's system must have allowed more than the format's default if the jury's own answers
/// are longer than that. A dialogue has no answer to go by.
fn assumed_output_mib(problem: &Problem) -> f64 {
    if problem.format != Format::Icpc || problem.check_settings.is_interactive {
        return USUAL_OUTPUT_MIB;
    }
    let answers = problem.own_cases.iter().flat_map(|case| &case.answer);
    let longest = answers.flat_map(|answer| answer.metadata()).map(|about| about.len()).max();
    (2.0 * longest.unwrap_or(0) as f64 / MIB).ceil().max(ICPC_OUTPUT_MIB)
}

/// As in "a time limit of 3 s from .timelimit; assumed a memory limit of 2048 MiB".
fn describe(origins: Vec<Origin>) -> String {
    if let Ok(Some(place)) = origins.iter().map(|origin| origin.place).all_equal_value() {
        if origins.len() == 2 {
            return format!("from {place}");
        }
    }
    let places = origins.iter().map(|origin| origin.place).unique();
    let mut clauses = places.map(|place| {
        let from_there = origins.iter().filter(|origin| origin.place == place);
        let limits = text::listed(&from_there.map(|origin| origin.limit.clone()).collect_vec());
        match place {
            Some(place) => format!("{limits} from {place}"),
            None => format!("assumed {limits}"),
        }
    });
    clauses.join("; ")
}
