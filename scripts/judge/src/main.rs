//! The program behind test.sh, compare.sh, stress.sh, show.sh and new.sh.

use judge::commands::{compare, new, show, stress, test};
use judge::entry::{self, options};

fn main() -> std::process::ExitCode {
    entry::main(|project, command| match command {
        "test" => test::run(project, &options()),
        "compare" => compare::run(project, &options()),
        "stress" => stress::run(project, &options()),
        "show" => show::run(project, &options()),
        "new" => new::run(project, &options()),
        _ => anyhow::bail!("run the judge through the scripts in scripts/"),
    })
}
