//! submit.sh: from a solution to the verdict of Aizu Online Judge.

mod api;
mod command;
mod credentials;
mod ctrl_c;
mod outcome;
mod send;
mod session;
mod wait;

pub use command::run;
