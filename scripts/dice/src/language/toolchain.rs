//! What the judge asks of a language. Each language answers in a file of `toolchains/`.

use super::compilation::Compilation;
use super::errors::CompileError;
use super::program::Program;
use super::recipe::Recipe;
use crate::settings::{Language, Substitutions};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// A toolchain builds a source, and has the compiler or the interpreter tell which files that uses.
/// The other methods say what else is particular to the language. Most need few of them.
pub trait Toolchain: Sync {
    /// Whether this toolchain is the one for a table of `languages.toml`.
    fn serves(&self, language: &Language) -> bool;

    /// Builds the source. If the source is to blame for a failure, the error is a [`CompileError`].
    fn build(&self, compilation: &mut Compilation) -> Result<Program>;

    /// The preprocessor's account of the source, if the language has headers that can be inlined.
    fn list_includes(&self, _: &Compilation) -> Result<Option<Listing>> {
        Ok(None)
    }

    /// The name that a file with this `text` must have, if the language demands one.
    fn demanded_name(&self, _text: &str) -> Option<String> {
        None
    }

    /// Whether the compiler is given all the files of a program, and not only the main one.
    fn compiles_files_together(&self, language: &Language) -> bool {
        language.compile_mentions("{sources}")
    }

    /// Sets the variables that the language's commands get in place of the caller's.
    fn change_variables(&self, _: &Language, _: &Recipe, _: &mut Substitutions) {}

    /// The variables that tell its tools where else to look for code.
    fn search_paths(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a flag such as `-D` or `-I` in its commands means what it does to a C compiler.
    fn has_flags_like_c(&self) -> bool {
        false
    }

    /// The variables that make its programs say more under `--debug`.
    fn debug_variables(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The name of the older language that a jury's `file` says it is in, if it says so.
    fn older_dialect(&self, _file: &Path) -> Option<&'static str> {
        None
    }

    /// What the language's runtime said of a crash, if `stderr` has its kind of report.
    fn read_crash(&self, _stderr: &str, _file_names: &[String]) -> Option<Crash> {
        None
    }

    /// What a new solution starts as, if the team has no template. Most start empty.
    fn template(&self) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }

    /// AOJ's name for the language, with `{standard}` still to be filled in.
    fn name_on_aoj(&self, language: &Language) -> Option<String> {
        language.aoj.clone()
    }
}

/// What a preprocessor made of a source, and where it looked for headers.
pub struct Listing {
    /// The name of the standard that it worked under.
    pub standard: String,
    /// Its output, with line markers and with each `#include` that it followed.
    pub text: Vec<u8>,
    /// The folders that are searched only for a name in quotes, in order.
    pub quote_folders: Vec<PathBuf>,
    /// The folders that are then searched for any name, in order.
    pub folders: Vec<PathBuf>,
}

/// Why and where a program crashed.
#[derive(Default)]
pub struct Crash {
    /// The exception with its message, or what a panic or a failed assertion said.
    pub cause: Option<String>,
    /// The innermost `FILE:LINE` that is in one of the program's own files.
    pub place: Option<String>,
    /// Whether the runtime gave up because it was not allowed more memory.
    pub is_out_of_memory: bool,
}

impl Crash {
    /// A crash whose cause is the first line of `text`.
    pub fn caused_by(text: &str) -> Crash {
        Crash { cause: text.lines().next().map(String::from), ..Crash::default() }
    }

    /// The `FILE:LINE` in `line` that is in one of the files with these names.
    pub fn place_in(line: &str, file_names: &[String]) -> Option<String> {
        file_names.iter().find_map(|file_name| {
            let (before, after) = line.split_once(&format!("{file_name}:"))?;
            let number = after.split(|c: char| !c.is_ascii_digit()).next()?;
            let is_whole_name = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
            (is_whole_name && !number.is_empty()).then(|| format!("{file_name}:{number}"))
        })
    }
}

/// What was built, or `None` if the source does not compile. Any other error stays one.
pub fn compiles<Built>(built: Result<Built>) -> Result<Option<Built>> {
    match built {
        Err(error) if error.is::<CompileError>() => Ok(None),
        other => other.map(Some),
    }
}
