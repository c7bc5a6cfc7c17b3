//! What is sent: a bundle of Rust, or another language's file as it is.

use anyhow::{bail, Context, Result};
use bundler::bundle::{bundle, Request};
use judge::base::{encoding, files, terminal, Checkout, Rejected};
use judge::commands::trial::Trial;
use judge::language::{name_on_aoj, BuiltSolution, Recipe};
use judge::problem::{Mode, Overrides, Problem};
use judge::source::Languages;
use std::path::Path;

const JUDGED_ALONE: &str = "It was judged alone, as the judge will get it: without the files \
    beside it, and without your paths for headers and modules.";

pub struct Source {
    pub text: String,
    pub file_name: String,
    /// AOJ's name for its language, if that is known.
    pub language: Option<String>,
    /// Where to paste it, in words.
    pub destination: String,
}

/// If it `verifies`, what is returned has passed the local cases.
pub fn prepare(
    checkout: &Checkout,
    problem: &Problem,
    file: Option<&Path>,
    overrides: &Overrides,
    verifies: bool,
) -> Result<Source> {
    match file.filter(|file| files::extension(file) != "rs") {
        Some(file) => single_file(checkout, problem, file, overrides, verifies),
        None => rust_bundle(checkout, problem, file, overrides, verifies),
    }
}

fn rust_bundle(
    checkout: &Checkout,
    problem: &Problem,
    file: Option<&Path>,
    overrides: &Overrides,
    verifies: bool,
) -> Result<Source> {
    if file.is_none() {
        problem.ensure_own_solution(checkout)?;
    }
    let solution = &file.map_or(problem.name.as_str().into(), Path::to_string_lossy);
    let request = Request {
        solution,
        online_judge: None,
        problem: Some(problem),
        overrides,
        verifies,
        output: None,
    };
    let made = bundle(checkout, &request)?;
    Ok(Source {
        text: made.text,
        file_name: "main.rs".into(),
        language: Some("Rust".into()),
        destination: made.destination,
    })
}

fn single_file(
    checkout: &Checkout,
    problem: &Problem,
    file: &Path,
    overrides: &Overrides,
    verifies: bool,
) -> Result<Source> {
    let languages = Languages::load(checkout)?;
    let unknown = || format!("{} is in no language of scripts/languages.toml", files::shown(file));
    let language = languages.of(file).with_context(unknown)?;
    let text = text_to_send(file)?;

    // Even without verifying, only a compiler can tell which standard the file needs.
    let mut program = None;
    if verifies {
        let solution = build_alone(checkout, problem, file, &text)?;
        let trial = Trial {
            checkout,
            problem,
            solution: &solution,
            file: Some(file),
            overrides,
            is_a_replay: false,
        };
        verify(&trial, file)?;
        program = solution.program.ok();
    } else if language.standards.len() > 1 {
        program =
            build_alone(checkout, problem, file, &text).and_then(BuiltSolution::required).ok();
    }
    Ok(Source {
        text,
        file_name: files::name(file),
        language: name_on_aoj(language, program.as_ref()),
        destination: problem.online_place.destination(),
    })
}

fn text_to_send(file: &Path) -> Result<String> {
    Ok(String::from_utf8(encoding::decode(files::read(file)?)).unwrap_or_else(|error| {
        terminal::warn(
            "the file is not UTF-8; in what is sent, each byte that does not fit becomes U+FFFD",
        );
        String::from_utf8_lossy(error.as_bytes()).into()
    }))
}

/// It builds the very `text` that will be sent, so a later save of `file` changes nothing.
fn build_alone(
    checkout: &Checkout,
    problem: &Problem,
    file: &Path,
    text: &str,
) -> Result<BuiltSolution> {
    let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
    let copy = folder.path().join(files::name(file));
    files::write(&copy, text.as_bytes())?;
    let recipe = Recipe { is_alone: true, ..Recipe::for_solution(problem, Mode::Release) };
    let solution = BuiltSolution::of_file(checkout, &copy, &recipe)?;
    Ok(BuiltSolution { name: file.to_string_lossy().into(), ..solution })
}

fn verify(trial: &Trial, file: &Path) -> Result<()> {
    if let Some(complaint) = trial.solution.complaint() {
        bail!(Rejected(format!("{complaint}\nNothing was sent. {JUDGED_ALONE}")));
    }
    let report = trial.before_submitting()?;
    if let Some(helper) = trial.solution.program.iter().flat_map(|program| program.helpers()).next()
    {
        let helper = files::shown(&helper);
        bail!(Rejected(format!(
            "it uses {helper}, which the judge will lack.\nNothing was sent. {JUDGED_ALONE}"
        )));
    }
    if let Some(report) = report {
        let file = files::shown(file);
        bail!(Rejected(format!(
            "{file} fails its cases, so nothing was sent:\n{report}\n{JUDGED_ALONE}"
        )));
    }
    let class = trial.solution.program.iter().find_map(|program| program.started_class.as_ref());
    if let Some(class) =
        class.filter(|&class| class != "Main" && trial.problem.online_place.is_on_aoj())
    {
        terminal::warn(&format!("its main class is {class}, and AOJ is likely to start Main"));
    }
    Ok(())
}
