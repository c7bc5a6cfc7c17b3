//! The program behind bundle.sh.

use bundler::command::{run, Options};
use clap::Parser;

fn main() -> std::process::ExitCode {
    judge::entry::main(|project, _| run(project, &Options::parse()))
}
