//! `dice new`: the files of the next problem.

mod listen;

use crate::base::terminal::say;
use crate::base::{files, shell, terminal, Checkout};
use crate::problem::online_judge::{self, OnlineJudges};
use crate::problem::scaffold::{self, Scaffold};
use crate::problem::ProblemToml;
use anyhow::{ensure, Result};
use std::path::PathBuf;

/// Add a problem: a folder for its cases in testcases/, and a crate for its solution in crates/
#[derive(clap::Args)]
#[command(after_help = "It adds only what is missing, and never overwrites a file.\n\n\
    Example: dice new dice-puzzle --aoj 0502\n\
    To take problems from the browser instead: dice new --listen [--into DIR] [--port N]\n\
    Manual: scripts/docs/adding-problems.md")]
pub struct Options {
    /// The problem's name: lower-case letters, digits and hyphens, starting with a letter
    #[arg(required_unless_present = "listen")]
    name: Option<String>,
    /// Take a problem or a whole contest from the Competitive Companion browser extension, and end
    /// once all that it sends has been added
    #[arg(long, conflicts_with_all = ["name", "aoj"])]
    listen: bool,
    /// The port to listen on, which must be one that the extension posts to
    #[arg(long, value_name = "N", default_value_t = 10043, conflicts_with = "name")]
    port: u16,
    /// Its id on Aizu Online Judge, which download.sh and submit.sh need
    #[arg(long, value_name = "ID")]
    aoj: Option<String>,
    /// The judge that it is on, by its name in scripts/online-judges.toml
    #[arg(long, value_name = "NAME", conflicts_with = "aoj")]
    judge: Option<String>,
    /// Add no Rust crate, for a team that solves in another language
    #[arg(long)]
    no_crate: bool,
    /// Put the problem in this folder, such as a round's, and not in testcases/. It gets no crate
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<bool> {
    let Options { aoj, judge, no_crate, into, .. } = options;
    let Some(name) = &options.name else { return listen::run(checkout, options) };
    let judges = OnlineJudges::load(checkout)?;
    let judge = judge.as_ref().map(|name| judges.named(name)).transpose()?;
    let scaffold = Scaffold { checkout, name, round: into.as_deref() };
    check(name, aoj, &scaffold)?;
    into.as_deref().map(scaffold::make_round).transpose()?;

    let settings = ProblemToml {
        judge: judge.map(|it| it.name.clone()).or(aoj.as_ref().map(|_| online_judge::AOJ.into())),
        id: aoj.clone(),
        ..ProblemToml::new(name)
    };
    let is_crate_new = !no_crate && into.is_none() && scaffold.add_crate()?;
    let is_toml_new = scaffold.add_problem_toml(&settings)?;
    let toml_file = files::shown(&scaffold.problem_toml());
    ensure!(
        is_crate_new || is_toml_new,
        "{toml_file} exists already, and nothing is missing; a new problem needs another name"
    );

    if is_crate_new {
        let main = scaffold.crate_folder().join("src/main.rs");
        say!("Write the solution in {}", files::shown(&main));
    }
    if is_toml_new {
        // download.sh writes outside testcases/ only where it is told to.
        let argument = match into {
            Some(round) => {
                format!("{} --cases {}", shell::path(&scaffold.folder()), shell::path(round))
            }
            None => name.clone(),
        };
        let or_download = match aoj {
            Some(_) => format!(", or run {} {argument}", checkout.script("download.sh")),
            None => String::new(),
        };
        say!("Set the title and limits in {toml_file}");
        say!("Put each case beside that file, as in 1.in and 1.out{or_download}");
    } else if let Some(id) = aoj {
        terminal::notice(&format!(
            "{toml_file} stays as it is; see that its first lines set judge = \"aoj\" and id = \"{id}\""
        ));
    }
    let test = checkout.script("test.sh");
    match into {
        Some(round) => {
            let solution = shell::path(&round.join(format!("{name}.cpp")));
            say!("Then name a solution in any language after it, and run {test} {solution}");
        }
        None if *no_crate => say!("Then run {test} {name} --solution FILE"),
        None => say!("Then run {test} {name}"),
    }
    Ok(true)
}

fn check(name: &str, aoj: &Option<String>, scaffold: &Scaffold) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_allowed),
        "the name {name:?} is not lower-case letters, digits and hyphens, starting with a letter; \
         choose one such as dice-puzzle"
    );
    if let Some(id) = aoj {
        ensure!(
            online_judge::is_id(id),
            "--aoj {id:?}: an id has only letters, digits, - and _; \
             give the last part of the problem's address, such as 0502 or ITP1_11_A"
        );
    }
    ensure!(
        !scaffold.is_name_taken()?,
        "the name {name} is taken by a crate, a program or Cargo; choose another"
    );
    Ok(())
}
