//! `dice download`'s flags, and its way through the problems.

use crate::base::limits::Positive;
use crate::base::terminal::tell;
use crate::base::{project, terminal, text};
use crate::locate::{self, Round};
use crate::online::download::api;
use crate::online::download::client::Client;
use crate::online::download::problem_download::{ProblemDownload, Target};
use crate::online::{aoj, http};
use crate::problem::{self, cases, Problem};
use crate::settings::Settings;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Fetch the samples and the judge data of problems on Aizu Online Judge
#[derive(clap::Args)]
#[command(after_help = "Example: dice download traveling-cube")]
pub struct Options {
    /// The problems' folders [default: each problem of the round that is on AOJ]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Save into DIR/PROBLEM/judge/ instead of the problem's own judge/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// The server to fetch from
    #[arg(long, value_name = "URL", default_value = api::BASE_URL, value_parser = http::parse_base_url)]
    base_url: String,
    /// The pause between two requests
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = http::parse_delay)]
    delay: Duration,
    /// The time allowed for one request; a large file gets more
    #[arg(long, value_name = "SECONDS", default_value = "30")]
    timeout: Positive,
    /// Save a file even if its size is not the one that AOJ lists
    #[arg(long)]
    any_size: bool,
}

pub fn run(options: &Options) -> Result<bool> {
    let names = match options.problems.is_empty() {
        true if project::root().is_some() => Problem::names()?,
        true => problems_here()?,
        false => options.problems.iter().unique().cloned().collect(),
    };
    let timeout = Duration::from_secs_f64(options.timeout.0);
    let mut client = Client::new(&options.base_url, options.delay, timeout)?;

    let mut is_complete = true;
    let mut on_other_judges = Vec::new();
    let mut unusable = Vec::new();
    for name in &names {
        let target = match target_of(name, options) {
            Ok(Some(target)) => target,
            Ok(None) => {
                on_other_judges.push(name);
                continue;
            }
            Err(error) => {
                terminal::report_error(&error);
                unusable.push(name);
                continue;
            }
        };
        let download = ProblemDownload::run(&mut client, &target, !options.any_size)?;
        download.report();
        is_complete &= download.is_complete();
        if let Some(cause) = &download.why_unreachable {
            tell!("error: {}", text::visible(cause));
            return Ok(false);
        }
    }
    for name in on_other_judges {
        terminal::notice(&format!("skipped {name}, which is not on AOJ"));
    }
    ensure!(unusable.is_empty(), "nothing was fetched for {}", unusable.iter().join(", "));
    Ok(is_complete)
}

/// The problem or the round in the working folder, or else the team's current round.
fn problems_here() -> Result<Vec<String>> {
    let here = Path::new(".");
    if problem::has_settings(here) {
        return Ok(vec![".".into()]);
    }
    let round = if locate::is_round(here) {
        Some(here.into())
    } else {
        Settings::near(here)?.round.clone()
    };
    let round = Round::in_folder(&round.context("there is no problem here; name its folder")?)?;
    Ok(round.problems.iter().map(|problem| Problem::argument_for(&problem.folder)).collect())
}

/// `None` for a problem that is not on AOJ.
fn target_of(name: &str, options: &Options) -> Result<Option<Target>> {
    let problem = Problem::load(name, None, options.cases.as_deref())?;
    if !problem.online_place.is_on_aoj() {
        return Ok(None);
    }
    ensure!(
        !problem.is_read_only() && problem.edited_source.is_none() || options.cases.is_some(),
        "{name} is in the format of another tool, so it is only ever read; give --cases DIR to \
         save elsewhere"
    );
    Ok(Some(Target {
        aoj_id: aoj::problem_id(&problem)?.into(),
        folder: problem.cases_folder().join(cases::DOWNLOADS),
        problem_name: problem.name,
    }))
}
