//! Warns where the judge's compiler may refuse a bundle that this machine's takes.

use super::findings::listed;
use super::Verifier;
use crate::base::terminal;
use crate::bundle::write::Writer;
use crate::language::rust;
use crate::language::Compiler;
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

impl Verifier<'_> {
    /// Tries the bundle with the other editions and the older Rust that its judge may use.
    /// `edition` is the one that the bundle compiles in.
    pub fn try_other_compilers(&self, writer: &Writer, edition: &str) -> Result<()> {
        let title = &self.online_judge.title;
        let judges = &self.online_judge.rust;
        if judges.edition_is_secret {
            self.try_other_editions(writer, edition)?;
        }
        let own_version = rust::rustc_version()?;
        match &judges.version {
            Some(version) if numbers(version) >= numbers(&own_version) => Ok(()),
            Some(version) => self.try_older(writer, edition, version, &own_version),
            None => {
                terminal::notice(&format!(
                    "the bundle was tried only with Rust {own_version}, since the version that \
                     {title} has is not known"
                ));
                Ok(())
            }
        }
    }

    fn try_other_editions(&self, writer: &Writer, edition: &str) -> Result<()> {
        let possible = &self.online_judge.rust.editions;
        // What compiles in the oldest and in the newest is taken to compile in between.
        let extremes = [possible.iter().min(), possible.iter().max()].into_iter().flatten();
        for other in extremes.dedup().filter(|&other| other != edition) {
            let findings = self.findings(writer, &self.recipe(&[other.into()]))?;
            if !findings.is_empty() {
                terminal::warn(&format!(
                    "the bundle does not compile as edition {other}, which {} may use:\n{}",
                    self.online_judge.title,
                    listed(&findings)
                ));
            }
        }
        Ok(())
    }

    /// Warns if the bundle needs a newer Rust than the judge's `version`, which only that compiler
    /// itself can tell.
    fn try_older(
        &self,
        writer: &Writer,
        edition: &str,
        version: &str,
        own_version: &str,
    ) -> Result<()> {
        let title = &self.online_judge.title;
        let mut recipe = self.recipe(&[edition.into()]);
        recipe.rust.compiler_folder = self.compiler_folder(version);
        if recipe.rust.compiler_folder.is_none() {
            terminal::notice(&format!(
                "the bundle was not tried with {title}'s Rust {version}. For that check, run \
             `rustup toolchain install {version}`"
            ));
            return Ok(());
        }
        match self.findings(writer, &recipe) {
            Ok(errors) if errors.is_empty() => {}
            Ok(errors) => terminal::warn(&format!(
                "{title} has Rust {version}, and the bundle needs a newer one. It compiles with \
             {own_version}, but {version} will refuse this:\n{}",
                listed(&errors)
            )),
            Err(cause) => terminal::warn(&format!("Rust {version} failed: {cause}")),
        }
        Ok(())
    }

    /// The folder of that version's `rustc` and `cargo`, if this machine has them.
    fn compiler_folder(&self, version: &str) -> Option<PathBuf> {
        let script = include_str!("../../../assets/old-rust.sh");
        let command = ["bash", "-c", script, "old-rust.sh", version].map(From::from).into();
        let printed = Compiler::new().ok()?.run(command, &std::env::temp_dir()).ok()?;
        Some(printed.stdout.trim_end().into())
    }
}

/// The major and the minor number of a version such as `1.89` or `1.95.0-nightly`.
fn numbers(version: &str) -> Vec<u32> {
    version.split('.').take(2).flat_map(str::parse).collect()
}
