//! The crate of a new problem, which becomes a member of the checkout's workspace.

use crate::base::{files, project};
use crate::language::rust::lock_file;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const TEMPLATE: &str = "scripts/solution-template";
/// Names that Cargo keeps for its own folders, or Rust for its own crates.
const RESERVED: [&str; 9] =
    ["alloc", "build", "core", "deps", "examples", "incremental", "proc-macro", "std", "test"];

/// The keys of a new crate's `Cargo.toml` that come after its name and before its dependencies.
const INHERITED_KEYS: &str = "version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true
publish = false
";

/// The crate called `name`, which may not exist yet.
pub struct Member<'a> {
    pub root: &'a Path,
    pub name: &'a str,
}

impl Member<'_> {
    pub fn crate_folder(&self) -> PathBuf {
        self.root.join("crates").join(self.name)
    }

    /// Whether a new crate of this name would clash with another package, a program or Cargo.
    pub fn is_name_taken(&self) -> Result<bool> {
        let is_used = RESERVED.contains(&self.name)
            || self.is_locked_package()?
            || project::program(self.name)?.is_some();
        Ok(is_used && !self.crate_folder().exists())
    }

    /// Makes the crate from the template unless there is one, and tells whether it did.
    pub fn add_crate(&self) -> Result<bool> {
        if files::is_occupied(&self.crate_folder()) {
            return Ok(false);
        }
        if let Err(error) = self.write_crate() {
            // A half-written member would stop the whole workspace from building.
            let _ = std::fs::remove_dir_all(self.crate_folder());
            return Err(error.context(format!("cannot add the crate {}", self.name)));
        }
        Ok(true)
    }

    /// Whether `Cargo.lock` has a package of this name. To rustc, `-` and `_` are the same.
    fn is_locked_package(&self) -> Result<bool> {
        let locked = lock_file::packages(&self.root.join("Cargo.lock"))?;
        let wanted = self.name.replace('_', "-");
        Ok(locked.iter().any(|package| package.name.replace('_', "-") == wanted))
    }

    fn write_crate(&self) -> Result<()> {
        let main = files::read(&self.root.join(TEMPLATE).join("src/main.rs"))?;
        let manifest = self.manifest()?;
        files::write(&self.crate_folder().join("src/main.rs"), &main)?;
        files::write(&self.crate_folder().join("Cargo.toml"), manifest.as_bytes())?;
        self.update_lock_file()
    }

    fn manifest(&self) -> Result<String> {
        let file = self.root.join(TEMPLATE).join("Cargo.toml");
        let template: toml::Table =
            files::read_text(&file)?.parse().with_context(|| files::shown(&file))?;

        let mut dependencies = String::new();
        let stated = template.get("dependencies").and_then(toml::Value::as_table);
        for (name, mut source) in stated.cloned().unwrap_or_default() {
            if let Some(toml::Value::String(path)) = source.get_mut("path") {
                *path = path_from_new_crate(path);
            }
            dependencies += &format!("{name} = {source}\n");
        }
        let name = toml::Value::from(self.name);
        Ok(format!(
            "[package]\nname = {name}\n{INHERITED_KEYS}\n[dependencies]\n{dependencies}\n\
             [lints]\nworkspace = true\n"
        ))
    }

    /// Adds the crate to `Cargo.lock`. It uses the network only if it must, for a dependency of
    /// the template that was never fetched.
    fn update_lock_file(&self) -> Result<()> {
        let update = |flags: &[&str]| {
            let mut cargo = Command::new("cargo");
            cargo.current_dir(self.root);
            cargo.args(["update", "--workspace"]).args(flags).output().context("cannot run cargo")
        };
        if update(&["--offline"])?.status.success() {
            return Ok(());
        }
        let online = update(&[])?;
        ensure!(
            online.status.success(),
            "Cargo cannot update Cargo.lock:\n{}",
            String::from_utf8_lossy(&online.stderr)
        );
        Ok(())
    }
}

/// Turns a path from the template's folder into one that leads to the same place from a new crate.
fn path_from_new_crate(path: &str) -> String {
    // Both folders are two below the root, so a path that goes that far up still holds.
    if path.starts_with("../../") || path.starts_with('/') {
        return path.into();
    }
    format!("../../{TEMPLATE}/{path}")
}
