//! new.sh --listen: problems from the Competitive Companion browser extension.
//!
//! This is a crate of its own so that it does not wait for TLS, nor submit.sh for a server.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

mod add;
mod address;
mod command;
mod post;
mod server;
mod settings;

use judge::commands::entry;

fn main() -> std::process::ExitCode {
    entry::main(|checkout, _| command::run(checkout, &entry::options()))
}
