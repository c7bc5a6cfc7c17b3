//! The flags of every command that judges, which take the place of what a problem says.

use super::description::{CheckSettings, ComparisonKind, Problem, Protocol};
use crate::base::limits::Positive;
use crate::base::shell;
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Limits and checkers")]
#[command(group = clap::ArgGroup::new("checking_programs").multiple(true))]
pub struct Overrides {
    /// Build, run and compare as this judge does
    #[arg(long, value_name = "NAME")]
    pub judge: Option<String>,
    /// Use this time limit instead of the problem's
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<Positive>,
    /// Use this memory limit instead of the problem's
    #[arg(long, value_name = "MIB")]
    pub memory_limit: Option<Positive>,
    /// Compare the output token by token, and ignore white space
    #[arg(long)]
    pub tokens: bool,
    /// Take upper and lower case for the same in the output
    #[arg(long)]
    pub ignore_case: bool,
    /// Accept a number that is within this absolute or relative error; implies --tokens
    #[arg(long, value_name = "E")]
    pub tolerance: Option<Positive>,
    /// Let this program, in any language, check the output
    #[arg(long, value_name = "FILE", group = "checking_programs")]
    pub checker: Option<PathBuf>,
    /// Let this program talk with the solution; --checker then judges the file that it writes
    #[arg(long, value_name = "FILE", group = "checking_programs", conflicts_with = "interactive")]
    pub interactor: Option<PathBuf>,
    /// How the checker or the interactor is called [default: testlib]
    #[arg(long, value_enum, requires = "checking_programs")]
    pub protocol: Option<Protocol>,
    /// The program of --checker is an interactor
    #[arg(long, requires = "checker")]
    pub interactive: bool,
    /// How solutions are built. Only `dice test` has a flag for it.
    #[arg(skip)]
    pub mode: Mode,
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Mode {
    /// Build as a judge does.
    #[default]
    Release,
    /// Build with every check that the language has, and relax the limits.
    Debug,
}

impl Overrides {
    /// Whether the caller has asked for a comparison that ignores white space.
    pub fn ask_for_tokens(&self) -> bool {
        self.tokens || self.tolerance.is_some()
    }

    /// How `problem` is checked, with these flags in the place of what it says.
    pub fn check_settings(&self, problem: &Problem) -> CheckSettings {
        let own = &problem.check_settings;
        let mut settings = own.clone();
        let names_a_program = self.checker.is_some() || self.interactor.is_some();
        if self.ask_for_tokens() || names_a_program {
            settings.origin = "from the command line".into();
            settings.lacks_its_validator = false;
        }
        if self.ask_for_tokens() && own.comparison == ComparisonKind::Exact {
            settings.comparison = ComparisonKind::Tokens;
        }
        if self.ignore_case && own.checkers.is_empty() && !own.is_interactive {
            settings.ignores_case = true;
            settings.origin = "from the command line".into();
        }
        if let Some(Positive(tolerance)) = self.tolerance {
            settings.tolerance = Some(tolerance);
        }

        // A problem whose only program is an interactor takes `--checker` for another one.
        let has_only_an_interactor = own.is_interactive && own.checkers.is_empty();
        let checker_interacts =
            self.interactive || has_only_an_interactor && self.interactor.is_none();
        if self.ask_for_tokens() || self.checker.is_some() {
            settings.checkers =
                self.checker.iter().filter(|_| !checker_interacts).cloned().collect();
        }
        let given_as_checker = self.checker.as_ref().filter(|_| checker_interacts);
        if let Some(interactor) = self.interactor.as_ref().or(given_as_checker) {
            settings.interactor = Some(interactor.clone());
            settings.is_interactive = true;
        }

        // A team's own checker for a package is written for testlib far more often than for ICPC.
        let needs_own_protocol = own.is_interactive || own.most_passes.is_some();
        if names_a_program && problem.is_package() && !needs_own_protocol {
            settings.protocol = Protocol::Testlib;
            settings.states_protocol = false;
            settings.checkers.retain(|checker| Some(checker) == self.checker.as_ref());
        }
        settings.protocol = self.protocol.unwrap_or(settings.protocol);
        settings.states_protocol |= self.protocol.is_some();
        settings
    }

    /// The flags as the caller would type them again.
    pub fn flags(&self) -> Vec<String> {
        let switch = |flag: &str, is_on: bool| is_on.then(|| flag.into());
        let number = |flag, value: Option<Positive>| Some(format!("{flag} {}", value?.0));
        let file =
            |flag, path: &Option<PathBuf>| Some(format!("{flag} {}", shell::path(path.as_ref()?)));
        let flags = [
            switch("--debug", self.mode == Mode::Debug),
            self.judge.as_ref().map(|name| format!("--judge {}", shell::word(name))),
            number("--time-limit", self.time_limit),
            number("--memory-limit", self.memory_limit),
            switch("--tokens", self.tokens),
            switch("--ignore-case", self.ignore_case),
            number("--tolerance", self.tolerance),
            file("--checker", &self.checker),
            file("--interactor", &self.interactor),
            self.protocol.map(|protocol| format!("--protocol {}", protocol.name())),
            switch("--interactive", self.interactive),
        ];
        flags.into_iter().flatten().collect()
    }
}
