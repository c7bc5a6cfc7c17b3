//! A language's commands as an online judge's profile changes them.

use super::compilation::Compilation;
use super::recipe::Recipe;
use super::toolchains::{self, rust::editions};
use crate::base::terminal;
use crate::settings::online_judge::{LanguageProfile, ONLINE_JUDGE};
use crate::settings::{CommandLine, Language, Standard};
use itertools::Itertools;

/// The table of `language`, with the defines, the flags and the standards of the recipe's judge.
pub fn applied_to(mut language: Language, recipe: &Recipe) -> Language {
    let profile = recipe.profile_for(&language);
    let Language { compile, preprocess, precompile, run, .. } = &mut language;
    for command in [compile, preprocess, precompile, run].into_iter().flatten() {
        put_in(command, profile.defines.as_deref(), &profile.flags);
    }
    // The jury's programs may be from any year.
    if recipe.recipient().is_some() {
        language.standards = offered_among(&language, &profile);
    }
    if let Some((run, class)) = language.run.as_mut().zip(profile.main_class) {
        if let Some(jar) = run.0.iter_mut().find(|word| recipe.is_alone && *word == "-jar") {
            *jar = "-cp".into();
            run.0.push(class);
        }
    }
    language
}

/// Warns if a solution was built under a `standard` that its judge has only at some contests.
pub fn warn_unless_as_shipped(compilation: &Compilation, standard: &str) {
    let Compilation { recipe, language, .. } = *compilation;
    let Some(judge) = recipe.recipient().filter(|judge| judge.set_up_varies) else { return };
    let (offered, used, key) = match editions::of_standard(standard) {
        Some(edition) => (&judge.rust.editions, edition, "rust.editions".into()),
        None => {
            let key = format!("languages.{}.standards", toolchains::code_of(language));
            (&compilation.profile.standards, standard, key)
        }
    };
    // A team that has listed a single one has said what its contest uses.
    let [shipped, _, ..] = &offered[..] else { return };
    if used != shipped {
        let cause = format!(
            "is built as {standard}, but {} as it is shipped has {}. If your contest differs, {}",
            judge.title,
            standard.replace(used, shipped),
            judge.how_to_set(&key, &format!("[{used:?}]"))
        );
        terminal::warn_about([compilation.subject()], &cause);
    }
}

/// The standards of `language` that the judge offers, in its order and in its dialect.
fn offered_among(language: &Language, profile: &LanguageProfile) -> Vec<Standard> {
    let named = |name: &String| language.standards.iter().find(|it| it.name == *name).cloned();
    let (mut offered, unknown): (Vec<_>, Vec<_>) =
        profile.standards.iter().map(|name| named(name).ok_or(name.clone())).partition_result();
    let known = language.standards.iter().map(|standard| &standard.name).join(", ");
    terminal::warn_about(
        unknown,
        &format!("is among the judge's `standards`, but none of {known}"),
    );
    if offered.is_empty() {
        offered = language.standards.clone();
    }
    for standard in offered.iter_mut().filter(|_| profile.standard_is_strict) {
        standard.flag = standard.flag.replace("=gnu", "=c");
    }
    offered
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
