//! The page of `dice contest --html`.
//!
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

pub use view::Page;
