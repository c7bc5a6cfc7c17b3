//! Running a program under limits.
//!
//! A child's peak memory starts from its parent's, and the judge holds whole outputs. So programs
//! are started by a launcher: a second copy of the judge that stays small. It takes requests over
//! a socket, and when that closes, for whatever reason, it kills what it is running. Compilers are
//! started in the same way, so they too have a time limit and end with the judge.

mod attached;
mod dialogue;
mod group;
mod launcher;
mod messages;
mod meter;
mod process;
mod relay;
mod runner;
mod signals;

pub use attached::attached;
pub use group::Ending;
pub use launcher::serve;
pub use messages::{GivenFile, Interactor, Job, Role, LAUNCHER_FLAG};
pub use runner::{Conversation, Run, Runner};
pub use signals::{end_if_interrupted, ensure_not_interrupted, is_interrupted, outlive_ctrl_c};
