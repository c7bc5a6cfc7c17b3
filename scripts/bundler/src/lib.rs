//! Bundles a solution into one file. `scripts/docs/bundling.md` is its manual.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `command` | bundle.sh's arguments and output |
//! | `bundle` | the steps in order, the choice of how much to prune, and the warnings |
//! | `headers` | inlines the headers of C and C++. All that follows is for Rust |
//! | `verify` | builds the bundle as its online judge would, says why that fails, and judges it |
//! | `write` | edits the source text of what is kept, so that it works as one crate |
//! | `keep` | marks the items that `main` needs |
//! | `read` | parses the solution and its libraries |
//! | `tree` | what `read` makes: crates, files, items and tokens |
//!
//! Each uses only those below it. The bundler edits text, and prints no syntax tree, so that the
//! solution keeps its comments and layout.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

pub mod bundle;
pub mod command;
mod headers;
mod keep;
mod read;
mod tree;
mod verify;
mod write;
