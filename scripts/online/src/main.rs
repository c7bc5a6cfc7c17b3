//! The program behind download.sh and submit.sh. `scripts/README.md` is its manual.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full disk")]

mod aoj;
mod download;
mod http;
mod submit;

use judge::commands::entry::{self, options};

fn main() -> std::process::ExitCode {
    entry::main(|checkout, command| match command {
        "download" => download::run(checkout, &options()),
        "submit" => submit::run(checkout, &options()),
        _ => anyhow::bail!("run this through the scripts in scripts/"),
    })
}
