//! compare.sh: whose solution is right, and whose is fastest.

mod measure;
mod ranking;

use crate::language::{Languages, Source};
use crate::problem::{Overrides, Problem};
use crate::project::{Mode, Project};
use crate::report::{self, Record};
use crate::solution::Solution;
use crate::terminal::tell;
use crate::{cases, files, terminal};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Rank solutions by cases passed and by time, and show where they differ
#[derive(clap::Parser)]
#[command(bin_name = "scripts/compare.sh")]
pub struct Options {
    /// A folder of testcases/
    problem: String,
    /// Solutions to run beside the project's own; a folder stands for those in it
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print the results as test.sh does
    #[arg(long)]
    json: bool,
    /// Print the comparison for pasting into notes
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let problem = Problem::load(project, &options.problem)?;
    let cases = cases::find(&options.overrides.folder(project, &problem))?;
    ensure!(!cases.is_empty(), report::no_cases(project, &options.overrides, &problem));
    let languages = Languages::load(project)?;
    let files: Vec<_> = options
        .files
        .iter()
        .map(|path| solutions_in(&languages, path))
        .flatten_ok()
        .try_collect()?;
    let own =
        project.target(&problem.name)?.map(|(_, target)| (None, target.src_path.as_std_path()));
    let sources = own
        .into_iter()
        .chain(files.iter().unique().map(|file| (Some(file.as_path()), file.as_path())));

    let (mut solutions, mut source_sizes) = (Vec::new(), Vec::new());
    for (file, source) in sources {
        // Not even a missing compiler stops the others.
        let built = Solution::build(project, &problem.name, file, Mode::Release);
        let solution = built
            .unwrap_or_else(|error| Solution::new(&problem.name, file, Err(format!("{error:#}"))));
        if let Some(complaint) = solution.complaint() {
            tell!("{complaint}");
        }
        solutions.push(solution);
        source_sizes.push(source.metadata()?.len());
    }
    ensure!(!solutions.is_empty(), "the workspace has no {}, and no FILE is given", problem.name);

    let comparison = measure::measure(&solutions, &cases, options.overrides.limits(&problem))?;
    if options.json {
        let records = comparison.entries.iter().flat_map(|entry| {
            cases.iter().zip(&entry.results).map(|(case, judged)| Record {
                problem: &problem.name,
                solution: entry.name.clone(),
                case: &case.name,
                judged: judged.clone(),
            })
        });
        report::print_json(&records.collect_vec());
    } else {
        ranking::print(&problem.name, &comparison, &cases, &source_sizes, options.markdown);
    }
    Ok(true)
}

fn solutions_in(languages: &Languages, path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Source::open(languages, path).map(|_| vec![path.into()]);
    }
    let is_build_output = |file: &PathBuf| {
        file.strip_prefix(path).is_ok_and(|inner| inner.iter().any(|part| part == "target"))
    };
    let mut found = Vec::new();
    for file in files::under(path)?.into_iter().filter(|file| !is_build_output(file)) {
        match why_not_a_solution(languages, &file) {
            Some(reason) => terminal::notice(&format!("skipped {}: {reason}", files::shown(&file))),
            None => found.push(file),
        }
    }
    ensure!(!found.is_empty(), "there is no solution in {}", files::shown(path));
    Ok(found)
}

fn why_not_a_solution(languages: &Languages, file: &Path) -> Option<&'static str> {
    let text = files::read_text(file).unwrap_or_default();
    let extension = file.extension().unwrap_or_default();
    if languages.of(file).is_some() {
        return (extension == "rs" && !text.contains("fn main")).then_some("it has no `fn main`");
    }
    // On a Windows drive every file counts as executable.
    let is_program = extension.is_empty()
        || extension == "sh"
        || text.starts_with("#!")
        || text.starts_with("\x7fELF");
    let runs = is_program && Source::open(languages, file).is_ok();
    (!runs).then_some("it is no executable, and in no language of scripts/languages.toml")
}
