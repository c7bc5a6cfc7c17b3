//! Building and running a file as an online judge would, with nothing of the caller's around it.
//!
//! A copy in an empty folder loses what lies beside the original. This module also takes away the
//! caller's variables, and the flags that the caller has in a variable or has added to a
//! language's table. A file that is reached by its whole path shows among a program's helpers.

use super::toolchains;
use crate::settings::online_judge::ONLINE_JUDGE;
use crate::settings::{Language, Substitutions};
use anyhow::Result;

/// The flags that tell a compiler where else to look for code.
const SEARCH_FLAGS: &[&str] = &["-I", "-L", "-isystem", "-iquote", "-idirafter"];
/// The flags that add macros or code to every source.
const CODE_FLAGS: &[&str] = &["-D", "-U", "-include", "-imacros", "--extern"];
/// The flags that choose a standard, as a judge's form does.
const STANDARD_FLAGS: &[&str] = &["-std=", "--std"];
/// The flags that say where the compiler's own library is.
const SYSTEM_FLAGS: &[&str] = &["-stdlib", "-isysroot", "--sysroot"];

/// The variables that tools need in order to start on this machine.
const NEEDED_VARIABLES: &[&str] =
    &["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "COMPILER_PATH", "RUSTUP_TOOLCHAIN"];
/// The endings of further such variables, as in `JAVA_HOME`, `SDKROOT` and `PYENV_VERSION`.
const NEEDED_ENDINGS: &[&str] = &["HOME", "ROOT", "DIR", "_VERSION"];

/// What stays of the caller's settings, besides the choice of the tools.
#[derive(Clone, Copy)]
pub struct Spared {
    /// They stay while the team's headers are still to be found.
    pub search_paths: bool,
    /// It stays unless the judge's profile lists the standards.
    pub standard: bool,
}

impl Spared {
    /// `language` less the flags that a team has added to its commands.
    pub fn of_table(self, language: &Language) -> Language {
        let mut language = language.clone();
        if !toolchains::of(&language).has_flags_like_c() {
            return language;
        }
        let is_kept = |flag: &[String]| {
            let is_the_judges = flag[0].starts_with(&format!("-D{ONLINE_JUDGE}"));
            let has_a_placeholder = flag.iter().any(|word| word.contains('{'));
            self.spares(flag).unwrap_or(true) || is_the_judges || has_a_placeholder
        };
        let Language { compile, preprocess, precompile, run, release, .. } = &mut language;
        let commands = [compile, preprocess, precompile, run].into_iter().flatten();
        for command in commands.chain([release]) {
            command.0 = keep_flags(&command.0, is_kept);
        }
        language
    }

    /// Takes the caller's variables away, and the flags out of those that the commands name.
    pub fn of_variables(self, language: &Language, all: &mut Substitutions) -> Result<()> {
        if !self.search_paths {
            unset_needless_variables(language, all);
        }
        let Some(command) = &language.compile else { return Ok(()) };
        for (position, name) in command.variable_names().enumerate() {
            // A variable that starts the command names the tool, which may take words of its own,
            // as in `CXX="xcrun -sdk macosx clang++"`. There only the known additions go.
            let names_the_tool = position == 0 && command.0[0].starts_with('$');
            let words = all.variable(name).and_then(|it| shlex::split(&it)).unwrap_or_default();
            let kept = keep_flags(&words, |flag| self.spares(flag).unwrap_or(names_the_tool));
            if kept.len() < words.len() {
                let value = shlex::try_join(kept.iter().map(String::as_str))?;
                all.changed_variables.insert(name.into(), Some(value));
            }
        }
        Ok(())
    }

    /// Whether `flag` stays, if it is of a kind that is known.
    fn spares(self, flag: &[String]) -> Option<bool> {
        let kinds = [
            (SEARCH_FLAGS, self.search_paths),
            (CODE_FLAGS, false),
            (STANDARD_FLAGS, self.standard),
            (SYSTEM_FLAGS, true),
        ];
        let has_it = |starts: &[&str]| starts.iter().any(|start| flag[0].starts_with(start));
        kinds.into_iter().find(|(starts, _)| has_it(starts)).map(|(_, stays)| stays)
    }
}

fn unset_needless_variables(language: &Language, substitutions: &mut Substitutions) {
    let is_needed = |name: &str| {
        let commands = language.compile.iter().chain(&language.run);
        NEEDED_VARIABLES.contains(&name)
            || NEEDED_ENDINGS.iter().any(|ending| name.ends_with(ending))
            || commands.flat_map(|command| command.variable_names()).any(|named| named == name)
    };
    let names = std::env::vars_os().flat_map(|(name, _)| name.into_string());
    for name in names.filter(|name| !is_needed(name)) {
        substitutions.changed_variables.entry(name).or_insert(None);
    }
}

/// The words of the flags that are kept. A value that is a word of its own belongs to its flag.
fn keep_flags(mut words: &[String], is_kept: impl Fn(&[String]) -> bool) -> Vec<String> {
    let known = [SEARCH_FLAGS, CODE_FLAGS, STANDARD_FLAGS, SYSTEM_FLAGS].concat();
    let mut kept = Vec::new();
    while let Some(word) = words.first() {
        let needs_a_value = known.contains(&word.as_str());
        let (flag, rest) = words.split_at(words.len().min(1 + usize::from(needs_a_value)));
        if is_kept(flag) {
            kept.extend_from_slice(flag);
        }
        words = rest;
    }
    kept
}
