//! The variables that a program runs with. They are few, so that the caller's shell cannot hide a
//! fault that the judge would find.

use super::program::Program;
use super::recipe::Recipe;
use super::toolchains;
use crate::base::{shell, text};
use crate::problem::Mode;
use crate::settings::{Language, Substitutions};
use itertools::Itertools;
use std::collections::BTreeMap;

/// The caller's variables that say where things are, which every program gets.
const PLACES: [&str; 3] = ["PATH", "HOME", "TMPDIR"];
/// The caller's variables that lead to shared libraries, which a compiler of one's own may need.
const LIBRARY_PATHS: [&str; 2] = ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];
const LONGEST_VALUE_SHOWN: usize = 60;
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Adds the usual variables to those that its toolchain has given `program`.
pub fn complete(
    program: &mut Program,
    language: &Language,
    recipe: &Recipe,
    substitutions: &Substitutions,
) {
    let mut chosen =
        language.variables.iter().map(String::as_str).chain(LIBRARY_PATHS).collect_vec();
    // An executable or a script may start any language's interpreter.
    if language.extensions.is_empty() {
        chosen.extend(toolchains::ALL.iter().flat_map(|toolchain| toolchain.search_paths()));
    }
    for &name in chosen.iter().chain(&PLACES) {
        program.inputs.add_variable(name);
        program.environment.entry(name.into()).or_insert(substitutions.variable(name));
    }
    program.environment.retain(|_, value| value.is_some());

    let in_commands =
        language.compile.iter().chain(&language.run).flat_map(|it| it.variable_names());
    let is_still_set = |name: &&str| substitutions.variable(name) == std::env::var(name).ok();
    let used = in_commands.chain(chosen).unique().filter(is_still_set);
    program.callers_variables = used.flat_map(assignment).collect();

    let fixed = fixed_variables(recipe);
    program.inputs.add_setting(&fixed);
    program.environment.extend(fixed.into_iter().map(|(name, value)| (name, Some(value))));
}

/// The caller's variable `name` as it would be typed, if it is set.
fn assignment(name: &str) -> Option<String> {
    let value = Substitutions::default().variable(name)?;
    Some(format!("{name}={}", shell::word(&text::clip_middle(&value, LONGEST_VALUE_SHOWN))))
}

/// The variables whose values do not come from the caller.
fn fixed_variables(recipe: &Recipe) -> BTreeMap<String, String> {
    let mut variables = vec![("LANG", LOCALE)];
    if recipe.mode == Mode::Debug {
        // An executable may be in any language.
        variables.extend(toolchains::ALL.iter().flat_map(|toolchain| toolchain.debug_variables()));
    }
    let ours = variables.into_iter().map(|(name, value)| (name.into(), value.into()));
    ours.chain(recipe.judges_variables()).collect()
}
