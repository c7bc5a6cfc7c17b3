//! test.sh: what the judge would say.

use crate::cases::{self, Case};
use crate::judging::Judge;
use crate::problem::{Overrides, Problem};
use crate::project::Project;
use crate::report::{self, Record};
use crate::solution::Solution;
use crate::verdict::{Judged, Verdict};
use crate::{files, parallel, shell, text, units};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::PathBuf;

/// Judge solutions on their cases. With no argument, run the Cargo tests first
#[derive(clap::Parser, Default, PartialEq)]
#[command(bin_name = "scripts/test.sh")]
pub struct Options {
    /// Folders of testcases/ [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Judge this .rs, .cpp, .cc, .java, .py or executable instead of the project's own
    #[arg(long, value_name = "FILE", requires = "problems")]
    solution: Option<PathBuf>,
    /// Judge this input only
    #[arg(long, value_name = "FILE.in", requires = "problems", conflicts_with = "cases")]
    case: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print the results as JSON, and nothing else on standard output
    #[arg(long)]
    json: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let work = gather(project, options)?;
    let mut tests_pass = true;
    if *options == Options::default() {
        let status = project.cargo().args(["test", "--workspace", "--quiet"]).status();
        tests_pass = status.context("cannot run cargo")?.success();
    }

    let mut records = Vec::new();
    for (problem, cases) in &work {
        records.extend(judge(project, options, problem, cases)?);
    }
    let counts = records.iter().counts_by(|record| record.judged.verdict);
    let accepted = counts.get(&Verdict::Ac).copied().unwrap_or(0);
    if options.json {
        report::print_json(&records);
    } else {
        let mut tally = counts
            .iter()
            .sorted()
            .map(|(&verdict, n)| format!("{n} {}", report::coloured(verdict)));
        println!("{}: {}", units::count(records.len(), "case"), tally.join(", "));
    }
    suggest_downloads(project, options, &work);
    if !tests_pass {
        eprintln!("error: the Cargo tests failed, as shown above");
    }
    Ok(tests_pass && accepted == records.len())
}

/// The problems to judge, with their cases. What is wrong with a call shows before anything runs.
fn gather(project: &Project, options: &Options) -> Result<Vec<(Problem, Vec<Case>)>> {
    let named = !options.problems.is_empty();
    let mut work = Vec::new();
    for problem in Problem::select(project, &options.problems)? {
        let folder = options.overrides.folder(project, &problem);
        let cases = match &options.case {
            Some(input) => vec![Case::new(&folder, input.clone())?],
            None if !named && !folder.exists() => continue,
            None => cases::find(&folder)?,
        };
        let obstacle = if cases.is_empty() {
            no_cases(project, &options.overrides, &problem)
        } else if options.solution.is_none() && project.target(&problem.name)?.is_none() {
            format!(
                "the workspace has no binary or example called {}; use --solution",
                problem.name
            )
        } else {
            work.push((problem, cases));
            continue;
        };
        ensure!(!named, obstacle);
        report::notice(&obstacle);
    }
    let root = project.cases_root(options.overrides.cases.as_deref());
    ensure!(!work.is_empty(), "no problem has cases in {}/PROBLEM/", files::shown(&root));
    Ok(work)
}

pub fn no_cases(project: &Project, overrides: &Overrides, problem: &Problem) -> String {
    let folder = files::shown(&overrides.folder(project, problem));
    let mut advice = format!("{} has no cases; put NAME.in and NAME.out in {folder}", problem.name);
    if problem.is_on_aoj() {
        advice += &format!(", or run {}", download_command(project, overrides, &[problem]));
    }
    advice
}

fn download_command(project: &Project, overrides: &Overrides, problems: &[&Problem]) -> String {
    let names = problems.iter().map(|problem| shell::word(&problem.name));
    let cases = overrides.cases.iter().map(|folder| format!("--cases {}", shell::path(folder)));
    [project.script("download.sh")].into_iter().chain(names).chain(cases).join(" ")
}

fn suggest_downloads(project: &Project, options: &Options, work: &[(Problem, Vec<Case>)]) {
    let downloaded = |case: &Case| std::path::Path::new(&case.name).starts_with(cases::DOWNLOADS);
    let lacking =
        work.iter().filter(|(problem, cases)| problem.is_on_aoj() && !cases.iter().any(downloaded));
    let lacking = lacking.map(|(problem, _)| problem).collect_vec();
    if !lacking.is_empty() && options.case.is_none() {
        let command = download_command(project, &options.overrides, &lacking);
        report::notice(&format!("the judge's own cases are not here; to get them, run {command}"));
    }
}

fn judge<'a>(
    project: &Project,
    options: &Options,
    problem: &'a Problem,
    cases: &'a [Case],
) -> Result<Vec<Record<'a>>> {
    let (file, limits) = (options.solution.as_deref(), options.overrides.limits(problem));
    let bar = report::progress(cases.len(), &problem.name);
    let say = |lines: String| {
        if !options.json {
            bar.suspend(|| println!("{lines}"));
        }
    };
    let (seconds, mib) = (limits.time_seconds.0, limits.memory_mib.0);
    say(text::visible(&format!("{}: {} ({seconds} s, {mib} MiB)", problem.name, problem.title)));
    bar.tick();
    let solution = Solution::build(project, &problem.name, file)?;
    if let Err(complaint) = &solution.program {
        bar.suspend(|| eprintln!("{}", report::compile_error(&solution.name, complaint)));
    }

    let mut early = match &solution.program {
        Ok(program) => parallel::judge_quick_cases(program, cases, limits)?,
        Err(_) => HashMap::new(),
    };

    let mut judge = Judge::start(limits)?;
    let mut records = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let judged = match (early.remove(&index), &solution.program) {
            (Some(judged), _) => judged,
            (None, Ok(program)) => judge.judge(program, case)?.judged,
            (None, Err(_)) => Judged::compile_error(),
        };
        let (time, memory) = (units::time(judged.seconds), units::size(judged.memory_bytes));
        let verdict = report::coloured(judged.verdict);
        say(format!("  {verdict:<9} {time:>8} {memory:>10}  {}", text::visible(&case.name)));
        if !matches!(judged.verdict, Verdict::Ac | Verdict::Ce) {
            let replay =
                report::replay(project, &problem.name, file, &case.input, &options.overrides);
            say(text::indent(&format!("{}\n{replay}", judged.explanation())));
        }
        let solution = solution.name.clone();
        records.push(Record { problem: &problem.name, solution, case: &case.name, judged });
        bar.inc(1);
    }
    Ok(records)
}
