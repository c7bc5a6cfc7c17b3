//! The flags that say in which forms a report is given.

use super::markup::Markup;
use super::page::Page;
use super::standings::Report;
use crate::base::files;
use crate::base::notes::Note;
use crate::base::terminal::{self, say, tell};
use crate::judging::contest::Board;
use crate::run;
use anyhow::{ensure, Result};
use askama::Template;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Formats {
    /// Print the results as JSON, and nothing else on standard output
    #[arg(long)]
    pub json: bool,
    /// Print the results as Markdown, for pasting into notes
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Also write one page with the results, plots of the times, the sources and each failure
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Formats {
    /// Has `judge` fill in a board, and gives the `report` of that and of the notes that came up.
    /// After Ctrl-C it reports what is known.
    pub fn judge_and_report(
        &self,
        judge: impl FnOnce() -> Result<Board>,
        report: fn(&Board, Vec<Note>) -> Report,
    ) -> Result<()> {
        match &self.html {
            Some(file) => check_place_for_page(file)?,
            None => terminal::end_with_reader(),
        }
        run::outlive_ctrl_c()?;
        let (board, notes) = terminal::gather_notes(judge);
        // Markdown has the notes in its text, if it comes to be printed.
        if !self.markdown || board.is_err() {
            notes.iter().for_each(|note| tell!("{}", note.line()));
        }
        let board = &board.inspect_err(|_| run::end_if_interrupted())?;
        let report = &report(board, notes);

        // The page comes first, so that it is written even if nobody reads the lines to their end.
        if let Some(file) = &self.html {
            files::write(file, Page::of(report, board).render()?.as_bytes())?;
            terminal::notice(&format!("the page is in {}", files::shown(file)));
        }
        match self {
            Formats { json: true, .. } => say!("{}", super::json::of_report(report, board)),
            Formats { markdown: true, .. } => Markup::Markdown.print(report),
            _ => Markup::Plain.print(report),
        }
        run::end_if_interrupted();
        Ok(())
    }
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
