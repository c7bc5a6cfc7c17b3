//! `dice contest`: a whole practice round on one board.

use crate::base::project;
use crate::judging::contest::{self, Request};
use crate::problem::Overrides;
use crate::report::{heading, Formats, Report};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Judge every member's solutions to every problem of a contest, and show them on one board
#[derive(clap::Args)]
#[command(after_help = "Example: dice contest round-1 team --html board.html")]
pub struct Options {
    /// A folder whose subfolders are problems, such as testcases
    contest: PathBuf,
    /// A folder with a subfolder for each member. A solution bears its problem's name or label, as
    /// in ann/a.cpp or bob/BusLines.java [default: the solutions that lie in CONTEST]
    team: Option<PathBuf>,
    /// Run each case this many times, and take the median
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    rounds: u16,
    /// Run everything again, even what has not changed since the last call
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    formats: Formats,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<bool> {
    let means_ours = options.contest == Path::new("testcases") && !options.contest.exists();
    let contest = &project::testcases().filter(|_| means_ours).unwrap_or(options.contest.clone());
    let request = Request {
        contest,
        team: options.team.as_deref(),
        overrides: &options.overrides,
        laps: options.rounds.into(),
        ignores_kept: options.fresh,
    };
    let judge = || contest::fill_board(&request).inspect(heading::note_rules_of);
    options.formats.judge_and_report(judge, Report::of_round)?;
    Ok(true)
}
