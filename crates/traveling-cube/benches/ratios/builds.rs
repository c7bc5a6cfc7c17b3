//! Other builds of the solution, to be timed beside the one that Cargo made.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// What `command` prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<Vec<u8>> {
    command.output().ok().filter(|done| done.status.success()).map(|done| done.stdout)
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Builds the program as the judge would: the bundle, compiled by Rust 1.79.
pub fn bundle_on_old_rust() -> Option<PathBuf> {
    let script = |name| Command::new(checkout().join("scripts").join(name));
    let folder = String::from_utf8(output(&mut script("old-rust.sh"))?).ok()?;
    let source = Path::new(SCRATCH).join("bundle.rs");
    output(script("bundle.sh").args(["traveling-cube", "--no-verify", "-o"]).arg(&source))?;
    let mut rustc = Command::new(Path::new(folder.trim_end()).join("rustc"));
    output(rustc.args(["-O", "--edition=2021", "--out-dir", SCRATCH]).arg(&source))?;
    Some(source.with_extension(""))
}

/// Builds the program as it was at a revision of this repository.
pub fn at_revision(revision: &str) -> Option<PathBuf> {
    let git = |folder: &Path| {
        let mut git = Command::new("git");
        git.current_dir(folder);
        git
    };
    let name = format!("{revision}^{{commit}}");
    let commit = output(git(&checkout()).args(["rev-parse", "--verify", &name]))?;
    let commit = String::from_utf8(commit).ok()?;
    let commit = commit.trim_end();
    let clone = Path::new(SCRATCH).join(commit);
    if !clone.exists() {
        output(git(&checkout()).args(["clone", "--no-checkout", "."]).arg(&clone))?;
    }
    output(git(&clone).args(["checkout", commit]))?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "traveling-cube", "--target-dir", "target"]);
    output(cargo.current_dir(&clone))?;
    Some(clone.join("target/release/traveling-cube"))
}
