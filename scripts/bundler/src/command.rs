//! bundle.sh: one file to submit.

use crate::read::workspace::Workspace;
use crate::{keep, read, tree, verify, write};
use anyhow::Result;
use clap::Parser;
use judge::problem::Problem;
use judge::project::Project;
use judge::sites::Site;
use judge::terminal::tell;
use judge::{files, terminal};
use std::path::PathBuf;

/// Bundle a solution and what it uses of its libraries into one file for an online judge
#[derive(Parser)]
#[command(bin_name = "scripts/bundle.sh")]
pub struct Options {
    /// A binary or example of the workspace, or a Rust file
    #[arg(value_name = "NAME|FILE.rs")]
    solution: String,
    /// Write the bundle here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Where it will be submitted
    #[arg(long = "judge", value_name = "JUDGE", value_enum, default_value_t = Site::Aoj)]
    site: Site,
    /// Site the bundle on this problem: a name in testcases/, or any folder [default: NAME]
    #[arg(long)]
    problem: Option<String>,
    /// Neither compile nor judge the bundle
    #[arg(long)]
    no_verify: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let workspace = Workspace::read(project)?;
    let entry = workspace.entry(project, &options.solution)?;
    let known = Problem::names(project).unwrap_or_default();
    let name =
        options.problem.as_ref().or(entry.target.as_ref().filter(|name| known.contains(name)));
    let problem = name.map(|name| Problem::load(project, name, None)).transpose()?;
    let tree = read::load(&workspace, &entry, options.site)?;
    if let Some(output) = options.output.as_ref().and_then(|path| path.canonicalize().ok()) {
        let is_source =
            |file: &tree::File| file.path.canonicalize().is_ok_and(|path| path == output);
        anyhow::ensure!(
            !tree.files.iter().any(is_source),
            "-o would overwrite the solution's source"
        );
    }
    let kept = keep::reach(&tree)?;
    let bundle = write::assemble(&tree, &kept)?;

    let (size, limit) = (bundle.len(), options.site.size_limit());
    if size > limit {
        tell!("warning: the bundle is over the limit of {}. The room goes to:", kib(limit));
        for (name, size) in write::largest_parts(&tree, &kept)? {
            tell!("{:>12}  {name}", kib(size));
        }
    }
    if !options.no_verify {
        verify::verify(project, &workspace, &bundle, options.site, problem.as_ref())?;
    }
    match &options.output {
        Some(path) => files::write(path, bundle.as_bytes())?,
        None => terminal::print(format_args!("{bundle}")),
    }
    let listing = problem
        .as_ref()
        .and_then(|problem| problem.settings.judge.as_deref().zip(problem.settings.id.as_deref()));
    tell!("{} ({size} bytes); submit it on {}", kib(size), options.site.page(listing));
    Ok(true)
}

fn kib(bytes: usize) -> String {
    format!("{:.1} KiB", bytes as f64 / 1024.0)
}
