//! Settles a problem's rules from what it states, the caller's flags and the jury's times.

use super::check::BuiltChecks;
use super::entrant::Entrant;
use super::rules::Rules;
use super::{jury, time_limit};
use crate::base::limits::{Limits, Positive, USUAL_OUTPUT_MIB};
use crate::base::text;
use crate::problem::{Mode, Overrides, Problem, Profile, Stated, Submission};
use crate::settings::online_judge::ONLINE_JUDGE;
use anyhow::Result;
use itertools::Itertools;

/// A limit in words, such as "a time limit of 2 s", and the place that states it, if any does.
struct Origin {
    limit: String,
    place: Option<&'static str>,
}

impl Rules {
    /// The rules of `problem`. This builds the checkers, and the jury's submissions if it has to
    /// derive the time limit from them.
    pub fn of(problem: &Problem, overrides: &Overrides) -> Result<Rules> {
        let checks = BuiltChecks::build(problem, overrides)?;
        let timed = match time_limit::is_needed(problem, overrides) {
            true => jury::build(problem, Submission::sets_time_limit)?,
            false => Vec::new(),
        };
        Rules::from_built(problem, overrides, checks, &timed, false)
    }

    /// The rules of `problem`, whose programs are built. `jury` holds at least the submissions that
    /// set the time limit. If `ignores_kept`, they are timed again even though nothing has changed.
    pub fn from_built(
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
        let assumed = problem.assumed;
        let limits = Limits {
            time_seconds: time.map_or(assumed.time_seconds, |stated| stated.value),
            memory_mib: memory.map_or(assumed.memory_mib, |stated| stated.value),
            output_mib: problem.output_mib.map_or(assumed.output_mib, |stated| stated.value),
            output_includes_stderr: problem.output_includes_stderr,
        };
        let named_files = problem.named_files.clone();
        let mut rules = Rules {
            problem_name: problem.name.clone(),
            limits,
            limits_by_language: Default::default(),
            limits_origin: String::new(),
            is_time_assumed: time.is_none(),
            profile: problem.profile.as_ref().map(describe_profile),
            checks,
            named_files,
        };

        let mut derivation = String::new();
        if time_limit::is_needed(problem, overrides) {
            rules.limits.time_seconds = time_limit::LONGEST_SECONDS;
            let derived = time_limit::derive(problem, &rules, jury, ignores_kept)?;
            rules.limits.time_seconds =
                derived.as_ref().map_or(assumed.time_seconds, |it| it.seconds);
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
        for (language, own) in &problem.limits_by_language {
            let time_seconds = overrides.time_limit.map_or(own.time_seconds, |given| given.0);
            let memory_mib = overrides.memory_limit.map_or(own.memory_mib, |given| given.0);
            rules.limits_origin +=
                &format!("; {language} has {time_seconds} s and {memory_mib} MiB");
            let limits = Limits { time_seconds, memory_mib, ..rules.limits };
            rules.limits_by_language.insert(language.clone(), limits);
        }
        if overrides.mode == Mode::Debug {
            for limits in rules.limits_by_language.values_mut().chain([&mut rules.limits]) {
                *limits = relaxed(*limits, overrides);
            }
            rules.limits_origin += "; relaxed for --debug";
        }
        Ok(rules)
    }
}

/// The `limits` for `--debug`. One that the caller gave holds as it is.
fn relaxed(limits: Limits, overrides: &Overrides) -> Limits {
    let relaxed = limits.relaxed();
    Limits {
        time_seconds: overrides.time_limit.map_or(relaxed.time_seconds, |given| given.0),
        memory_mib: overrides.memory_limit.map_or(relaxed.memory_mib, |given| given.0),
        ..relaxed
    }
}

/// The judge and what chose it. Many templates read a file unless `ONLINE_JUDGE` is defined, and
/// their authors need to know why they fail.
fn describe_profile(Profile { judge, origin }: &Profile) -> String {
    let chosen = format!("{} ({origin})", judge.title);
    match judge.leaves_usual_define_out() {
        true => format!("{chosen}, which does not define {ONLINE_JUDGE}"),
        false => chosen,
    }
}

/// The limits with their places, as in "a time limit of 3 s from .timelimit; assumed a memory
/// limit of 2048 MiB".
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
