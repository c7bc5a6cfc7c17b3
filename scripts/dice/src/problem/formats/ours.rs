//! This project's own format: bare cases beside a `problem.toml`.

use super::audit::{self, Audit};
use super::{bare, icpc, polygon};
use crate::base::limits::Positive;
use crate::base::{files, keys, terminal};
use crate::problem::cases::{Case, DOWNLOADS};
use crate::problem::online_place::OnlinePlace;
use crate::problem::{
    CheckSettings, ComparisonKind, Format, NamedFiles, Problem, Protocol, Stated,
};
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const FILE_NAME: &str = "problem.toml";

/// A `problem.toml`. `scripts/docs/settings.md` describes the keys.
#[derive(Deserialize, Serialize)]
pub struct ProblemToml {
    pub title: String,
    pub judge: Option<String>,
    pub id: Option<String>,
    /// The problem's page.
    pub url: Option<String>,
    /// The name of its kit, which is in its folder `kit`.
    pub kit: Option<String>,
    /// The file that a solution reads in place of standard input.
    pub input_file: Option<String>,
    /// The file that a solution writes in place of standard output.
    pub output_file: Option<String>,
    pub limits: LimitsTable,
    #[serde(default, skip_serializing_if = "is_default")]
    pub checker: CheckerTable,
}

#[derive(Deserialize, Serialize)]
pub struct LimitsTable {
    pub time_seconds: Positive,
    pub memory_mib: Positive,
    pub output_mib: Option<Positive>,
}

#[derive(Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct CheckerTable {
    /// Whether white space is ignored. If it is not set, the online judge decides.
    pub tokens: Option<bool>,
    /// Whether upper and lower case are the same. If it is not set, the online judge decides.
    pub ignore_case: Option<bool>,
    pub tolerance: Option<Positive>,
    pub program: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub protocol: Option<Protocol>,
    /// Whether the problem is interactive. With no `interactor`, that makes `program` the
    /// interactor.
    #[serde(skip_serializing_if = "is_default")]
    pub interactive: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl ProblemToml {
    /// The settings of a problem that is being added, with the limits that are commonest at
    /// contests.
    pub fn new(title: &str) -> ProblemToml {
        ProblemToml {
            title: title.into(),
            judge: None,
            id: None,
            url: None,
            kit: None,
            input_file: None,
            output_file: None,
            limits: LimitsTable {
                time_seconds: Positive(2.0),
                memory_mib: Positive(256.0),
                output_mib: None,
            },
            checker: CheckerTable::default(),
        }
    }

    pub fn read(file: &Path) -> Result<ProblemToml> {
        let text = files::read_text(file)?;
        let parsed = keys::read_toml(&text, |key| audit::unknown_key(file, key));
        parsed.with_context(|| files::shown(file))
    }
}

pub fn is_at(folder: &Path) -> bool {
    folder.join(FILE_NAME).exists()
}

/// What a problem calls itself.
#[derive(Default, Deserialize)]
pub struct OwnWords {
    pub title: Option<String>,
    pub id: Option<String>,
    pub url: Option<String>,
}

/// These are read even if another key is wrong. The caller then hears of that key, and not that no
/// problem fits.
pub fn own_words(folder: &Path) -> OwnWords {
    let text = files::read_text(&folder.join(FILE_NAME)).unwrap_or_default();
    toml::from_str(&text).unwrap_or_default()
}

/// The checker and the interactor that the `problem.toml` in `folder` names.
pub fn checkers_named_in(folder: &Path) -> Vec<PathBuf> {
    let table =
        ProblemToml::read(&folder.join(FILE_NAME)).map(|toml| toml.checker).unwrap_or_default();
    table.program.iter().chain(&table.interactor).map(|path| folder.join(path)).collect()
}

/// Gives `problem` the settings in `toml`, which came from the file that `origin` names.
pub fn apply(problem: &mut Problem, toml: ProblemToml, origin: &'static str) -> Result<()> {
    let stated = |Positive(value)| Stated { value, origin };

    problem.format = Format::Ours;
    problem.title = toml.title;
    problem.online_place =
        OnlinePlace::new(&problem.settings.online_judges, toml.judge, toml.id, toml.url);
    problem.kit = toml.kit;
    problem.time_seconds = Some(stated(toml.limits.time_seconds));
    problem.memory_mib = Some(stated(toml.limits.memory_mib));
    problem.output_mib = toml.limits.output_mib.map(stated);
    problem.named_files = NamedFiles { input: toml.input_file, output: toml.output_file };
    problem.check_settings = check_settings(&problem.folder, &toml.checker)?;
    problem.online_place.origin = origin;
    Ok(())
}

pub fn read(problem: &mut Problem, audit: &mut Audit) -> Result<()> {
    let file = problem.folder.join(FILE_NAME);
    apply(problem, ProblemToml::read(&file)?, FILE_NAME)?;
    let folder = &problem.folder;

    let mut used = vec![file.clone(), folder.join("kit")];
    let programs = problem.check_settings.checkers.iter().chain(&problem.check_settings.interactor);
    used.extend(programs.map(|program| with_its_helpers(folder, program)));
    if icpc::is_at(folder) || polygon::is_at(folder) {
        terminal::warn(&format!(
            "{} hides the settings of the package that it is in, so the package's own limits, \
             validator or checker are not used. Remove it to use them",
            files::shown(&file)
        ));
        // That one warning stands for all of the package's files.
        used.push(folder.clone());
    }
    problem.own_cases = bare::cases(folder, &used, audit)?;
    mark_trimmed_samples(problem);
    Ok(())
}

/// Marks the samples that came from the browser. `dice new --listen` alone gives a problem its
/// `url`, and `dice download` replaces those samples with exact ones when it brings the judge's own
/// cases.
fn mark_trimmed_samples(problem: &mut Problem) {
    let is_fetched_as =
        |kind: &str, case: &Case| case.name.starts_with(&format!("{DOWNLOADS}/{kind}-"));
    let has_judges_cases = problem.own_cases.iter().any(|case| is_fetched_as("case", case));
    if problem.online_place.url.is_some() && !has_judges_cases {
        let samples = problem.own_cases.iter_mut().filter(|case| is_fetched_as("sample", case));
        samples.for_each(|sample| sample.settings.has_trimmed_answer = true);
    }
}

fn check_settings(folder: &Path, table: &CheckerTable) -> Result<CheckSettings> {
    let mut checker = table.program.as_ref().map(|path| folder.join(path));
    let mut interactor = table.interactor.as_ref().map(|path| folder.join(path));
    if table.interactive && interactor.is_none() {
        interactor = checker.take();
    }
    let protocol = table.protocol.unwrap_or_default();
    ensure!(
        protocol != Protocol::Icpc || checker.is_none() || interactor.is_none(),
        "{}: under the protocol icpc the interactor alone decides, so remove `program`",
        files::shown(&folder.join(FILE_NAME))
    );

    let compares_tokens = table.tolerance.is_some() || table.tokens == Some(true);
    let is_silent = *table == CheckerTable::default();
    let origin = if is_silent { "assumed".into() } else { format!("from {FILE_NAME}") };
    Ok(CheckSettings {
        comparison: if compares_tokens { ComparisonKind::Tokens } else { ComparisonKind::Exact },
        tolerance: table.tolerance.map(|Positive(tolerance)| tolerance),
        states_comparison: table.tolerance.is_some() || table.tokens.is_some(),
        ignores_case: table.ignore_case == Some(true),
        states_case: table.ignore_case.is_some(),
        states_protocol: table.protocol.is_some(),
        checkers: checker.into_iter().collect(),
        is_interactive: table.interactive || interactor.is_some(),
        interactor,
        protocol,
        origin,
        ..CheckSettings::default()
    })
}

/// The whole subfolder of the problem that a program such as `checker/src/main.rs` lies in, or
/// else the program itself.
fn with_its_helpers(folder: &Path, program: &Path) -> PathBuf {
    let outermost = files::below(folder, program).components().next();
    match outermost {
        Some(std::path::Component::Normal(name)) => folder.join(name),
        _ => program.into(),
    }
}
