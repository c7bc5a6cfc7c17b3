//! The program behind test.sh, run.sh, compare.sh, contest.sh, stress.sh, show.sh and new.sh.

use judge::base::terminal;
use judge::commands::entry::{self, options};
use judge::commands::{compare, contest, new, run, show, stress, test};

/// The commands that leave no file behind, and so are of no use once nobody reads their output.
const ONLY_PRINTING: [&str; 3] = ["test", "compare", "contest"];

fn main() -> std::process::ExitCode {
    entry::main(|checkout, command| {
        if ONLY_PRINTING.contains(&command) {
            terminal::end_with_reader();
        }
        match command {
            "test" => test::run(checkout, &options()),
            "run" => std::process::exit(run::run(checkout, &options())?),
            "compare" => compare::run(checkout, &options()),
            "contest" => contest::run(checkout, &options(), None),
            "stress" => stress::run(checkout, &options()),
            "show" => show::run(checkout, &options()),
            "new" => new::run(checkout, &options()),
            _ => anyhow::bail!("run the judge through the scripts in scripts/"),
        }
    })
}
