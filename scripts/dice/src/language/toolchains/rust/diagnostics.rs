//! What a compiler finds in a Rust program, as data. Nothing is linked, and nothing is kept.

use super::cargo::{kind_flag, Cargo};
use super::{flags, needs};
use crate::base::Checkout;
use crate::language::compilation::Compilation;
use crate::language::errors::CompileError;
use crate::language::recipe::Recipe;
use crate::source::Substitutions;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Message;
use std::path::Path;

/// A lint whose findings are wanted, even where the source allows it.
#[derive(Clone, Copy)]
pub enum Lint<'a> {
    OfRustc(&'a str),
    SeveralOfRustc(&'a [&'a str]),
    /// Clippy's search for calls of the standard library that are newer than this version.
    NewerThan(&'a str),
}

/// The errors in a loose `file`, and what `lint` finds, under the first of the recipe's editions.
pub fn of_file(
    checkout: &Checkout,
    file: &Path,
    recipe: &Recipe,
    lint: Option<Lint>,
) -> Result<Vec<Diagnostic>> {
    let source = needs::loose_file(checkout, file)?;
    let mut compilation =
        Compilation::new(checkout, &source, recipe, "", Substitutions::default())?;
    needs::provide(&mut compilation)?;
    compilation.standards.truncate(1);

    flags::only_check(&mut compilation.command, "metadata");
    let words = &mut compilation.command.0;
    match lint {
        Some(Lint::OfRustc(name)) => words.push(format!("--force-warn={name}")),
        Some(Lint::SeveralOfRustc(names)) => {
            words.extend(names.iter().map(|name| format!("--force-warn={name}")))
        }
        Some(Lint::NewerThan(version)) => {
            words[0] = "clippy-driver".into();
            let flags = ["--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];
            words.extend(flags.map(String::from));
            let environment = &mut compilation.compiler.environment;
            environment.insert("CARGO_PKG_RUST_VERSION".into(), Some(version.into()));
        }
        None => {}
    }

    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let complaint = match compilation.compile_in(folder.path()) {
        Ok(compiled) => return Ok(parse(&compiled.printed.stderr)),
        Err(error) => error.downcast::<CompileError>()?,
    };
    let found = parse(&complaint.message);
    // Without any, the compiler did not get as far as the source.
    found.iter().any(is_error).then_some(found).ok_or_else(|| anyhow!(complaint.message))
}

/// What the lint of rustc's called `lint` finds in the workspace's binary or example called `name`.
/// The program must compile.
pub fn of_workspace(
    checkout: &Checkout,
    name: &str,
    recipe: &Recipe,
    lint: &str,
) -> Result<Vec<Diagnostic>> {
    let (package, target) = checkout.target(name)?.context("no such binary or example")?;
    let words = ["rustc", kind_flag(target), name, "--", "--force-warn", lint];
    let cargo = Cargo { checkout, recipe };
    let manifest = package.manifest_path.as_ref();
    let printed = cargo.run_in_profile(manifest, &words, &["--message-format=json"])?;
    let messages = Message::parse_stream(printed.stdout.as_bytes()).flatten();
    let found = messages.filter_map(|message| match message {
        Message::CompilerMessage(found) => Some(found.message),
        _ => None,
    });
    Ok(found.collect())
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
}

fn parse(printed: &str) -> Vec<Diagnostic> {
    printed.lines().flat_map(serde_json::from_str).collect()
}
