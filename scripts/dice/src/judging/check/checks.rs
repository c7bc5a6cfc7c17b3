//! All that judges a problem's outputs, built and ready to run.

use super::comparison::Comparison;
use super::program::CheckerProgram;
use crate::base::inputs::Inputs;
use crate::base::limits::Limits;
use crate::base::{files, terminal, text};
use crate::language::{BuiltSolution, Recipe};
use crate::problem::{CheckSettings, Overrides, Problem, Protocol};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub struct BuiltChecks {
    pub interactor: Option<CheckerProgram>,
    /// The checkers, of which every one must accept.
    pub checkers: Vec<CheckerProgram>,
    /// What decides if there is neither an interactor nor a checker.
    pub comparison: Comparison,
    /// The most runs of a multi-pass problem.
    pub most_passes: Option<usize>,
    /// What decides, and where that was said.
    pub description: String,
    /// Whether the programs' protocol is stated, or has stood the test of a nonsense output.
    pub is_protocol_trusted: AtomicBool,
    states_protocol: bool,
}

impl BuiltChecks {
    pub fn build(problem: &Problem, overrides: &Overrides) -> Result<BuiltChecks> {
        let settings = overrides.check_settings(problem);
        refuse_what_cannot_work(problem, &settings)?;
        warn_of_doubts(problem, &settings);

        let comparison = Comparison::new(&settings, overrides);
        let description = match describe_programs(problem, &settings) {
            Some(programs) => programs,
            None => comparison.describe(problem)?,
        };
        let build = |path: &PathBuf, is_interactor| {
            anyhow::Ok(CheckerProgram {
                program: BuiltSolution::of_file(path, &Recipe::for_checker(problem))?.required()?,
                protocol: settings.protocol,
                is_interactor,
                promised_seconds: settings.checker_seconds,
                limits: checkers_limits(&settings),
            })
        };
        Ok(BuiltChecks {
            interactor: settings.interactor.as_ref().map(|path| build(path, true)).transpose()?,
            checkers: settings.checkers.iter().map(|path| build(path, false)).try_collect()?,
            comparison,
            most_passes: settings.most_passes,
            is_protocol_trusted: settings.states_protocol.into(),
            states_protocol: settings.states_protocol,
            description: format!("{description} ({})", settings.origin),
        })
    }

    /// Whether a case needs an answer that a solution can make. An interactor that decides alone
    /// works from the input, and so does the validator of a multi-pass problem.
    pub fn need_answers(&self) -> bool {
        self.most_passes.is_none() && (self.interactor.is_none() || !self.checkers.is_empty())
    }

    /// All that is known to go into a ruling before any has been made.
    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.add_setting((&self.comparison, self.most_passes, self.states_protocol));
        for checker in self.programs() {
            let limits = format!("{:?}", (checker.promised_seconds, checker.limits));
            inputs.add_setting((checker.protocol, checker.is_interactor, limits));
            inputs.merge(&checker.program.inputs);
        }
        inputs
    }

    /// The interactor and the checkers.
    pub fn programs(&self) -> impl Iterator<Item = &CheckerProgram> {
        self.interactor.iter().chain(&self.checkers)
    }
}

fn refuse_what_cannot_work(problem: &Problem, settings: &CheckSettings) -> Result<()> {
    let name = &problem.name;
    let has_interactor = settings.interactor.is_some();
    let has_checker = !settings.checkers.is_empty();
    let is_icpc = settings.protocol == Protocol::Icpc;
    ensure!(
        !settings.is_interactive || has_interactor,
        "{name} is interactive, so it needs an interactor; give one with --interactor"
    );
    ensure!(
        settings.most_passes.is_none() || is_icpc && (has_interactor || has_checker),
        "{name} is a multi-pass problem, so it needs an ICPC validator; give one with --checker"
    );
    ensure!(
        !(settings.protocol == Protocol::Cms && has_interactor),
        "CMS's managers cannot be run, so {name} can have no interactor under the protocol cms"
    );
    ensure!(
        !(is_icpc && has_interactor && has_checker),
        "under the protocol icpc the interactor alone decides, so {name} can have no checker too"
    );
    Ok(())
}

fn warn_of_doubts(problem: &Problem, settings: &CheckSettings) {
    if settings.lacks_its_validator {
        terminal::warn_about(
            [problem.name.clone()],
            "asks for a validator that is not in the package. Tokens are compared instead, under \
             the package's flags, so a right output may get WA and a wrong one AC; see --checker \
             and --tolerance",
        );
    }
    let in_use = settings.checkers.iter().chain(&settings.interactor).collect_vec();
    let is_in_use = |place: &Path| {
        in_use.iter().any(|program| program.ancestors().any(|it| files::are_same(it, place)))
    };
    let unused = settings.unused_checkers.iter().filter(|place| !is_in_use(place));
    terminal::warn_about(
        unused.map(|place| files::shown(place)),
        "looks like a checker or an interactor, but the problem does not ask for it, so it is not \
         used; --checker or --interactor would use it",
    );
}

fn describe_programs(problem: &Problem, settings: &CheckSettings) -> Option<String> {
    let name = |path: &PathBuf| files::shown(files::below(&problem.folder, path));
    let checkers = text::listed(&settings.checkers.iter().map(name).collect_vec());
    let by_checkers = match settings.checkers.len() {
        0 => None,
        1 => Some(format!("the checker {checkers}")),
        _ => Some(format!("the checkers {checkers}")),
    };
    let by_interactor =
        settings.interactor.as_ref().map(|path| format!("the interactor {}", name(path)));
    let programs = [by_interactor, by_checkers].into_iter().flatten().join(", then ");
    let passes = settings.most_passes.map(|most| format!(", in up to {most} passes"));
    (!programs.is_empty()).then(|| format!("by {programs}{}", passes.unwrap_or_default()))
}

/// A checker's limits. A package promises it at least so much, and more does no harm.
fn checkers_limits(settings: &CheckSettings) -> Limits {
    let generous = Limits::GENEROUS;
    Limits {
        memory_mib: settings.checker_memory_mib.unwrap_or_default().max(generous.memory_mib),
        output_mib: settings.checker_output_mib.unwrap_or_default().max(generous.output_mib),
        ..generous
    }
}
