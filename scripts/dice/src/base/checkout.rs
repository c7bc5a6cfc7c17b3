//! The checkout of this project: where its folders, scripts and Cargo targets are.

use super::{files, shell};
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// The package that new.sh copies, and whose dependencies a loose Rust file may use.
pub const TEMPLATE: &str = "solution-template";

pub struct Checkout {
    pub root: PathBuf,
    metadata: OnceLock<Metadata>,
}

impl Checkout {
    /// The one that tool.sh names, or else the one that this program was built in.
    pub fn find(given: Option<PathBuf>) -> Checkout {
        let built_in = || Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into();
        let root = given.unwrap_or_else(built_in);
        Checkout { root, metadata: OnceLock::new() }
    }

    pub fn testcases(&self) -> PathBuf {
        self.root.join("testcases")
    }

    /// A script, as the caller would type it.
    pub fn script(&self, name: &str) -> String {
        shell::path(&self.root.join("scripts").join(name))
    }

    /// The settings in the TOML `file` below the root, or else the `shipped` ones if it is gone.
    pub fn settings<T: DeserializeOwned>(&self, file: &str, shipped: &str) -> Result<T> {
        let file = self.root.join(file);
        let text = if file.exists() { files::read_text(&file)? } else { shipped.into() };
        toml::from_str(&text).with_context(|| files::shown(&file))
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&self.root);
        cargo
    }

    /// The workspace's own packages, without their dependencies.
    pub fn metadata(&self) -> Result<&Metadata> {
        if let Some(metadata) = self.metadata.get() {
            return Ok(metadata);
        }
        let metadata = MetadataCommand::new().current_dir(&self.root).no_deps().exec()?;
        Ok(self.metadata.get_or_init(|| metadata))
    }

    /// A folder under `target/`, which Git ignores.
    pub fn output(&self, name: &str) -> PathBuf {
        let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        self.root.join(target).join(name)
    }

    /// The workspace's binaries and examples.
    pub fn programs(&self) -> Result<impl Iterator<Item = (&Package, &Target)>> {
        let packages = self.metadata()?.packages.iter();
        let targets = packages
            .flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        Ok(targets.filter(|(_, target)| target.is_bin() || target.is_example()))
    }

    /// The binary or example called `name`.
    pub fn target(&self, name: &str) -> Result<Option<(&Package, &Target)>> {
        Ok(self.programs()?.find(|(_, target)| target.name == name))
    }

    pub fn template_folder(&self) -> PathBuf {
        self.root.join("scripts").join(TEMPLATE)
    }

    pub fn template(&self) -> Result<&Package> {
        let mut packages = self.metadata()?.packages.iter();
        packages.find(|package| package.name == TEMPLATE).context("the workspace has no template")
    }
}
