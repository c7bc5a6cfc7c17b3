//! All that decides how a program is built, besides its source and the table of languages.

use super::toolchains;
use crate::base::files;
use crate::problem::{Mode, Problem, SourceRules, Submission};
use crate::settings::online_judge::{LanguageProfile, OnlineJudge, ONLINE_JUDGE};
use crate::settings::{Language, Settings};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How to build one program. The default suits a helper of the caller's own, such as a generator.
#[derive(Clone, Default)]
pub struct Recipe {
    pub mode: Mode,
    /// Whether the programmer runs it by hand, so that it gets the team's `local_flags`.
    pub is_run_by_hand: bool,
    /// Whether nothing tells it that it is on a judge, as `ONLINE_JUDGE` does.
    pub hides_judge: bool,
    /// The settings that hold in place of those near the source, as they must for a copy.
    pub settings: Option<Arc<Settings>>,
    /// The judge that it is written for, if that is known.
    pub online_judge: Option<OnlineJudge>,
    pub rust: RustOptions,
    pub source_rules: SourceRules,
    /// Whether it is the jury's. A package's constants are replaced in such a program alone.
    pub is_the_jurys: bool,
    /// Whether it is a solution to a contest's package.
    pub is_for_a_package: bool,
    /// Folders that are searched for a header after all others.
    pub header_folders: Vec<PathBuf>,
    /// The code of its language, if that is not to be told from its files.
    pub language: Option<String>,
    /// The file or the class that it starts from, if that is not to be told from its files.
    pub entry_point: Option<String>,
    /// Whether to build and run it as an online judge would: as a lone copy in an empty folder,
    /// without the caller's flags, variables and paths for headers and modules.
    pub is_alone: bool,
}

impl Recipe {
    /// The recipe for anyone's solution to `problem`.
    pub fn for_solution(problem: &Problem, mode: Mode) -> Recipe {
        Recipe {
            mode,
            online_judge: problem.profile.as_ref().map(|profile| profile.judge.clone()),
            source_rules: problem.source_rules.clone(),
            is_for_a_package: problem.is_package(),
            ..Recipe::default()
        }
    }

    /// The recipe for the solution at `path`, which may be one of the jury's. The workspace's own
    /// has no path.
    pub fn for_file(problem: &Problem, path: Option<&Path>, mode: Mode) -> Recipe {
        let is_at_path =
            |it: &&Submission| path.is_some_and(|path| files::are_same(&it.path, path));
        match problem.submissions.iter().find(is_at_path) {
            Some(submission) => Recipe { mode, ..Recipe::for_submission(problem, submission) },
            None => Recipe::for_solution(problem, mode),
        }
    }

    pub fn for_submission(problem: &Problem, submission: &Submission) -> Recipe {
        Recipe {
            is_the_jurys: true,
            language: submission.language.clone(),
            entry_point: submission.entry_point.clone(),
            ..Recipe::for_solution(problem, Mode::Release)
        }
    }

    /// The recipe for a checker or an interactor of `problem`.
    pub fn for_checker(problem: &Problem) -> Recipe {
        let constants = problem.source_rules.constants.clone();
        Recipe {
            source_rules: SourceRules { constants, ..SourceRules::default() },
            is_the_jurys: true,
            header_folders: problem.check_settings.header_folders.clone(),
            ..Recipe::default()
        }
    }

    /// The judge that it will be sent to. Nobody is going to submit the jury's programs.
    pub(super) fn recipient(&self) -> Option<&OnlineJudge> {
        self.online_judge.as_ref().filter(|_| !self.is_the_jurys)
    }

    /// What a message calls `source`. The path of a lone copy would mean nothing to the caller.
    pub(super) fn subject(&self, source: &Path) -> String {
        match self.is_alone {
            true => "the bundle".into(),
            false => files::shown(source),
        }
    }

    /// The variables that its judge sets for the compiler and for the program.
    pub(super) fn judges_variables(&self) -> BTreeMap<String, String> {
        match self.online_judge.as_ref().and_then(|judge| judge.variables.clone()) {
            _ if self.hides_judge => BTreeMap::new(),
            Some(stated) => stated,
            None => [(ONLINE_JUDGE.into(), "true".into())].into(),
        }
    }

    /// How its judge builds and runs `language`, as far as that is known.
    pub fn profile_for(&self, language: &Language) -> LanguageProfile {
        let code = toolchains::code_of(language);
        let stated = self.online_judge.as_ref().and_then(|judge| judge.languages.get(&code));
        let profile = stated.cloned().unwrap_or_default();
        match self.hides_judge {
            true => LanguageProfile { defines: Some(Vec::new()), ..profile },
            false => profile,
        }
    }

    /// The settings that the source at `path` is built under.
    pub fn settings_for(&self, path: &Path) -> Result<Arc<Settings>> {
        self.settings.clone().map_or_else(|| Settings::near(path), Ok)
    }

    /// Whether it is the programmer's own build, and none for a plain verdict.
    pub(super) fn is_local(&self) -> bool {
        self.is_run_by_hand || self.mode == Mode::Debug
    }

    /// The folder whose files the package copies over a solution in the language with this `code`.
    pub(super) fn included_folder(&self, code: &str) -> Option<&PathBuf> {
        let included = &self.source_rules.included;
        included.get(code).or(included.get("default"))
    }
}

/// What a caller can ask of a Rust build, besides what every recipe says.
#[derive(Clone, Default)]
pub struct RustOptions {
    /// The only editions to try. If there are none, all are tried, the likeliest first.
    pub editions: Vec<String>,
    /// The folder of another `rustc` and `cargo` than the usual ones.
    pub compiler_folder: Option<PathBuf>,
    /// Whether it is a kit, which may also use kit-core and fastrand.
    pub is_a_kit: bool,
}
