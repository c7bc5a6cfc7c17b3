//! new.sh: the crate and the folder of the next problem.

use crate::project::{Project, TEMPLATE};
use crate::terminal::say;
use crate::{files, sites};
use anyhow::{ensure, Context, Result};
use std::path::Path;

/// Cargo keeps these for its own folders, or Rust for its own crates.
const RESERVED: [&str; 9] =
    ["alloc", "build", "core", "deps", "examples", "incremental", "proc-macro", "std", "test"];

/// Add the crate and the folder of a new problem
#[derive(clap::Parser)]
#[command(bin_name = "scripts/new.sh")]
pub struct Options {
    /// Lower-case letters, digits and hyphens, starting with a letter
    name: String,
    /// Its id on Aizu Online Judge, for download.sh
    #[arg(long, value_name = "ID")]
    aoj: Option<String>,
}

pub fn run(project: &Project, Options { name, aoj }: &Options) -> Result<bool> {
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c));
    ensure!(
        is_plain,
        "{name:?} is not lower-case letters, digits and hyphens, starting with a letter"
    );
    ensure!(aoj.as_deref().is_none_or(sites::is_id), "an id has only letters, digits, - and _");
    let (solution, cases) =
        (project.root.join("crates").join(name), project.testcases().join(name));
    for folder in [&solution, &cases] {
        ensure!(folder.symlink_metadata().is_err(), "{} exists already", files::shown(folder));
    }
    let lock = String::from_utf8(files::read(&project.root.join("Cargo.lock"))?)?;
    let is_package =
        lock.replace('_', "-").contains(&format!("name = \"{}\"", name.replace('_', "-")));
    let is_taken =
        is_package || RESERVED.contains(&name.as_str()) || project.target(name)?.is_some();
    ensure!(!is_taken, "the name {name} is taken by a crate, a program or Cargo; choose another");

    if let Err(error) = create(project, name, aoj.as_deref(), &solution, &cases) {
        // Both are new, and a broken member would stop the whole workspace.
        let _ = [&solution, &cases].map(std::fs::remove_dir_all);
        return Err(error);
    }
    say!("Write the solution in {}", files::shown(&solution.join("src/main.rs")));
    say!("Set the title and limits in {}", files::shown(&cases.join("problem.toml")));
    let download =
        aoj.as_ref().map(|_| format!(", or run {} {name}", project.script("download.sh")));
    say!("Put NAME.in and NAME.out beside that{}", download.unwrap_or_default());
    say!("Then run {} {name}", project.script("test.sh"));
    Ok(true)
}

fn create(
    project: &Project,
    name: &str,
    aoj: Option<&str>,
    solution: &Path,
    cases: &Path,
) -> Result<()> {
    let inherited = |keys: &[&str]| {
        keys.iter().map(|key| format!("{key}.workspace = true\n")).collect::<String>()
    };
    let manifest = format!(
        "[package]\nname = \"{name}\"\n{}publish = false\n\n[dependencies]\n{}\n[lints]\nworkspace = true\n",
        inherited(&["version", "edition", "rust-version", "license"]),
        inherited(&["dice-core", "itertools", "proconio"]),
    );
    let listing = aoj.map_or(String::new(), |id| format!("judge = \"aoj\"\nid = \"{id}\"\n"));
    let problem =
        format!("title = \"{name}\"\n{listing}\n[limits]\ntime_seconds = 2\nmemory_mib = 256\n");
    let template = project.root.join("scripts").join(TEMPLATE);
    files::write(&solution.join("src/main.rs"), &files::read(&template.join("src/main.rs"))?)?;
    files::write(&solution.join("Cargo.toml"), manifest.as_bytes())?;
    files::write(&cases.join("problem.toml"), problem.as_bytes())?;
    let update = project.cargo().args(["update", "--workspace", "--offline"]).output();
    let update = update.context("cannot run cargo")?;
    ensure!(
        update.status.success(),
        "cannot update Cargo.lock:\n{}",
        String::from_utf8_lossy(&update.stderr)
    );
    Ok(())
}
