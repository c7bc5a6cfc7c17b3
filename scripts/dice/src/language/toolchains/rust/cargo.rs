//! The one way to build with Cargo: as a recipe says, and never from a stale source.

use super::flags;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, project, terminal};
use crate::cache::{self, Store};
use crate::language::compiler::{Compiler, Printed};
use crate::language::errors::CompileError;
use crate::language::recipe::Recipe;
use crate::problem::Mode;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::{Artifact, Message, Metadata, Package};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

/// Cargo may have many crates to fetch and build.
const MOST_SECONDS: f64 = 3600.0;
/// The profile of `--debug`, which no manifest has to know of.
const CHECKED_PROFILE: [&str; 5] = [
    "inherits='release'",
    "opt-level=1",
    "debug='line-tables-only'",
    "debug-assertions=true",
    "overflow-checks=true",
];
/// The store that remembers which files each local package was last built from.
const SOURCES: &str = "cargo-sources";

/// Cargo, as a recipe calls it. If a source is to blame for the failure of a command, the error
/// is a `CompileError`.
pub struct Cargo<'a> {
    pub recipe: &'a Recipe,
    /// The team's flags for the programmer's own build.
    pub local_flags: &'a [String],
}

/// A folder in the cache that Cargo builds in. No other build uses it until this is dropped.
pub struct TargetFolder {
    path: PathBuf,
    _lock: File,
}

pub struct Built {
    pub artifacts: Vec<Artifact>,
    pub warnings: String,
    /// The history of the files of the local packages, from before the build.
    pub sources: Inputs,
}

impl TargetFolder {
    pub fn wait_for(name: impl std::fmt::Display) -> Result<TargetFolder> {
        let path = Store::open("cargo").entry(name);
        let lock = || {
            std::fs::create_dir_all(&path)?;
            let file = File::create(path.join(".lock"))?;
            file.lock().map(|()| file)
        };
        Ok(TargetFolder { _lock: lock().with_context(|| files::cannot("write in", &path))?, path })
    }

    /// Has the next build of `package` start from nothing.
    pub fn distrust(&self, package: &Package) {
        Store::open(SOURCES).remove(&self.record_of(package));
    }

    /// Cargo takes two members' packages of one name for the same, so they share a record.
    fn record_of(&self, package: &Package) -> Inputs {
        let mut key = Inputs::default();
        key.add_setting((&self.path, &package.name));
        key
    }
}

impl Cargo<'_> {
    /// Builds `package`, or those of its targets that `choice` names.
    pub fn build(
        &self,
        workspace: &Metadata,
        package: &Package,
        choice: &[&str],
        folder: &TargetFolder,
    ) -> Result<Built> {
        let manifest = package.manifest_path.as_std_path();
        let in_profile = |profile: &str, words: &[&str]| {
            let settings = CHECKED_PROFILE.map(|it| format!("--config=profile.checked.{it}"));
            let place = ["--profile", profile, "--target-dir", &folder.path.to_string_lossy()]
                .map(String::from);
            let options = settings.iter().chain(&place).map(String::as_str);
            self.run(manifest, &words.iter().copied().chain(options).collect_vec())
        };

        // Cargo goes by dates of modification, so it overlooks an older file that is moved into
        // place. Its builds of a local package are removed if any file of that has been written.
        let mut sources = Inputs::default();
        for local in with_local_dependencies(workspace, package) {
            let files = files_of(local)?;
            let record = folder.record_of(local);
            if Store::open(SOURCES).get(&record) != Some(files.key()) {
                for profile in
                    ["release", "checked"].into_iter().filter(|it| folder.path.join(it).exists())
                {
                    in_profile(profile, &["clean", "--package", &local.id.repr])?;
                }
                Store::open(SOURCES).put(&record, Inputs::default(), files.key())?;
            }
            sources.merge(&files);
        }

        let profile = if self.recipe.mode == Mode::Debug { "checked" } else { "release" };
        let words = [&["build", "--message-format=json-render-diagnostics"], choice].concat();
        let printed = in_profile(profile, &words)?;
        let messages = Message::parse_stream(printed.stdout.as_bytes()).flatten();
        let artifacts = messages.filter_map(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        });
        Ok(Built { artifacts: artifacts.collect(), warnings: printed.stderr, sources })
    }

    /// The workspace of `manifest` with all of its dependencies, which Cargo fetches for this.
    pub fn metadata(&self, manifest: &Path) -> Result<Metadata> {
        // Unfiltered, Cargo would fetch the crates of every platform.
        let words = ["metadata", "--format-version=1", "--filter-platform", env!("HOST_PLATFORM")];
        let doing = format!("reading {}", files::shown(manifest));
        let printed = terminal::while_waiting(&doing, || self.run(manifest, &words))?;
        Ok(serde_json::from_str(&printed.stdout)?)
    }

    /// Runs Cargo on `manifest`. `words` start with the subcommand.
    pub fn run(&self, manifest: &Path, words: &[&str]) -> Result<Printed> {
        let mut command = vec![flags::tool(self.recipe, "cargo").into()];
        command.extend([words[0], "--quiet", "--manifest-path"].map(OsString::from));
        command.push(manifest.into());
        command.extend(words[1..].iter().map(OsString::from));

        let mut compiler = Compiler {
            working_folder: working_folder(),
            seconds: MOST_SECONDS,
            ..Compiler::for_recipe(self.recipe)?
        };
        let mut set = |name: &str, value| compiler.environment.insert(name.into(), Some(value));
        set("CARGO_ENCODED_RUSTFLAGS", self.flags_for_every_crate().join("\x1f"));
        if self.recipe.rust.compiler_folder.is_some() {
            set("RUSTC", flags::tool(self.recipe, "rustc").to_string_lossy().into());
        }
        compiler.run(command, &cache::FOLDER).map_err(without_json)
    }

    /// The libraries get the judge's flags too, as they will once they are in a bundle. Cargo
    /// keeps the builds for different flags side by side.
    pub fn flags_for_every_crate(&self) -> Vec<String> {
        let callers = std::env::var("RUSTFLAGS").ok().filter(|_| !self.recipe.is_alone);
        let callers = callers.iter().flat_map(|flags| flags.split_whitespace()).map(String::from);
        callers
            .chain(self.local_flags.iter().cloned())
            .chain(flags::of_judge(self.recipe))
            .collect()
    }
}

/// Where Cargo and rustc are started. rustup chooses a Rust by that folder, and a solution and its
/// crates need the same one.
pub fn working_folder() -> PathBuf {
    project::root().unwrap_or(Path::new("/")).into()
}

/// `package`, and the packages on this disk that it uses, directly or not.
pub fn with_local_dependencies<'a>(
    workspace: &'a Metadata,
    package: &'a Package,
) -> Vec<&'a Package> {
    let mut found = vec![package];
    let mut next_to_read = 0;
    while let Some(&user) = found.get(next_to_read) {
        next_to_read += 1;
        for folder in user.dependencies.iter().filter_map(|dependency| dependency.path.as_ref()) {
            let used =
                workspace.packages.iter().find(|it| it.manifest_path.parent() == Some(folder));
            found.extend(used.filter(|used| !found.contains(used)));
        }
    }
    found
}

/// The history of those of a package's files that a program could be built from.
fn files_of(package: &Package) -> Result<Inputs> {
    let folder = package.manifest_path.parent().context("a manifest has no folder")?;
    let mut parts = files::entries(folder.as_ref())?;
    parts.retain(|part| !["tests", "benches", "target"].contains(&files::name(part).as_str()));
    let mut inputs = Inputs::default();
    inputs.add_all(Aspect::History, parts);
    Ok(inputs)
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
