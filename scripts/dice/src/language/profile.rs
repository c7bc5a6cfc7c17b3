//! A language's commands as an online judge's profile changes them.

use super::recipe::Recipe;
use crate::problem::Mode;
use crate::settings::online_judge::{LanguageProfile, ONLINE_JUDGE};
use crate::settings::{CommandLine, Language, Standard};

/// The table of `language`, with the defines, the flags and the standards of the recipe's judge.
pub fn applied_to(language: &Language, profile: &LanguageProfile, recipe: &Recipe) -> Language {
    let mut language = language.clone();
    let flags = if recipe.mode == Mode::Release { &profile.flags[..] } else { &[] };
    let commands = [
        &mut language.compile,
        &mut language.preprocess,
        &mut language.precompile,
        &mut language.run,
    ];
    for command in commands.into_iter().flatten() {
        put_in(command, profile.defines.as_deref(), flags);
    }
    // The jury's programs may be from any year, and nobody is going to submit them.
    let is_offered = |standard: &Standard| profile.standards.contains(&standard.name);
    if !recipe.is_the_jurys && language.standards.iter().any(is_offered) {
        language.standards.retain(is_offered);
    }
    language
}

/// Puts the judge's words where `command` defines `ONLINE_JUDGE`, or else after its `{mode}`.
fn put_in(command: &mut CommandLine, defines: Option<&[String]>, flags: &[String]) {
    let words = &mut command.0;
    let is_usual_define =
        |word: &String| word.split('=').next() == Some(&format!("-D{ONLINE_JUDGE}"));
    let usual_define = words.iter().position(is_usual_define);
    let after_mode = || Some(words.iter().position(|word| word == "{mode}")? + 1);
    let Some(place) = usual_define.or_else(after_mode) else { return };
    let replaced = usize::from(usual_define.is_some() && defines.is_some());
    let defines = defines.into_iter().flatten().map(|define| format!("-D{define}"));
    words.splice(place..place + replaced, defines.chain(flags.iter().cloned()));
}
