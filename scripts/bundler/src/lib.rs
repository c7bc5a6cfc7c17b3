//! Bundles a solution into one file. `scripts/README.md` is its manual.
//!
//! `read` parses the crates into a `tree` of items, `keep` marks those that `main` needs, and
//! `write` edits their source text to work as one crate. Editing text, not printing a syntax
//! tree, is what keeps the solution's comments and layout.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

pub mod bundle;
pub mod command;
mod keep;
mod mentions;
mod read;
mod tokens;
mod tree;
mod verify;
mod write;
