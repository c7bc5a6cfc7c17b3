//! What is particular to Rust: each online judge's way to build it, and the crates that it may use.
//!
//! A *loose file* is one that belongs to no package of the workspace. `rustc` builds it, after
//! `crates` has had Cargo build its libraries. `names` finds those of an online judge's crates that
//! it uses, and `fetched` gets them. `editions` chooses its edition, and `diagnostics` asks a
//! compiler for its findings as data.

mod cargo;
mod crates;
pub mod diagnostics;
pub mod editions;
mod fetched;
mod names;

pub use crates::manifest_for_judges_crates;

use super::cache::Build;
use super::command_line::CommandLine;
use super::compilation::{Compilation, Compiled};
use super::compiler::CompileError;
use super::program::Program;
use super::recipe::Recipe;
use crate::base::{files, Checkout};
use crate::problem::online_judge::ONLINE_JUDGE;
use crate::problem::Mode;
use anyhow::{anyhow, Context, Result};
use cargo::Cargo;
use cargo_metadata::{Artifact, Target};
use std::path::{Path, PathBuf};

/// How a submission is built. The command in `languages.toml` will not do for that, since it holds
/// the caller's flags and may have been edited.
const AS_ON_A_JUDGE: &str = "rustc {standard} -Copt-level=3 -Awarnings {crates} --crate-name=main \
    --emit=link,dep-info --out-dir {build} {source}";

/// What a caller can ask of a Rust build, besides what every recipe says.
#[derive(Clone, Default)]
pub struct Options {
    /// The only editions to try. If there are none, all are tried, the likeliest first.
    pub editions: Vec<String>,
    /// The folder of another `rustc` and `cargo` than the checkout's.
    pub compiler_folder: Option<PathBuf>,
}

impl Options {
    fn tool(&self, name: &str) -> PathBuf {
        self.compiler_folder.clone().unwrap_or_default().join(name)
    }
}

/// Builds the binary or example called `name`, and returns its path.
pub fn build_in_workspace(checkout: &Checkout, name: &str, recipe: &Recipe) -> Result<PathBuf> {
    let missing = || format!("the workspace has no binary or example called {name}");
    let (package, target) = checkout.target(name)?.with_context(missing)?;
    warn_if_judge_lacks(Some(target.edition.as_str()), recipe);
    let built =
        Cargo { checkout, recipe }.build(name, package, &["build", kind_flag(target), name]);
    let artifacts =
        built.map_err(|error| advise_on_crate(error, package.manifest_path.as_ref()))?;
    let binary = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    binary.map(PathBuf::from).with_context(missing)
}

fn kind_flag(target: &Target) -> &'static str {
    if target.is_example() {
        "--example"
    } else {
        "--bin"
    }
}

/// Builds the crates that any loose file may use, which are the template's dependencies.
pub fn build_template_crates(checkout: &Checkout, mode: Mode) -> Result<Vec<Artifact>> {
    crates::build(checkout, &[], &Recipe { mode, ..Recipe::default() })
}

/// The executable that rustc made for `program`.
pub fn executable_of(program: &Program) -> &Path {
    program.command[0].as_ref()
}

/// Builds a loose file.
pub(super) fn build(compilation: &mut Compilation) -> Result<Build<Compiled>> {
    prepare(compilation)?;
    let manifest = compilation.checkout.template_folder().join("Cargo.toml");
    let build = compilation.build().map_err(|error| advise_on_crate(error, &manifest))?;
    warn_if_judge_lacks(editions::of_standard(&build.report.standard), compilation.recipe);
    Ok(build)
}

fn prepare(compilation: &mut Compilation) -> Result<()> {
    let recipe = compilation.recipe;
    if recipe.is_alone {
        compilation.command = CommandLine(AS_ON_A_JUDGE.split(' ').map(String::from).collect());
        compilation.command.0[0] = recipe.rust.tool("rustc").to_string_lossy().into();
    }
    if recipe.is_alone || recipe.online_judge.is_some() {
        take_judges_cfg(&mut compilation.command, recipe);
    }
    editions::choose(compilation);
    crates::provide(compilation)?;
    // There rustup takes the checkout's toolchain, which built the crates.
    compilation.compiler.working_folder = compilation.checkout.root.clone();
    Ok(())
}

/// Where the judge is not known, the usual `ONLINE_JUDGE` stays defined.
fn cfg_flags(recipe: &Recipe) -> Vec<String> {
    let usual = [ONLINE_JUDGE.to_string()];
    let options = recipe.online_judge.as_ref().map_or(&usual[..], |judge| &judge.rust.cfg);
    options.iter().map(|option| format!("--cfg={option}")).collect()
}

/// Puts the judge's options in place of the `--cfg ONLINE_JUDGE` that `languages.toml` has.
fn take_judges_cfg(command: &mut CommandLine, recipe: &Recipe) {
    let words = &mut command.0;
    if let Some(start) = words.windows(2).position(|pair| pair == ["--cfg", ONLINE_JUDGE]) {
        words.drain(start..start + 2);
    }
    words.retain(|word| word.strip_prefix("--cfg=") != Some(ONLINE_JUDGE));
    words.extend(cfg_flags(recipe));
}

fn warn_if_judge_lacks(edition: Option<&str>, recipe: &Recipe) {
    // Nobody is going to submit the jury's programs.
    let judge = recipe.online_judge.as_ref().filter(|_| !recipe.is_the_jurys);
    if let Some((judge, edition)) = judge.zip(edition) {
        editions::warn_if_lacking(judge, edition);
    }
}

/// If the compiler missed a crate, a line before its message says to add it to `manifest`.
fn advise_on_crate(error: anyhow::Error, manifest: &Path) -> anyhow::Error {
    const SIGNS: [&str; 3] = ["unlinked crate `", "can't find crate for `", "no external crate `"];
    let Some(complaint) = error.downcast_ref::<CompileError>() else { return error };
    let named = SIGNS.iter().find_map(|sign| complaint.message.split_once(sign)?.1.split_once('`'));
    // A module of the standard library that was not imported draws the same words.
    let is_in_std = |name: &str| complaint.message.contains(&format!("use std::{name};"));
    let Some((name, _)) = named.filter(|(name, _)| !is_in_std(name)) else { return error };
    let message = format!(
        "If `{name}` is a crate, add it under [dependencies] in {}. See \"Adding a crate\" in \
         scripts/docs/bundling.md.\n{complaint}",
        files::shown(manifest)
    );
    anyhow!(CompileError { message, ..complaint.clone() })
}
