//! Finding a standard of its language, such as C++17, that a source compiles under.

use super::errors::CompileError;
use crate::settings::{Language, Standard};
use anyhow::Result;
use itertools::Itertools;

/// The standards to try, in order. One that the caller's own flags choose is the only one.
pub fn to_try(language: &Language, callers_words: &[String]) -> Vec<Standard> {
    let Some(first) = language.standards.first() else { return vec![Standard::default()] };
    let Some(chosen) = chosen_by_caller(option_of(&first.flag), callers_words) else {
        return language.standards.clone();
    };
    // `c++17` and `gnu++17` are both C++17.
    let year = chosen.get(chosen.len().saturating_sub(2)..).unwrap_or_default();
    let mut listed = language.standards.iter();
    let listed =
        listed.find(|standard| standard.name.ends_with(year) || standard.flag.ends_with(year));
    // It needs no flag, since the caller's is on the command line already.
    vec![Standard { name: listed.map_or(chosen, |it| it.name.clone()), flag: String::new() }]
}

/// The option of a flag, such as `-std` for `-std=c++17`.
fn option_of(flag: &str) -> &str {
    flag.split('=').next().unwrap_or_default()
}

/// The last value of `option`, which may follow an `=` or be the next word.
fn chosen_by_caller(option: &str, words: &[String]) -> Option<String> {
    let position = words.iter().rposition(|word| option_of(word) == option)?;
    let with_next_word = words[position..].iter().take(2).join("=");
    Some(with_next_word.split('=').nth(1).unwrap_or_default().into())
}

/// What `compile` makes under the first standard that takes the source. If none does, the error is
/// that of the first. If they `are_in_order`, they run from the newest to the oldest or back.
pub fn under_any<Made>(
    standards: &[Standard],
    are_in_order: bool,
    mut compile: impl FnMut(&Standard) -> Result<Made>,
) -> Result<Made> {
    let first_error = match compile(&standards[0]) {
        Ok(made) => return Ok(made),
        Err(error) => error.downcast::<CompileError>()?,
    };
    let mut is_hopeless = first_error.was_stopped || first_error.refuses(&standards[0].flag);
    // What both the newest and the oldest refuse is a plain error, and trying more would be slow.
    if let (false, true, [_, _, .., last]) = (is_hopeless, are_in_order, standards) {
        if let Err(error) = compile(last) {
            is_hopeless = share_an_error(&first_error, &error.downcast()?);
        }
    }
    if !is_hopeless {
        for standard in &standards[1..] {
            match compile(standard) {
                Err(error) if error.is::<CompileError>() => {}
                made_or_fault => return made_or_fault,
            }
        }
    }
    Err(anyhow::anyhow!(first_error))
}

fn share_an_error(one: &CompileError, other: &CompileError) -> bool {
    let first_error = one.message.lines().find(|line| line.contains("error: "));
    first_error.is_some_and(|error| other.message.lines().any(|line| line == error))
}
