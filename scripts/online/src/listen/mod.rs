//! new.sh --listen: problems from the Competitive Companion browser extension.

mod command;
mod post;
mod server;

pub use command::run;
