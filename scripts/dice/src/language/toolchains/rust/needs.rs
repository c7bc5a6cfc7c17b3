//! Which crates and which files a loose file needs.
//!
//! rustc is asked to resolve the file's names, which takes it a moment. Its errors name the crates
//! that are missing. One of those may hide another, so it is asked again until it misses none.

use super::dependencies::Libraries;
use super::{cargo, crates, dependencies, flags};
use crate::base::inputs::{Aspect, Inputs, Moment};
use crate::base::terminal;
use crate::cache::Store;
use crate::language::compilation::Compilation;
use crate::language::compiler::Compiler;
use crate::language::dependency_file::FILE_NAME;
use crate::language::errors::CompileError;
use crate::language::recipe::Recipe;
use crate::language::source::Source;
use crate::settings::online_judge::ProvidedCrate;
use crate::settings::Standard;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The codes of the errors for an import, a path and an `extern crate` that lead nowhere.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

#[derive(Default, Serialize, Deserialize)]
pub struct Needs {
    /// Whether it needs more than the standard library, and so has to wait for Cargo.
    any_crates: bool,
    /// What code calls the crates of online judges that it uses.
    judges_crates: BTreeSet<String>,
    /// Its modules, and the files that it includes.
    pub files: Vec<PathBuf>,
    /// The names that still lead nowhere once it has every crate that it can get.
    unresolved: BTreeSet<String>,
}

/// What one pass of rustc's over the names of a file found.
struct Resolution {
    is_complete: bool,
    /// The first word of each path that leads nowhere.
    unresolved: BTreeSet<String>,
    files: Vec<PathBuf>,
    inputs: Inputs,
}

/// Makes a loose file ready to compile: sets its flags, and builds the crates that it needs.
pub fn provide(compilation: &mut Compilation) -> Result<Needs> {
    let needs = find(compilation)?;
    let libraries = offer(compilation, &needs)?;
    compilation.further_inputs.add_all(Aspect::History, libraries.files);
    compilation.further_inputs.add_all(Aspect::Content, libraries.sources);
    Ok(needs)
}

/// Whether the file needs more than the standard library. Finding out builds no crate.
pub fn any_crates(compilation: &mut Compilation) -> Result<bool> {
    flags::adjust(compilation);
    compilation.ensure_compiler()?;
    let mut known = compilation.inputs_of_source();
    known.add_setting(("any crates", &compilation.command));
    let store = Store::open("rust-needs");
    if let Some(answer) = store.get(&known) {
        return Ok(answer);
    }
    offer(compilation, &Needs::default())?;
    let resolution = resolve(compilation, &compilation.standards[0])?;
    store.put(&known, resolution.inputs, !resolution.is_complete)?;
    Ok(!resolution.is_complete)
}

/// The manifest of a package that depends on the crates of a loose file.
pub fn manifest(compilation: &mut Compilation) -> Result<PathBuf> {
    let needs = find(compilation)?;
    let named = judges_crates(&needs, compilation)?;
    terminal::warn_about(
        needs.unresolved,
        "is in no crate that the file has, so a bundle lacks it",
    );
    dependencies::manifest(compilation, &named)
}

pub fn source_of(file: &Path, recipe: &Recipe) -> Result<Source> {
    let settings = recipe.settings_for(file)?;
    let rust = settings.languages.of("main.rs".as_ref()).context("the settings have no Rust")?;
    Source::of_file(file, rust.clone())
}

/// The version of the usual rustc, such as `1.95.0`.
pub fn rustc_version() -> Result<String> {
    static VERSION: OnceLock<String> = OnceLock::new();
    if let Some(version) = VERSION.get() {
        return Ok(version.clone());
    }
    let compiler = Compiler { working_folder: cargo::working_folder(), ..Compiler::new()? };
    let printed = compiler.run(vec!["rustc".into(), "--version".into()], &std::env::temp_dir());
    let printed = printed.map_err(|error| anyhow!("rustc does not run: {error}"))?;
    let version = printed.stdout.split(' ').nth(1).context("rustc did not tell its version")?;
    Ok(VERSION.get_or_init(|| version.into()).clone())
}

/// What the file needs. The answer is kept until the file or one of its modules changes.
fn find(compilation: &mut Compilation) -> Result<Needs> {
    flags::adjust(compilation);
    compilation.ensure_compiler()?;
    // What is on the PATH may be rustup's stand-in, which stays the same when Rust is updated.
    compilation.further_inputs.add_setting(rustc_version()?);

    let mut known = compilation.inputs_of_source();
    known.merge(&compilation.further_inputs);
    known.merge(&compilation.inputs_of_command(&compilation.command)?);
    known.add_setting((&compilation.standards, crates::of_judges(compilation)?));
    known.add_setting(crates::own(compilation)?.to_string());
    let store = Store::open("rust-needs");
    if let Some(needs) = store.get(&known) {
        return Ok(needs);
    }

    let started = Moment::now()?;
    let (needs, resolution) = ask_rustc(compilation)?;
    let was_disturbed =
        resolution.inputs.was_written_since(started) || compilation.history.has_changed();
    if resolution.is_complete && !was_disturbed {
        store.put(&known, resolution.inputs, &needs)?;
    }
    Ok(needs)
}

/// Tries each edition in turn, since a syntax error comes before any name is resolved. Returns the
/// last resolution too.
fn ask_rustc(compilation: &mut Compilation) -> Result<(Needs, Resolution)> {
    let mut needs = Needs::default();
    let mut standards = compilation.standards.clone().into_iter().peekable();
    offer(compilation, &needs)?;
    loop {
        let resolution = resolve(compilation, standards.peek().expect("there is a standard"))?;
        needs.files.extend(resolution.files.iter().cloned());
        if resolution.is_complete {
            return Ok((needs, resolution));
        }
        let offered = crates::on_offer(compilation)?;
        let names = offered.into_iter().map(|provided| provided.name_in_code);
        let known_before = (needs.any_crates, needs.judges_crates.len());
        needs.any_crates = true;
        needs.judges_crates.extend(names.filter(|name| resolution.unresolved.contains(name)));
        if (needs.any_crates, needs.judges_crates.len()) != known_before {
            offer(compilation, &needs)?;
        } else if standards.next().and(standards.peek()).is_none() {
            return Ok((Needs { unresolved: resolution.unresolved.clone(), ..needs }, resolution));
        }
    }
}

fn resolve(compilation: &Compilation, standard: &Standard) -> Result<Resolution> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut command = compilation.command.clone();
    flags::only_check(&mut command, &format!("dep-info={{build}}/{FILE_NAME}"));
    let mut substitutions = compilation.lay_out(folder.path())?;
    substitutions.set("standard", standard.words());

    let complaint = match compilation.run(&command, &substitutions, folder.path()) {
        Ok(_) => None,
        Err(error) => Some(error.downcast::<CompileError>()?),
    };
    if let Some(stopped) = complaint.as_ref().filter(|complaint| complaint.was_stopped) {
        return Err(anyhow!(stopped.clone()));
    }
    let listed = compilation.dependency_file_in(folder.path());
    Ok(Resolution {
        is_complete: complaint.is_none(),
        unresolved: complaint
            .iter()
            .flat_map(|it| it.message.lines())
            .flat_map(unresolved_names)
            .collect(),
        inputs: listed.as_ref().map(|listed| listed.inputs()).unwrap_or_default(),
        files: listed.map_or(Vec::new(), |listed| listed.files),
    })
}

/// The first word of each path that a line of rustc's JSON calls unresolved. Its message quotes
/// them, as in "unresolved import `num::Integer`".
fn unresolved_names(line: &str) -> Vec<String> {
    let Ok(error) = serde_json::from_str::<Diagnostic>(line) else { return Vec::new() };
    if !error.code.is_some_and(|code| UNRESOLVED.contains(&code.code.as_str())) {
        return Vec::new();
    }
    let paths = error.message.split('`').skip(1).step_by(2);
    paths
        .filter_map(|path| path.split("::").find(|word| !word.is_empty()))
        .map(String::from)
        .collect()
}

/// Builds the crates that the file needs, and sets `{crates}` to the flags that lead rustc to them.
fn offer(compilation: &mut Compilation, needs: &Needs) -> Result<Libraries> {
    let named = judges_crates(needs, compilation)?;
    let has_any = needs.any_crates && !(compilation.recipe.is_alone && named.is_empty());
    let libraries =
        if has_any { dependencies::build(compilation, &named)? } else { Libraries::default() };
    compilation.substitutions.set("crates", &libraries.flags);
    Ok(libraries)
}

fn judges_crates(needs: &Needs, compilation: &Compilation) -> Result<Vec<ProvidedCrate>> {
    let mut offered = crates::on_offer(compilation)?;
    offered.retain(|provided| needs.judges_crates.contains(&provided.name_in_code));
    Ok(offered)
}
