//! The local judge behind the scripts. `scripts/README.md` is its manual.
//!
//! Each folder is one job, and uses only the folders that are listed below it.
//!
//! | Folder | Its job |
//! | --- | --- |
//! | [`commands`] | One module for each script: its flags, and the order of its steps. |
//! | [`output`] | What people and programs read: lines, tables, failures, pictures and JSON. |
//! | [`generate`] | Making up inputs and their answers, with a kit or with a team's generator. |
//! | [`judging`] | Verdicts: one case, a suite of cases, checkers, and the jury's expectations. |
//! | [`language`] | From source to program: one toolchain for each language, builds and their cache. |
//! | [`problem`] | From a folder to a problem, with one reader for each format. |
//! | [`source`] | The table of languages, and the sorting of a folder into programs and parts. |
//! | [`run`] | Running a process under limits, and leaving nothing of it behind. |
//! | [`base`] | The checkout, files, the terminal, text, units, verdicts and limits. |
//!
//! Only the scripts' own crates call this library, so none of it is a stable interface.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

pub mod base;
pub mod commands;
pub mod generate;
pub mod judging;
pub mod language;
pub mod output;
pub mod problem;
pub mod run;
pub mod source;
