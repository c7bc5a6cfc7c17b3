//! How each language is built and run.

use super::command_line::CommandLine;
use crate::base::files;

use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Languages(Vec<Language>);

/// The table of one language. `scripts/docs/settings.md` describes the keys.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Language {
    /// The name of its table.
    #[serde(skip)]
    pub name: String,
    pub extensions: Vec<String>,
    pub scripts: Vec<String>,
    pub compile: Option<CommandLine>,
    pub run: Option<CommandLine>,
    pub release: CommandLine,
    pub debug: CommandLine,
    pub standards: Vec<Standard>,
    pub newest_first: bool,
    pub preprocess: Option<CommandLine>,
    pub precompile: Option<CommandLine>,
    pub variables: Vec<String>,
    pub reads_only_sources: bool,
    pub prints_interpreter: bool,
    pub crash: Option<String>,
    pub aoj: Option<String>,
    /// The folders of a team's own headers or modules.
    pub include: Vec<PathBuf>,
    /// The flags of the programmer's own build, which never go into a plain verdict.
    pub local_flags: Vec<String>,
    /// The file that a new solution starts as a copy of.
    pub template: Option<PathBuf>,
    /// The further crates that a Rust file may use, as a `Cargo.toml` would have them.
    pub dependencies: toml::Table,
}

/// A version of a language, such as C++17 or Rust's edition 2021.
#[derive(Clone, Default, Hash, Deserialize)]
pub struct Standard {
    pub name: String,
    pub flag: String,
}

impl Languages {
    pub(super) fn of_tables(by_name: BTreeMap<String, Language>) -> Languages {
        let named = by_name.into_iter().map(|(name, language)| Language { name, ..language });
        Languages(named.collect())
    }

    pub fn of(&self, file: &Path) -> Option<&Language> {
        self.0.iter().find(|language| language.has(file))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.iter()
    }

    /// The language of a file that marks its folder as a program which builds and runs itself.
    pub fn of_script(&self, file: &Path) -> Option<&Language> {
        self.0.iter().find(|language| language.scripts.contains(&files::name(file)))
    }

    /// All known extensions as a list, as in ".c, .cpp".
    pub fn extensions(&self) -> String {
        format!(".{}", self.0.iter().flat_map(|language| &language.extensions).join(", ."))
    }
}

impl Language {
    /// Whether `file` is a source in this language.
    pub fn has(&self, file: &Path) -> bool {
        self.extensions.iter().any(|extension| extension == files::extension(file))
    }

    /// Whether every run reads the source again.
    pub fn is_interpreted(&self) -> bool {
        ["{source}", "{sources}", "{folder}"].iter().any(|name| self.run_mentions(name))
    }

    pub fn run_mentions(&self, placeholder: &str) -> bool {
        self.run.as_ref().is_some_and(|command| command.mentions(placeholder))
    }

    pub fn compile_mentions(&self, placeholder: &str) -> bool {
        self.compile.as_ref().is_some_and(|command| command.mentions(placeholder))
    }
}

impl Standard {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.flag.split_whitespace()
    }
}
