//! Hands a source to the toolchain of its language.

use super::alone::Spared;
use super::compilation::Compilation;
use super::errors::CompileError;
use super::program::Program;
use super::recipe::Recipe;
use super::source::Source;
use super::toolchain::Listing;
use super::toolchains;
use super::{environment, profile};
use crate::base::{files, terminal, text, units};
use crate::settings::{Language, Substitutions};
use anyhow::{ensure, Context, Result};
use std::env::{join_paths, split_paths};

/// Builds `source`. If it is to blame for a failure, the error is a [`CompileError`].
pub fn build(source: &Source, recipe: &Recipe) -> Result<Program> {
    check_source_rules(source, recipe)?;
    let spared = recipe.is_alone.then(|| spared_for(source, recipe));
    let source = &as_on_its_judge(source, recipe, spared);
    let mut compilation = compilation_of(source, recipe, spared)?;
    let mut program = toolchains::of(&source.language).build(&mut compilation)?;
    environment::complete(&mut program, &source.language, recipe, &compilation.substitutions);
    profile::warn_unless_as_shipped(&compilation, &program.standard);
    Ok(program)
}

/// The preprocessor's account of `source` under its online judge's flags, if its language has
/// headers. The caller's search paths hold unless the recipe is for the file alone. Without a
/// `standard`, the first that takes the source is used.
pub fn list_includes(
    source: &Source,
    recipe: &Recipe,
    standard: Option<&str>,
) -> Result<Option<Listing>> {
    let spared = Some(spared_for(source, recipe));
    let source = &as_on_its_judge(source, recipe, spared);
    let mut compilation = compilation_of(source, recipe, spared)?;
    if let Some(wanted) = compilation.standards.iter().find(|it| Some(&*it.name) == standard) {
        compilation.standards = vec![wanted.clone()];
    }
    toolchains::of(&source.language).list_includes(&compilation)
}

fn spared_for(source: &Source, recipe: &Recipe) -> Spared {
    let has_any_standard = recipe.profile_for(&source.language).standards.is_empty();
    Spared { search_paths: !recipe.is_alone, standard: has_any_standard }
}

/// `source` with its language's commands as the recipe's judge has them. Without `spared`, all
/// that the caller has added stays.
fn as_on_its_judge(source: &Source, recipe: &Recipe, spared: Option<Spared>) -> Source {
    let language = spared.map_or(source.language.clone(), |it| it.of_table(&source.language));
    Source { language: profile::applied_to(language, recipe), ..source.clone() }
}

fn compilation_of<'a>(
    source: &'a Source,
    recipe: &'a Recipe,
    spared: Option<Spared>,
) -> Result<Compilation<'a>> {
    let mut substitutions = Substitutions::default();
    toolchains::of(&source.language).change_variables(&source.language, recipe, &mut substitutions);
    if !recipe.is_alone {
        add_included_folders(&source.language, &mut substitutions)?;
    }
    if let Some(spared) = spared {
        spared.of_variables(&source.language, &mut substitutions)?;
    }
    Compilation::new(source, recipe, substitutions)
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
    let own_code = toolchains::code_of(language);
    if !allowed.is_empty() && !allowed.iter().any(|code| code.starts_with(&own_code)) {
        let allowed = text::listed(allowed);
        terminal::warn(&format!("the package allows only {allowed}, and not {}", language.name));
    }
    Ok(())
}
