//! contest.sh with `--html`: the judge's own command, and the page that it writes.
//!
//! This is a crate of its own so that only those who ask for a page wait for its dependencies.
//! It prints what the judge found, and decides nothing. [`view`] turns the board into what
//! `templates/page.html` shows, and the template escapes it. The page has the [`board`], and then a
//! section for each problem with its [`plot`], its [`case_times`], each [`failure`] and the
//! [`sources`].

mod board;
mod case_times;
mod context;
mod failure;
mod highlight;
mod look;
mod plot;
mod route;
mod sources;
mod summary;
mod tags;
mod text_block;
mod view;

use askama::Template;
use judge::commands::{contest, entry};

fn main() -> std::process::ExitCode {
    let make_page: contest::PageMaker =
        |checkout, overrides, board| Ok(view::Page::of(checkout, overrides, board).render()?);
    entry::main(|checkout, _| contest::run(checkout, &entry::options(), Some(make_page)))
}
