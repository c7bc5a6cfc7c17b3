//! test.sh --watch: judge again whenever something is saved.
//!
//! This is a crate of its own so that a plain test.sh does not wait for the watching to be built.
//! [`passes`] is the loop, [`interest`] knows which files matter, and [`saves`] waits for them.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

mod interest;
mod passes;
mod saves;

use judge::base::terminal;
use judge::commands::entry;

fn main() -> std::process::ExitCode {
    terminal::end_with_reader();
    entry::main(|checkout, _| passes::run(checkout, &entry::options()))
}
