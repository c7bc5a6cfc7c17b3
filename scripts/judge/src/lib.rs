//! The local judge behind the scripts. `scripts/README.md` is its manual.
//!
//! Only the scripts' own crates call it, so none of this is a stable interface. Each group of
//! modules uses only those below it.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

pub mod commands;
pub mod entry;

mod explain;
mod inputs;
mod jury;
mod parallel;
pub mod report;
pub mod rules;
pub mod trial;

pub mod check;
mod crash;
mod draw;
pub mod judging;
mod kit;
pub mod verdict;

pub mod language;
pub mod run;
pub mod solution;

pub mod cases;
pub mod limits;
pub mod problem;
pub mod scaffold;
pub mod sites;

pub mod encoding;
pub mod files;
pub mod project;
pub mod shell;
pub mod terminal;
pub mod text;
pub mod units;
