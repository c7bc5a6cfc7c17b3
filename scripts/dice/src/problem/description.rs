//! All that a problem says about how it is judged, whatever its format.

use super::cases::{Case, CaseSettings};
use super::constants::Constants;
use super::online_place::OnlinePlace;
use super::submission::Submission;
use crate::base::files;
use crate::base::limits::USUAL_OUTPUT_MIB;
use crate::base::project;
use crate::settings::online_judge::OnlineJudge;
use crate::settings::Settings;
use anyhow::{bail, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Default)]
pub struct Problem {
    /// Its folder's name.
    pub name: String,
    /// What the caller typed to name it.
    pub argument: String,
    pub folder: PathBuf,
    /// The settings that it is judged under.
    pub settings: Arc<Settings>,
    /// The source that stands for it, if its cases are those that an editor saved for that.
    pub edited_source: Option<PathBuf>,
    pub format: Format,
    pub title: String,
    pub online_place: OnlinePlace,
    /// The judge whose way of building, running and comparing it is judged by, if any is known.
    pub profile: Option<Profile>,
    /// The name of its kit's binary.
    pub kit: Option<String>,

    pub time_seconds: Option<Stated>,
    pub memory_mib: Option<Stated>,
    pub output_mib: Option<Stated>,
    pub output_includes_stderr: bool,
    /// The limits that take the place of those for a solution in some languages, by their names.
    pub limits_by_language: BTreeMap<String, OwnLimits>,
    /// The limits that hold where the problem states none.
    pub assumed: AssumedLimits,
    /// How a time limit follows from the jury's times, in a format that may state none.
    pub time_margin: Option<TimeMargin>,

    pub named_files: NamedFiles,
    pub check_settings: CheckSettings,
    pub source_rules: SourceRules,
    /// The jury's solutions.
    pub submissions: Vec<Submission>,

    /// The cases that are in its own folder.
    pub own_cases: Vec<Case>,
    /// Why those cannot be used, although the rest of the problem can.
    pub fault_in_own_cases: Option<String>,
    /// The settings for a case from anywhere else, such as one that a generator makes.
    pub other_cases_settings: CaseSettings,
    /// The folder of `--cases`, which has a folder of cases for each problem.
    pub cases_root: Option<PathBuf>,
    /// The folder beside the solution that has further cases for a package.
    pub folder_of_more_cases: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    /// A folder with a `problem.toml`.
    Ours,
    Icpc,
    Polygon,
    /// Nothing but inputs and answers.
    #[default]
    Bare,
}

/// An online judge, and what chose it.
pub struct Profile {
    pub judge: OnlineJudge,
    /// What chose it, as in "from problem.toml".
    pub origin: String,
}

/// A limit, and the file that states it.
#[derive(Clone, Copy)]
pub struct Stated {
    pub value: f64,
    pub origin: &'static str,
}

/// The limits of one language.
#[derive(Clone, Copy, PartialEq)]
pub struct OwnLimits {
    pub time_seconds: f64,
    pub memory_mib: f64,
}

/// What a problem's format, or else this project, takes for a limit that is not stated.
#[derive(Clone, Copy)]
pub struct AssumedLimits {
    pub time_seconds: f64,
    pub memory_mib: f64,
    pub output_mib: f64,
}

impl Default for AssumedLimits {
    fn default() -> AssumedLimits {
        AssumedLimits { time_seconds: 2.0, memory_mib: 1024.0, output_mib: USUAL_OUTPUT_MIB }
    }
}

#[derive(Clone, Copy)]
pub struct TimeMargin {
    /// The least ratio of the limit to the time of the slowest submission that counts.
    pub multiplier: f64,
    /// The step that the limit is rounded up to.
    pub resolution_seconds: f64,
}

/// The files in its working folder that a solution uses in place of the standard streams.
#[derive(Clone, Default, Hash)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// How an output is found right or wrong.
#[derive(Clone, Default)]
pub struct CheckSettings {
    /// What decides if there is neither a checker nor an interactor.
    pub comparison: ComparisonKind,
    /// The absolute or relative error that the comparison allows in a number.
    pub tolerance: Option<f64>,
    /// Whether the comparison takes upper and lower case for the same, whatever a case's rules say.
    pub ignores_case: bool,
    /// The programs that check an output. Every one must accept.
    pub checkers: Vec<PathBuf>,
    pub is_interactive: bool,
    pub interactor: Option<PathBuf>,
    pub protocol: Protocol,
    /// Whether anything says that this is the protocol. Otherwise it is put to a test before use.
    pub states_protocol: bool,
    /// Whether the problem itself says how white space counts, so that no judge's profile does.
    pub states_comparison: bool,
    /// Whether the problem itself says how the case of letters counts.
    pub states_case: bool,
    /// The most runs of a multi-pass problem, whose checker may ask for another run on a new input.
    pub most_passes: Option<usize>,
    /// What a checker or an interactor is promised, if the format promises anything.
    pub checker_seconds: Option<f64>,
    pub checker_memory_mib: Option<f64>,
    pub checker_output_mib: Option<f64>,
    /// Where the checkers' headers are, besides next to their sources.
    pub header_folders: Vec<PathBuf>,
    /// Where all this was said, as in "from problem.toml".
    pub origin: String,
    /// Whether the package asks for a validator, and was published without it.
    pub lacks_its_validator: bool,
    /// Programs in the problem's folder that look like checkers, and that it does not ask for.
    pub unused_checkers: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum ComparisonKind {
    /// The texts are compared. The right tokens with the wrong white space are PE.
    #[default]
    Exact,
    /// Tokens are compared, under each case's own rules.
    Tokens,
}

/// How a checker is called, and what its exit status means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Testlib,
    Icpc,
    Tcframe,
    Cms,
}

impl Protocol {
    /// What `--protocol` and `problem.toml` call it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What a package asks of a solution's source, and adds to it.
#[derive(Clone, Default)]
pub struct SourceRules {
    /// The folders whose files are copied over a solution, by a language's code or `default`.
    pub included: BTreeMap<String, PathBuf>,
    pub constants: Constants,
    pub compile_seconds: Option<f64>,
    pub size_limit_kib: Option<f64>,
    /// The codes of the only languages that are allowed, if not all are.
    pub allowed_languages: Vec<String>,
}

impl Problem {
    /// Whether it comes from a contest's jury, in a format of theirs.
    pub fn is_package(&self) -> bool {
        matches!(self.format, Format::Icpc | Format::Polygon)
    }

    /// The main file of the workspace's solution to it.
    pub fn own_solution(&self) -> Result<Option<PathBuf>> {
        // Somebody's folder may by chance have the name of any binary, such as `dice`.
        match project::testcases()
            .is_some_and(|it| it.join(&self.name).join("problem.toml").exists())
        {
            true => project::program(&self.name),
            false => Ok(None),
        }
    }

    /// Fails if the workspace has no solution to it, which a call that gives no FILE needs.
    pub fn ensure_own_solution(&self) -> Result<()> {
        if self.own_solution()?.is_none() {
            bail!("no solution to {} is given; name its file after the problem", self.name);
        }
        Ok(())
    }

    /// The folder that the cases' names are relative to.
    pub fn cases_folder(&self) -> PathBuf {
        match &self.cases_root {
            Some(root) => root.join(&self.name),
            None if self.format == Format::Icpc => self.folder.join("data"),
            None => self.folder.clone(),
        }
    }

    /// Gives a case that was not found through this problem the settings that the problem has for
    /// it. One of its own cases is recognised however its path is spelt.
    pub fn adopt(&self, case: Case) -> Case {
        // Groups often share an input through a link, so the link's own place has to match.
        let is_the_same = |own: &&Case| {
            own.input.file_name() == case.input.file_name()
                && files::are_same(&own.folder(), &case.folder())
        };
        match self.own_cases.iter().find(is_the_same) {
            Some(own) => {
                Case { answer: own.answer.clone(), settings: own.settings.clone(), ..case }
            }
            None => Case { settings: self.other_cases_settings.clone(), ..case },
        }
    }
}
