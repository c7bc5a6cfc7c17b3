//! submit.sh: from a solution to the judge's verdict.

mod api;
mod command;
mod follow;
mod session;
mod source;

pub use command::run;
