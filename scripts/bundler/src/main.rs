//! Bundles a solution into one file. `scripts/README.md` is its manual.
//!
//! `load` parses the crates into a `tree` of items, `reach` marks those that `main` needs,
//! `rewrite` edits their source text to work as one crate, and `assemble` puts it in order.
//! Editing text, not printing a syntax tree, is what keeps the solution's comments and layout.

mod assemble;
mod cfg;
mod compact;
mod implied;
mod items;
mod judges;
mod load;
mod mentions;
mod reach;
mod resolve;
mod rewrite;
mod tokens;
mod tree;
mod verify;
mod workspace;

use anyhow::{Context, Result};
use clap::Parser;
use judges::{Judge, Problem};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use workspace::Workspace;

/// Bundle a solution and what it uses of its libraries into one file for an online judge
#[derive(Parser)]
#[command(bin_name = "scripts/bundle.sh")]
struct Options {
    /// A binary or example of the workspace, or a Rust file
    #[arg(value_name = "NAME|FILE.rs")]
    solution: String,
    /// Write the bundle here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Where it will be submitted
    #[arg(long, value_enum, default_value_t = Judge::Aoj)]
    judge: Judge,
    /// Judge the bundle on the cases of this folder of testcases/ [default: NAME]
    #[arg(long)]
    problem: Option<String>,
    /// Neither compile nor judge the bundle
    #[arg(long)]
    no_verify: bool,
}

/// An error in the solution, as opposed to a wrong call.
#[derive(Debug)]
struct Rejected(String);

impl std::fmt::Display for Rejected {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::from(if error.is::<Rejected>() { 1 } else { 2 })
}

fn run(options: &Options) -> Result<()> {
    let workspace = Workspace::read()?;
    let entry = workspace.entry(&options.solution)?;
    let problem = match &options.problem {
        Some(name) => Some(Problem::read(&workspace.root, name)?),
        None => Problem::of_target(&workspace.root, entry.target.as_deref())?,
    };
    let tree = load::load(&workspace, &entry, options.judge)?;
    if let Some(output) = options.output.as_ref().and_then(|path| path.canonicalize().ok()) {
        let is_source =
            |file: &tree::File| file.path.canonicalize().is_ok_and(|path| path == output);
        anyhow::ensure!(
            !tree.files.iter().any(is_source),
            "-o would overwrite the solution's source"
        );
    }
    let kept = reach::reach(&tree)?;
    let bundle = assemble::assemble(&tree, &kept)?;

    let (size, limit) = (bundle.len(), options.judge.size_limit());
    if size > limit {
        eprintln!("warning: the bundle is over the limit of {}. The room goes to:", kib(limit));
        for (name, size) in assemble::largest_parts(&tree, &kept)? {
            eprintln!("{:>12}  {name}", kib(size));
        }
    }
    if !options.no_verify {
        verify::verify(&workspace, &bundle, options.judge, problem.as_ref())?;
    }
    match &options.output {
        Some(path) => {
            save(path, &bundle).with_context(|| format!("cannot write {}", path.display()))?
        }
        None => match std::io::stdout().write_all(bundle.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written?,
        },
    }
    eprintln!(
        "{} ({size} bytes); submit it on {}",
        kib(size),
        options.judge.page(problem.as_ref())
    );
    Ok(())
}

fn save(path: &Path, text: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    std::fs::write(path, text)
}

fn kib(bytes: usize) -> String {
    format!("{:.1} KiB", bytes as f64 / 1024.0)
}
