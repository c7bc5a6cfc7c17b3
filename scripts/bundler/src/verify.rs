//! Compiles a bundle as the judge would, and judges it.

use crate::read::workspace::Workspace;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge::entry::Rejected;
use judge::language::Program;
use judge::problem::{Overrides, Problem};
use judge::project::Project;
use judge::sites::Site;
use judge::solution::Solution;
use judge::terminal::tell;
use judge::trial::Trial;
use judge::verdict::Verdict;
use judge::{report, terminal};
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn verify(
    project: &Project,
    workspace: &Workspace,
    bundle: &str,
    site: Site,
    problem: Option<&Problem>,
) -> Result<()> {
    // Kept, so that the compiler's line numbers and test.sh's replay command lead somewhere.
    let cache = workspace.metadata.target_directory.as_std_path().join("bundle");
    std::fs::create_dir_all(&cache)?;
    let lock = std::fs::File::create(cache.join("lock"))?;
    lock.lock()?;
    std::fs::write(cache.join("main.rs"), bundle)?;

    let rustc = |compiler: &Path, edition: &str| {
        let mut rustc = Command::new(compiler);
        rustc.current_dir(&cache).args(["-O", "--edition", edition, "main.rs"]);
        rustc
    };
    let (mut build, program) = match site {
        Site::Atcoder => (cargo_build(project, workspace, &cache)?, cache.join("release/main")),
        _ => (rustc("rustc".as_ref(), "2021"), cache.join("main")),
    };
    if let Some(complaint) = complaint(&mut build)? {
        bail!(Rejected(format!(
            "the bundle does not compile, so nothing was written. It is in {}:\n{complaint}",
            cache.display()
        )));
    }
    match problem {
        Some(problem) => run_cases(project, problem, &program)?,
        None => {
            tell!("note: the bundle compiles, but was not judged; name its cases with --problem")
        }
    }

    if site == Site::Aoj {
        let mut trials = vec![("as edition 2015", rustc("rustc".as_ref(), "2015"))];
        match old_rustc(project) {
            Some(old) => trials.push(("on Rust 1.79", rustc(&old, "2021"))),
            None => {
                tell!("note: not tried on AOJ's Rust 1.79; scripts/old-rust.sh --install gets it")
            }
        }
        for (how, mut trial) in trials {
            if let Some(complaint) = complaint(trial.arg("--emit=metadata"))? {
                tell!(
                    "warning: the bundle does not compile {how}, which AOJ may use:\n{complaint}"
                );
            }
        }
    }
    Ok(())
}

/// A package with the crates that AtCoder provides, at the versions that the workspace has.
fn cargo_build(project: &Project, workspace: &Workspace, folder: &Path) -> Result<Command> {
    let mut manifest = "[workspace]\n[package]\nname = 'main'\nedition = '2021'\n\
        [[bin]]\nname = 'main'\npath = 'main.rs'\n[dependencies]\n"
        .to_string();
    for (name, package) in workspace.dependencies(workspace.template()?, false) {
        if Site::Atcoder.provides(&package.name) {
            let features = workspace.features(package);
            manifest += &format!(
                "{name} = {{ version = '={}', features = {features:?} }}\n",
                package.version
            );
        }
    }
    std::fs::write(folder.join("Cargo.toml"), manifest)?;
    std::fs::copy(project.root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args([
        "build",
        "--release",
        "--offline",
        "--quiet",
        "--target-dir=.",
    ]);
    Ok(cargo)
}

fn complaint(compiler: &mut Command) -> Result<Option<String>> {
    let output =
        compiler.output().with_context(|| format!("cannot run {:?}", compiler.get_program()))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let errors = stderr.lines().skip_while(|line| !line.starts_with("error"));
    Ok((!output.status.success())
        .then(|| errors.take(30).map(|line| format!("    {line:.200}")).join("\n")))
}

fn run_cases(project: &Project, problem: &Problem, program: &Path) -> Result<()> {
    let overrides = &Overrides::default();
    let cases = &problem.cases()?;
    if cases.is_empty() {
        terminal::notice(&format!(
            "the bundle compiles, but {} has no cases to judge it on",
            problem.name
        ));
        return Ok(());
    }
    let (file, mut lines) = (Some(program), String::new());
    let solution = Solution::new(&problem.name, file, Ok(Program::executable(program.into())));
    let records = Trial {
        project,
        problem,
        cases,
        rules: &judge::rules::Rules::of(project, problem, overrides)?,
        overrides,
        file,
        fail_fast: false,
    }
    .run(&solution, |more| lines += &format!("{more}\n"))?;
    let tally = report::tally(&records);
    if records.iter().any(|record| record.judged.verdict != Verdict::Ac) {
        bail!(Rejected(format!(
            "the bundle fails its cases, so nothing was written:\n{lines}{tally}"
        )));
    }
    tell!("{}: {tally}", problem.name);
    Ok(())
}

fn old_rustc(project: &Project) -> Option<PathBuf> {
    let output = Command::new(project.root.join("scripts/old-rust.sh")).output().ok()?;
    output
        .status
        .success()
        .then(|| Path::new(String::from_utf8_lossy(&output.stdout).trim_end()).join("rustc"))
}
