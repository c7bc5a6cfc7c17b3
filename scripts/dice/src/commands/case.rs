//! `dice case`: add a case of one's own.

use super::test::typed_input;
use crate::base::terminal::{say, tell};
use crate::base::{encoding, files, text};
use crate::generate::Maker;
use crate::judging::{CaseRunner, Rules};
use crate::locate::{self, NoProblem};
use crate::problem::{Overrides, Problem};
use crate::report::failure::section;
use anyhow::{Context, Result};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Add a case to a solution's problem, with the input that you type or pipe in
#[derive(clap::Args)]
#[command(override_usage = "dice case [OPTIONS] [PROBLEM] FILE")]
#[command(after_help = "Without --answer or --answer-file, the answer is that of the reference \
    beside FILE, such as a_brute.py.\n\nExample: echo 3 | dice case a.cpp --answer 6")]
pub struct Options {
    /// The solution. Its problem may come first
    #[arg(value_name = "FILE")]
    first: String,
    #[arg(value_name = "FILE", hide = true)]
    second: Option<PathBuf>,
    /// The right output
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// The file that holds the right output
    #[arg(long, value_name = "FILE", conflicts_with = "answer")]
    answer_file: Option<PathBuf>,
    /// What to call the case. A number is added if another has that name
    #[arg(long, value_name = "NAME", default_value = "own", value_parser = plain_name)]
    name: String,
}

pub fn run(options: &Options) -> Result<bool> {
    let (problem, file) = match locate::operands(&options.first, options.second.as_deref()) {
        // Its first case makes the file a problem of its own, as if an editor had saved that.
        Err(error) if error.is::<NoProblem>() && options.second.is_none() => {
            tell!("note: {error}\nThe case is saved for this file alone.");
            (Problem::of_source(options.first.as_ref())?, Some(Path::new(&options.first)))
        }
        found => found?,
    };
    let given = match (&options.answer, &options.answer_file) {
        (Some(text), _) => Some(encoding::normalise(text.clone().into())),
        (_, Some(file)) => Some(files::read_saved(file)?),
        _ => None,
    };
    // The reference is built first, so that nobody types an input in vain.
    let rules = given.is_none().then(|| Rules::of(&problem, &Overrides::default())).transpose()?;
    let rules = rules.filter(|rules| rules.checks.need_answers());
    let reference = rules.as_ref().map(|_| Maker::reference(&problem, None, file)).transpose();
    let reference = reference.context("the case needs --answer, --answer-file or a reference")?;

    if std::io::stdin().is_terminal() {
        tell!("Type the input, and then Ctrl-D.");
    }
    let mut input = encoding::normalise(encoding::decode(typed_input()?));
    input.push(b'\n');
    let expected = match reference.zip(rules) {
        Some((reference, rules)) => {
            reference.answer(&mut CaseRunner::start(&rules)?, &problem, &input).map(Some)
        }
        None => Ok(given),
    };
    // An input that the reference fails on is saved all the same, since it may have been typed.
    let answer = expected.as_ref().ok().and_then(Option::as_deref);
    let case = problem.add_case(&options.name, &input, answer)?;
    say!("saved: {}", files::shown(&case.input));
    if let Some(answer) = answer {
        say!("{}", section("with the answer", &text::head(answer, 10)));
    }
    expected.context("the case has no answer yet").map(|_| true)
}

fn plain_name(name: &str) -> Result<String, &'static str> {
    let is_plain = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '-');
    is_plain.then(|| name.into()).ok_or("a name has only letters, digits and hyphens")
}
