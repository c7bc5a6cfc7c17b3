//! Hands a source to the toolchain of its language.

use super::compilation::Compilation;
use super::errors::CompileError;
use super::program::Program;
use super::recipe::Recipe;
use super::source::Source;
use super::toolchain::Listing;
use super::toolchains;
use super::{alone, environment, profile};
use crate::base::{files, terminal, text, units};
use crate::settings::{Language, Substitutions};
use anyhow::{ensure, Context, Result};

use std::env::{join_paths, split_paths};

/// Builds `source`. If it is to blame for a failure, the error is a [`CompileError`].
pub fn build(source: &Source, recipe: &Recipe) -> Result<Program> {
    check_source_rules(source, recipe)?;
    let source = &as_on_its_judge(source, recipe);
    let mut compilation = compilation_of(source, recipe)?;
    let mut program = toolchains::of(&source.language).build(&mut compilation)?;
    environment::complete(&mut program, &source.language, recipe, &compilation.substitutions);
    Ok(program)
}

/// `source` with its language's commands as the recipe's judge has them.
pub fn as_on_its_judge(source: &Source, recipe: &Recipe) -> Source {
    let language = &match recipe.is_alone {
        true => alone::table_without_additions(&source.language),
        false => source.language.clone(),
    };
    let profile = recipe.profile_for(&toolchains::of(language).code(language));
    Source { language: profile::applied_to(language, &profile, recipe), ..source.clone() }
}

/// The preprocessor's account of `source` under its online judge's flags, if its language has
/// headers. The caller's search paths hold unless the recipe is for the file alone. Without a
/// `standard`, the first that takes the source is used.
pub fn list_includes(
    source: &Source,
    recipe: &Recipe,
    standard: Option<&str>,
) -> Result<Option<Listing>> {
    let language = alone::table_with_only_search_paths(&source.language);
    let source = &as_on_its_judge(&Source { language, ..source.clone() }, recipe);
    let mut compilation = compilation_of(source, recipe)?;
    alone::drop_all_but_search_paths(&mut compilation.substitutions, &source.language)?;
    if let Some(wanted) = compilation.standards.iter().find(|it| Some(&*it.name) == standard) {
        compilation.standards = vec![wanted.clone()];
    }
    toolchains::of(&source.language).list_includes(&compilation)
}

fn compilation_of<'a>(source: &'a Source, recipe: &'a Recipe) -> Result<Compilation<'a>> {
    let toolchain = toolchains::of(&source.language);
    let mut substitutions = Substitutions::default();
    toolchain.change_variables(recipe, &mut substitutions);
    add_included_folders(&source.language, &mut substitutions)?;
    if recipe.is_alone {
        alone::drop_all_additions(&mut substitutions, &source.language)?;
    }
    Compilation::new(source, recipe, &toolchain.code(&source.language), substitutions)
}

/// Puts the team's `include` folders first on the language's own search path.
fn add_included_folders(language: &Language, substitutions: &mut Substitutions) -> Result<()> {
    if language.include.is_empty() {
        return Ok(());
    }
    let Some(&variable) = toolchains::of(language).search_paths().first() else {
        terminal::warn(&format!("`include` in dice.toml has no effect on {}", language.name));
        return Ok(());
    };
    let missing = language.include.iter().filter(|folder| !folder.is_dir());
    terminal::warn_about(missing.map(|it| files::shown(it)), "is in `include`, but is no folder");
    let callers = substitutions.variable(variable);
    let folders = language.include.iter().cloned().chain(callers.iter().flat_map(split_paths));
    let path = join_paths(folders).context("`include` in dice.toml")?;
    substitutions.changed_variables.insert(variable.into(), Some(path.to_string_lossy().into()));
    Ok(())
}

fn check_source_rules(source: &Source, recipe: &Recipe) -> Result<()> {
    let language = &source.language;
    let is_an_executable = language.name.is_empty();
    if is_an_executable {
        return Ok(());
    }
    let rules = &recipe.source_rules;
    if let Some(most_kib) = rules.size_limit_kib {
        let size = units::size(source.bytes());
        let too_large = format!("the source takes {size}, and the package allows {most_kib} KiB");
        ensure!(source.bytes() as f64 <= most_kib * 1024.0, CompileError::new(too_large));
    }
    let allowed = &rules.allowed_languages;
    let own_code = toolchains::of(language).code(language);
    if !allowed.is_empty() && !allowed.iter().any(|code| code.starts_with(&own_code)) {
        let allowed = text::listed(allowed);
        terminal::warn(&format!("the package allows only {allowed}, and not {}", language.name));
    }
    Ok(())
}
