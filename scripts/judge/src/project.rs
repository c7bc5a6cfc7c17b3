//! The checkout: where things are, and what Cargo builds from it.

use crate::{shell, terminal};
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand, Package, Target};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The package that new.sh copies, and whose dependencies a loose Rust file may use.
pub const TEMPLATE: &str = "solution-template";

pub struct Project {
    pub root: PathBuf,
    metadata: OnceCell<Metadata>,
}

/// What was built, or the compiler's complaint.
pub type Built<T> = std::result::Result<T, String>;

impl Project {
    pub fn find() -> Project {
        let built_in = || Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into();
        let root = std::env::var_os("DICE_ROOT").map_or_else(built_in, PathBuf::from);
        Project { root, metadata: OnceCell::new() }
    }

    pub fn testcases(&self) -> PathBuf {
        self.root.join("testcases")
    }

    /// The folder that holds each problem's cases: that of `--cases`, or else `testcases/`.
    pub fn cases_root(&self, chosen: Option<&Path>) -> PathBuf {
        chosen.map_or_else(|| self.testcases(), PathBuf::from)
    }

    /// A script, as the caller would type it.
    pub fn script(&self, name: &str) -> String {
        shell::path(&self.root.join("scripts").join(name))
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&self.root);
        cargo
    }

    pub fn metadata(&self) -> Result<&Metadata> {
        if let Some(metadata) = self.metadata.get() {
            return Ok(metadata);
        }
        let metadata = MetadataCommand::new().current_dir(&self.root).no_deps().exec()?;
        Ok(self.metadata.get_or_init(|| metadata))
    }

    /// A folder for build output, which Git ignores.
    pub fn output(&self, name: &str) -> Result<PathBuf> {
        Ok(self.metadata()?.target_directory.join(name).into())
    }

    /// The workspace's binaries and examples.
    pub fn programs(&self) -> Result<impl Iterator<Item = (&Package, &Target)>> {
        let packages = self.metadata()?.packages.iter();
        let targets = packages.flat_map(|p| p.targets.iter().map(move |target| (p, target)));
        Ok(targets.filter(|(_, target)| target.is_bin() || target.is_example()))
    }

    /// The binary or example called `name`.
    pub fn target(&self, name: &str) -> Result<Option<(&Package, &Target)>> {
        Ok(self.programs()?.find(|(_, target)| target.name == name))
    }

    /// Builds the binary or example called `name`.
    pub fn executable(&self, name: &str) -> Result<Built<PathBuf>> {
        let missing = || format!("the workspace has no binary or example called {name}");
        let (package, target) = self.target(name)?.with_context(missing)?;
        let kind = if target.is_example() { "--example" } else { "--bin" };
        let built = self.build(name, &["--package", &package.name, kind, name])?;
        Ok(built.and_then(|artifacts| {
            let path = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
            path.map(PathBuf::from).ok_or_else(missing)
        }))
    }

    pub fn build(&self, what: &str, selection: &[&str]) -> Result<Built<Vec<Artifact>>> {
        let mut cargo = self.cargo();
        cargo
            .args(["build", "--release", "--quiet", "--message-format=json-render-diagnostics"])
            .args(selection);
        let output = terminal::while_waiting(&format!("building {what}"), || cargo.output())
            .context("cannot run cargo")?;
        if !output.status.success() {
            return Ok(Err(String::from_utf8_lossy(&output.stderr).into()));
        }
        let artifacts =
            Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
                _ => None,
            });
        Ok(Ok(artifacts.collect()))
    }
}
