//! What kind of problem a package is, and which of its programs judge an output.

use super::conventions::{Version, FILE_NAME};
use crate::base::files;
use crate::problem::formats::audit::{Audit, Doubt};
use crate::problem::formats::yaml::Table;
use crate::problem::{CheckSettings, ComparisonKind, Protocol};
use crate::settings::Languages;
use crate::source::{self, Leftover, Sorted};
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};

/// The folder that holds one program.
const CURRENT_FOLDER: &str = "output_validator";
/// The folder that holds a program in each entry.
const LEGACY_FOLDER: &str = "output_validators";
const USUAL_PASSES: usize = 2;

/// What `type` and `validation` say together.
#[derive(Default)]
struct Kind {
    is_custom: bool,
    is_interactive: bool,
    is_multi_pass: bool,
}

pub fn read(
    languages: &Languages,
    folder: &Path,
    yaml: &Table,
    version: Version,
    audit: &mut Audit,
) -> Result<CheckSettings> {
    let kind = kind(folder, yaml)?;
    let needs_validator = kind.is_custom || kind.is_interactive || kind.is_multi_pass;
    // The legacy format uses a validator only on request, and the current one whenever it is there.
    let (wants_validator, names) = match version {
        Version::Legacy => (needs_validator, [LEGACY_FOLDER, CURRENT_FOLDER]),
        Version::Current => (true, [CURRENT_FOLDER, LEGACY_FOLDER]),
    };

    let mut validators = Vec::new();
    for place in names.map(|name| folder.join(name)) {
        let programs = programs_in(languages, &place, audit)?;
        if wants_validator && validators.is_empty() {
            validators = programs;
        } else if !programs.is_empty() {
            audit.unused_checker(&place);
        }
    }
    ensure!(
        validators.len() <= 1 || !(kind.is_interactive || kind.is_multi_pass),
        "{} has several validators, but only one can talk with a solution or run it again",
        files::shown(folder)
    );

    let lacks_its_validator = needs_validator && validators.is_empty();
    let origin = match validators.is_empty() {
        true if !folder.join(FILE_NAME).exists() => {
            "assumed, since the package has no problem.yaml"
        }
        true => "ICPC's default, with the package's flags",
        false => "the package's own",
    };
    let interactor = if kind.is_interactive { validators.pop() } else { None };
    Ok(CheckSettings {
        comparison: ComparisonKind::Tokens,
        checkers: validators,
        is_interactive: kind.is_interactive,
        interactor,
        protocol: Protocol::Icpc,
        states_protocol: true,
        states_comparison: true,
        states_case: true,
        most_passes: kind.is_multi_pass.then_some(USUAL_PASSES),
        origin: origin.into(),
        lacks_its_validator,
        ..CheckSettings::default()
    })
}

fn kind(folder: &Path, yaml: &Table) -> Result<Kind> {
    let refuse = |kind: &str| {
        bail!("{} is a {kind} problem; only pass-fail ones can be judged", files::shown(folder))
    };
    let mut kind = Kind::default();
    for key in ["type", "validation"] {
        for word in yaml.words(key)?.unwrap_or_default() {
            match word.as_str() {
                "pass-fail" | "default" => {}
                "custom" => kind.is_custom = true,
                "interactive" => kind.is_interactive = true,
                "multi-pass" => kind.is_multi_pass = true,
                "scoring" | "score" => return refuse("scoring"),
                "submit-answer" => return refuse("submit-answer"),
                _ => bail!(yaml.error(&format!(
                    "the {key} {word:?} is unknown, so there is no telling how to judge the problem"
                ))),
            }
        }
    }
    Ok(kind)
}

/// The validators in one of the two folders. A broken link counts as one, so that building it fails
/// by name.
fn programs_in(languages: &Languages, place: &Path, audit: &mut Audit) -> Result<Vec<PathBuf>> {
    if !place.is_dir() {
        return Ok(place.symlink_metadata().map(|_| place.into()).into_iter().collect());
    }
    let Sorted { mut programs, mut leftovers } = source::sort(languages, &files::entries(place)?);
    // A binary may be the validator itself, and a file with no extension a script that has lost its
    // mode. Passing over either could give a false AC, so building it fails by name instead.
    let may_be_a_validator = |(path, leftover): &mut (PathBuf, Leftover)| {
        *leftover == Leftover::Binary
            || *leftover == Leftover::Unknown && path.extension().is_none()
    };
    programs.extend(leftovers.extract_if(.., may_be_a_validator).map(|(path, _)| path));

    let has_scripts =
        programs.iter().any(|file| file.is_file() && languages.of_script(file).is_some());
    let has_strays = leftovers.iter().any(|(_, leftover)| !leftover.is_harmless());
    // The headers beside a lone source belong to it.
    let is_lone_source =
        !has_strays && matches!(&programs[..], [only] if languages.of(only).is_some());
    let is_one_program = place.ends_with(CURRENT_FOLDER) || has_scripts || is_lone_source;
    if is_one_program && (!programs.is_empty() || has_strays) {
        return Ok(vec![place.into()]);
    }
    audit.name_leftovers(&leftovers, Doubt::Unknown);
    Ok(programs)
}
