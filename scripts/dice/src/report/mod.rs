//! What people and programs read.
//!
//! `dice test` prints a [`heading`], a line for each of the [`cases`], and a [`failure`] in full.
//! `dice compare` and `dice contest` make one [`Report`] of the [`standings`], which is printed in
//! any of the [`formats`]: as lines or Markdown, as [`json`], and as a [`page`].

pub mod advice;
pub mod cases;
mod context;
pub mod failure;
mod formats;
pub mod heading;
pub mod json;
mod markup;
mod page;
pub mod picture;
mod standings;
mod table;

pub use formats::Formats;
pub use standings::Report;
