//! Building with Cargo as a recipe says, and never from a stale source.

use super::flags;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::store::Store;
use crate::base::{files, terminal, Checkout};
use crate::language::compiler::{Compiler, Printed};
use crate::language::errors::CompileError;
use crate::language::recipe::Recipe;
use crate::problem::Mode;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::{Artifact, Message, Package, Target};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;

/// Cargo may have many crates to fetch and build, and may wait for another Cargo's lock.
const MOST_SECONDS: f64 = 3600.0;

/// Cargo, as a recipe calls it. If a source is to blame for the failure of a command, the error
/// is a `CompileError`.
pub struct Cargo<'a> {
    pub checkout: &'a Checkout,
    pub recipe: &'a Recipe,
}

impl Cargo<'_> {
    /// Builds in a `package` of the workspace. `words` start with `build` or `rustc`.
    pub fn build(&self, what: &str, package: &Package, words: &[&str]) -> Result<Vec<Artifact>> {
        self.forget_changed_packages(package)?;
        if self.recipe.rust.is_a_kit {
            return self.build_kit(what, package, words);
        }
        self.build_manifest(what, package.manifest_path.as_ref(), words)
    }

    /// Builds a kit as tool.sh builds a script, but with the kit itself optimised. Choosing the
    /// judge's package too gives their common dependencies the features that those already have.
    fn build_kit(&self, what: &str, kit: &Package, words: &[&str]) -> Result<Vec<Artifact>> {
        let settings = ["opt-level=3", "debug-assertions=false", "overflow-checks=false"];
        let configured =
            settings.map(|it| format!("--config=profile.dev.package.{}.{it}", kit.name));
        let is_chosen =
            |package: &&Package| package.id == kit.id || package.name == env!("CARGO_PKG_NAME");
        let packages = self.checkout.metadata()?.packages.iter().filter(is_chosen);
        let options =
            packages.map(|it| format!("--package={}", it.id)).chain(configured).collect_vec();
        let words = words.iter().copied().chain(options.iter().map(String::as_str)).collect_vec();
        self.build_manifest(what, kit.manifest_path.as_ref(), &words)
    }

    pub fn build_manifest(
        &self,
        what: &str,
        manifest: &Path,
        words: &[&str],
    ) -> Result<Vec<Artifact>> {
        let options = ["--message-format=json-render-diagnostics"];
        let build = || self.run_in_profile(manifest, words, &options);
        let how =
            if self.recipe.rust.compiler_folder.is_some() { " with the judge's Rust" } else { "" };
        let printed = terminal::while_waiting(&format!("building {what}{how}"), build)?;
        let messages = Message::parse_stream(printed.stdout.as_bytes()).flatten();
        let artifacts = messages.filter_map(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        });
        Ok(artifacts.collect())
    }

    /// Cargo goes by dates of modification, so it overlooks an older file that is moved into place.
    /// This removes its build of `package`, or of a local dependency, whose files have changed in
    /// any way.
    pub fn forget_changed_packages(&self, package: &Package) -> Result<()> {
        let checkout = self.checkout;
        let store = Store::open(checkout, "cargo-sources");
        let _other_judges_wait = lock(&checkout.output("cargo-sources.lock"))?;
        // A kit shares its libraries with the scripts, whose builds must stay.
        let is_a_kit = self.recipe.rust.is_a_kit;
        let packages =
            if is_a_kit { vec![package] } else { with_local_dependencies(checkout, package)? };
        for package in packages {
            let folder = package.manifest_path.parent().context("a manifest has no folder")?;
            let mut parts = files::entries(folder.as_ref())?;
            parts.retain(|part| {
                !["tests", "benches", "target"].contains(&files::name(part).as_str())
            });
            let mut build = Inputs::default();
            build.add_setting((&parts, self.profile()));
            if store.get::<()>(&build).is_some() {
                continue;
            }
            // Cargo may have built a file that was then put back as it was, so any write counts.
            let mut sources = Inputs::default();
            sources.add_all(Aspect::History, &parts);
            // Cleaning a kit that was never built would only remove the programs of its tests.
            let built = checkout.output(if is_a_kit { "debug" } else { self.profile() });
            let has_program = package.targets.iter().any(|it| built.join(&it.name).exists());
            if built.exists() && (has_program || !is_a_kit) {
                let words = ["clean", "--package", &package.id.repr];
                self.run_in_profile(package.manifest_path.as_ref(), &words, &[])?;
            }
            store.put(&build, sources, ())?;
        }
        Ok(())
    }

    /// Runs a subcommand that works on builds. It is the first of `words`, and `options` follow it.
    pub fn run_in_profile(
        &self,
        manifest: &Path,
        words: &[&str],
        options: &[&str],
    ) -> Result<Printed> {
        let start = [words[0], "--profile", self.profile()];
        self.run(manifest, &[&start, options, &words[1..]].concat())
    }

    /// Runs Cargo on `manifest`. `words` start with the subcommand.
    pub fn run(&self, manifest: &Path, words: &[&str]) -> Result<Printed> {
        let options = &self.recipe.rust;
        let mut command = vec![flags::tool(self.recipe, "cargo").into()];
        command.extend([words[0], "--quiet", "--manifest-path"].map(OsString::from));
        command.push(manifest.into());
        command.extend(words[1..].iter().map(OsString::from));

        let working_folder = self.checkout.root.clone();
        let mut compiler = Compiler { working_folder, seconds: MOST_SECONDS, ..Compiler::new()? };
        let mut set =
            |name: &str, value: String| compiler.environment.insert(name.into(), Some(value));
        // A package outside the workspace shares its folder, and so its builds of the same crates.
        set("CARGO_TARGET_DIR", self.checkout.output("").to_string_lossy().into());
        if !options.is_a_kit {
            set("RUSTFLAGS", self.flags_for_every_crate());
        }
        if options.compiler_folder.is_some() {
            set("RUSTC", flags::tool(self.recipe, "rustc").to_string_lossy().into());
        }
        compiler.run(command, &self.checkout.output(self.profile())).map_err(without_json)
    }

    /// The libraries get the judge's `--cfg` too, as they will once they are in a bundle. Cargo
    /// keeps the builds for different flags side by side.
    pub fn flags_for_every_crate(&self) -> String {
        let callers = std::env::var("RUSTFLAGS").ok().filter(|_| !self.recipe.is_alone);
        callers.into_iter().chain(flags::cfg_flags(self.recipe)).join(" ")
    }

    fn profile(&self) -> &'static str {
        match self.recipe.mode {
            _ if self.recipe.rust.is_a_kit => "dev",
            Mode::Release => "release",
            Mode::Debug => "checked",
        }
    }
}

/// Drops the lines that Cargo printed for programs to read from the message of its failure.
fn without_json(error: anyhow::Error) -> anyhow::Error {
    match error.downcast::<CompileError>() {
        Ok(error) => {
            let mut for_people = error.message.lines().filter(|it| !it.starts_with("{\"reason\":"));
            anyhow!(CompileError { message: for_people.join("\n").trim_end().into(), ..error })
        }
        Err(fault) => fault,
    }
}

/// Waits for the lock at `path`, which is then held until the file is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let cannot_write = || files::cannot("write", path);
    std::fs::create_dir_all(path.parent().unwrap_or(path)).with_context(cannot_write)?;
    let file = File::create(path).with_context(cannot_write)?;
    file.lock().with_context(cannot_write)?;
    Ok(file)
}

/// `package`, and the packages of the workspace that it uses, directly or not.
fn with_local_dependencies<'a>(
    checkout: &'a Checkout,
    package: &'a Package,
) -> Result<Vec<&'a Package>> {
    let workspace = &checkout.metadata()?.packages;
    let mut found = vec![package];
    let mut next_to_read = 0;
    while let Some(&user) = found.get(next_to_read) {
        next_to_read += 1;
        for folder in user.dependencies.iter().filter_map(|dependency| dependency.path.as_ref()) {
            let used = workspace.iter().find(|other| other.manifest_path.parent() == Some(folder));
            found.extend(used.filter(|used| !found.contains(used)));
        }
    }
    Ok(found)
}

/// The flag that tells Cargo to build `target`, whose name follows it.
pub fn kind_flag(target: &Target) -> &'static str {
    if target.is_example() {
        "--example"
    } else {
        "--bin"
    }
}
