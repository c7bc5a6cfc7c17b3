//! `dice new`: the files of the next problem, from its name or from the browser's post.

mod add_post;
mod destination;
mod listen;
mod member;

use crate::base::terminal::say;
use crate::base::{files, project, shell, terminal};
use crate::problem::{online_place, ProblemToml};
use crate::settings::online_judge::AOJ;
use anyhow::{ensure, Result};
use destination::Destination;
use std::path::PathBuf;

/// Add a problem or a whole round: a folder for the cases of each, and a source to start from
#[derive(clap::Args)]
#[command(after_help = "It adds only what is missing, and never overwrites a file.\n\n\
    Examples:\n  dice new --listen --into week12 --language cpp\n  dice new dice-puzzle --aoj 0502")]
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
    /// The folder of the round, which then becomes `round` in dice.toml [default: that round, or
    /// else the working folder; for new.sh, testcases/]
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
    /// Also write each problem's source from the template of this language, such as cpp or py
    #[arg(long, value_name = "EXTENSION", value_delimiter = ',')]
    language: Vec<String>,
    /// The problem's id on Aizu Online Judge, which downloading and submitting need
    #[arg(long, value_name = "ID")]
    aoj: Option<String>,
    /// The judge that it is on, whatever its address
    #[arg(long, value_name = "NAME", conflicts_with = "aoj")]
    judge: Option<String>,
    /// For new.sh: add no crate to the workspace for a problem in testcases/
    #[arg(long)]
    no_crate: bool,
}

pub fn run(options: &Options) -> Result<bool> {
    let Some(name) = &options.name else {
        return listen::run(&Destination::prepare(options)?, options.port);
    };
    let aoj = &options.aoj;
    check(name, aoj)?;
    let destination = &Destination::prepare(options)?;
    ensure!(
        !destination.is_name_taken(name)?,
        "the name {name} is taken by a crate, a program or Cargo; choose another"
    );

    let judge = destination.judge.as_ref().map(|judge| judge.name.clone());
    let settings = ProblemToml {
        judge: judge.or(aoj.as_ref().map(|_| AOJ.into())),
        id: aoj.clone(),
        ..ProblemToml::new(name)
    };
    let is_toml_new = destination.add_problem_toml(name, &settings)?;
    let solutions = destination.add_solutions(name)?;
    let toml_file = files::shown(&destination.problem_toml(name));
    ensure!(
        is_toml_new || !solutions.is_empty(),
        "{toml_file} exists already, and nothing is missing; a new problem needs another name"
    );

    solutions.iter().for_each(|file| say!("Write the solution in {}", files::shown(file)));
    let argument = match destination.member(name) {
        Some(_) => name.clone(),
        None => shell::path(&destination.folder(name)),
    };
    if is_toml_new {
        let or_download =
            aoj.as_ref().map(|_| format!(", or run {} {argument}", project::command("download")));
        say!("Set the title and limits in {toml_file}");
        say!(
            "Put each case beside that file, as in 1.in and 1.out{}",
            or_download.unwrap_or_default()
        );
    } else if let Some(id) = aoj {
        terminal::notice(&format!(
            "{toml_file} stays as it is; see that its first lines set judge = \"aoj\" and id = \"{id}\""
        ));
    }
    let test = project::command("test");
    match (solutions.first(), destination.member(name)) {
        (Some(file), _) if !options.language.is_empty() => {
            say!("Then run {test} {}", shell::path(file))
        }
        (_, Some(_)) if options.no_crate => say!("Then run {test} {name} --solution FILE"),
        (_, Some(_)) => say!("Then run {test} {name}"),
        (_, None) => {
            let solution = shell::path(&destination.round.join(format!("{name}.cpp")));
            say!("Then name a solution in any language after it, and run {test} {solution}");
        }
    }
    Ok(true)
}

fn check(name: &str, aoj: &Option<String>) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_allowed),
        "the name {name:?} is not lower-case letters, digits and hyphens, starting with a letter; \
         choose one such as dice-puzzle"
    );
    if let Some(id) = aoj {
        ensure!(
            online_place::is_id(id),
            "--aoj {id:?}: an id has only letters, digits, - and _; \
             give the last part of the problem's address, such as 0502 or ITP1_11_A"
        );
    }
    Ok(())
}
