//! The crate and the folder of a new problem. What is there already stays as it is.

use crate::files;
use crate::project::{Project, TEMPLATE};
use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

/// Cargo keeps these for its own folders, or Rust for its own crates.
const RESERVED: [&str; 9] =
    ["alloc", "build", "core", "deps", "examples", "incremental", "proc-macro", "std", "test"];

pub struct Scaffold<'a> {
    pub project: &'a Project,
    pub name: &'a str,
}

impl Scaffold<'_> {
    pub fn settings(&self) -> PathBuf {
        self.project.testcases().join(self.name).join("problem.toml")
    }

    pub fn solution(&self) -> PathBuf {
        self.project.root.join("crates").join(self.name)
    }

    /// Whether something other than this problem's own crate has its name.
    pub fn is_name_taken(&self) -> Result<bool> {
        let lock = files::read_text(&self.project.root.join("Cargo.lock"))?.replace('_', "-");
        let is_package = lock.contains(&format!("name = \"{}\"", self.name.replace('_', "-")));
        let is_used = is_package
            || RESERVED.contains(&self.name)
            || self.project.target(self.name)?.is_some();
        Ok(is_used && !self.solution().exists())
    }

    /// Adds what is missing of the crate and of `problem.toml`, and tells which it added.
    pub fn add(&self, settings: &str, wants_crate: bool) -> Result<[bool; 2]> {
        let is_missing = |path: PathBuf| path.symlink_metadata().is_err();
        let added = [wants_crate && is_missing(self.solution()), is_missing(self.settings())];
        if added[0] {
            // A broken member would stop the whole workspace.
            self.add_crate().inspect_err(|_| drop(std::fs::remove_dir_all(self.solution())))?;
        }
        if added[1] {
            files::write(&self.settings(), settings.as_bytes())?;
        }
        Ok(added)
    }

    /// The template's, as the lines of a manifest in `crates/`.
    fn dependencies(&self) -> Result<String> {
        let file = self.project.template_folder().join("Cargo.toml");
        let mut manifest: toml::Table =
            toml::from_str(&files::read_text(&file)?).with_context(|| files::shown(&file))?;
        let Some(toml::Value::Table(dependencies)) = manifest.remove("dependencies") else {
            return Ok(String::new());
        };
        let line = |(name, mut source): (String, toml::Value)| {
            // Both folders are two below the root, so a path that goes that far up still holds.
            if let Some(toml::Value::String(path)) = source.get_mut("path") {
                if !path.starts_with("../../") && !path.starts_with('/') {
                    *path = format!("../../scripts/{TEMPLATE}/{path}");
                }
            }
            format!("{name} = {source}\n")
        };
        Ok(dependencies.into_iter().map(line).collect())
    }

    fn add_crate(&self) -> Result<()> {
        let keys = ["version", "edition", "rust-version", "license"];
        let inherited = keys.map(|key| format!("{key}.workspace = true\n")).concat();
        let manifest = format!(
            "[package]\nname = \"{}\"\n{inherited}publish = false\n\n[dependencies]\n{}\n[lints]\nworkspace = true\n",
            self.name,
            self.dependencies()?,
        );
        let main = files::read(&self.project.template_folder().join("src/main.rs"))?;
        files::write(&self.solution().join("src/main.rs"), &main)?;
        files::write(&self.solution().join("Cargo.toml"), manifest.as_bytes())?;
        // Offline, unless the template has gained a crate that was never fetched.
        let update = |flags: &[&str]| {
            self.project.cargo().args(["update", "--workspace"]).args(flags).output()
        };
        let update = update(&["--offline"]).and_then(|done| {
            if done.status.success() {
                Ok(done)
            } else {
                update(&[])
            }
        });
        let update = update.context("cannot run cargo")?;
        ensure!(
            update.status.success(),
            "cannot update Cargo.lock:\n{}",
            String::from_utf8_lossy(&update.stderr)
        );
        Ok(())
    }
}
