//! contest.sh: a whole practice round on one board.

use crate::base::files;
use crate::base::{project, terminal};
use crate::judging::contest::{self, Request};
use crate::problem::Overrides;
use crate::report::board::BoardPrinter;
use crate::report::page::Page;
use crate::report::{heading, json, Markup};
use crate::run;
use anyhow::{ensure, Result};
use askama::Template;
use std::path::{Path, PathBuf};

/// Judge every member's solutions to every problem of a contest, and show them on one board
#[derive(clap::Args)]
#[command(after_help = "Example: dice contest round-1 team --html board.html")]
pub struct Options {
    /// A folder whose subfolders are problems, such as testcases
    contest: PathBuf,
    /// A folder with a subfolder for each member. A solution bears its problem's name or label, as
    /// in ann/a.cpp or bob/BusLines.java
    team: Option<PathBuf>,
    /// Run each case this many times, and take the median
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    rounds: u16,
    /// Run everything again, even what has not changed since the last call
    #[arg(long)]
    fresh: bool,
    /// Print the results as JSON, and nothing else on standard output
    #[arg(long)]
    json: bool,
    /// Print the board as Markdown, for pasting into notes
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Also write one page with the board, plots of the times, the sources and each failure
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<bool> {
    if let Some(file) = &options.html {
        check_place_for_page(file)?;
    }
    let means_ours = options.contest == Path::new("testcases") && !options.contest.exists();
    let contest = &project::testcases().filter(|_| means_ours).unwrap_or(options.contest.clone());
    let overrides = &options.overrides;
    let request = Request {
        contest,
        team: options.team.as_deref(),
        overrides,
        laps: options.rounds.into(),
        ignores_kept: options.fresh,
    };

    run::outlive_ctrl_c()?;
    let (board, notes) =
        terminal::gather_notes(|| contest::fill_board(&request).inspect(heading::note_rules_of));
    notes.iter().for_each(|note| terminal::tell!("{}", note.line()));
    let board = &board?;
    if run::is_interrupted() {
        terminal::notice("interrupted; this is what is known so far");
    }
    // The page comes first, so that it is written even if nobody reads the board to its end.
    if let Some(file) = &options.html {
        files::write(file, Page::of(overrides, board).render()?.as_bytes())?;
        terminal::notice(&format!("the page is in {}", files::shown(file)));
    }
    if options.json {
        json::print_board(board, &notes);
    } else {
        BoardPrinter { overrides, board, markup: Markup::markdown_if(options.markdown) }.print();
    }
    run::end_if_interrupted();
    Ok(true)
}

/// A slip such as `--html ann/a.cpp` must not cost a solution, or show only after all the runs.
fn check_place_for_page(file: &Path) -> Result<()> {
    let shown = files::shown(file);
    ensure!(!file.is_dir(), "--html {shown} is a folder; give a file, such as board.html");
    let is_a_page = || {
        let start = files::read_start(file).unwrap_or_default().to_ascii_lowercase();
        start.is_empty()
            || start.starts_with(b"<!doctype html")
            || ["html", "htm"].contains(&files::extension(file))
    };
    ensure!(
        !file.is_file() || is_a_page(),
        "--html would overwrite {shown}, which is not a page; give another file"
    );
    Ok(())
}
