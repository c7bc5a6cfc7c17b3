//! A package's limits: those in `problem.yaml`, and the time limits that tools add beside it.

use super::conventions::{Version, FILE_NAME};
use crate::base::files;
use crate::base::limits::Positive;
use crate::base::units::MIB;
use crate::problem::formats::audit;
use crate::problem::formats::yaml::Table;
use crate::problem::{Problem, Stated, TimeMargin};
use anyhow::{anyhow, Result};
use std::path::Path;

const KATTIS_FILE: &str = ".timelimit";
const DOMJUDGE_FILE: &str = "domjudge-problem.ini";
const HARMLESS_DOMJUDGE_KEYS: &[&str] = &[
    "name",
    "short-name",
    "probid",
    "externalid",
    "color",
    "points",
    "allow_submit",
    "allow_judge",
];

const USUAL_VALIDATION_SECONDS: f64 = 60.0;
const USUAL_MEMORY_MIB: f64 = 2048.0;
const USUAL_OUTPUT_MIB: f64 = 8.0;

pub fn read(
    problem: &mut Problem,
    limits: Table,
    version: Version,
    contests_seconds: Option<f64>,
) -> Result<()> {
    let number = |key| anyhow::Ok(limits.number(key)?.map(|Positive(value)| value));
    let stated = |key| anyhow::Ok(number(key)?.map(|value| Stated { value, origin: FILE_NAME }));

    let folder = &problem.folder;
    problem.time_seconds = stated("time_limit")?
        .or(kattis_time_limit(&folder.join(KATTIS_FILE))?)
        .or(domjudge_time_limit(&folder.join(DOMJUDGE_FILE))?)
        .or(contests_seconds.map(|value| Stated { value, origin: "the contest's problems.yaml" }));
    problem.time_margin = Some(time_margin(&limits, version)?);
    problem.memory_mib = stated("memory")?;
    problem.output_mib = stated("output")?;
    problem.output_includes_stderr = version == Version::Current;

    problem.source_rules.size_limit_kib = number("code")?;
    problem.source_rules.compile_seconds = number("compilation_time")?;

    let settings = &mut problem.check_settings;
    settings.checker_seconds = number("validation_time")?.or(Some(USUAL_VALIDATION_SECONDS));
    settings.checker_memory_mib = number("validation_memory")?;
    settings.checker_output_mib = number("validation_output")?;
    if let (Some(most_passes), Some(stated)) =
        (&mut settings.most_passes, number("validation_passes")?)
    {
        *most_passes = stated as usize;
    }

    // The margin above the limit is for the jury's own checks. A compiler is promised its memory,
    // and gets far more here.
    limits.name_other_keys(&["time_safety_margin", "compilation_memory"]);
    Ok(())
}

/// Sets the format's defaults for memory and output, once the cases have been read.
///
/// A contest's system must have allowed more output than the default if the jury's own answers are
/// longer than that. A dialogue has no answer to go by.
pub fn assume_the_rest(problem: &mut Problem) {
    problem.assumed.memory_mib = USUAL_MEMORY_MIB;
    if !problem.check_settings.is_interactive {
        let answers = problem.own_cases.iter().flat_map(|case| &case.answer);
        let longest = answers.flat_map(|answer| answer.metadata()).map(|about| about.len()).max();
        let twice_the_longest_mib = (2.0 * longest.unwrap_or(0) as f64 / MIB).ceil();
        problem.assumed.output_mib = twice_the_longest_mib.max(USUAL_OUTPUT_MIB);
    }
}

fn time_margin(limits: &Table, version: Version) -> Result<TimeMargin> {
    let multipliers = limits.table("time_multipliers")?;
    let legacy = limits.number("time_multiplier")?;
    let current = multipliers.number("ac_to_time_limit")?;
    multipliers.name_other_keys(&["time_limit_to_tle"]);
    let Positive(multiplier) = match version {
        Version::Legacy => legacy.or(current).unwrap_or(Positive(5.0)),
        Version::Current => current.or(legacy).unwrap_or(Positive(2.0)),
    };
    let Positive(resolution_seconds) = limits.number("time_resolution")?.unwrap_or(Positive(1.0));
    Ok(TimeMargin { multiplier, resolution_seconds })
}

fn kattis_time_limit(file: &Path) -> Result<Option<Stated>> {
    let text = text_if_there(file)?;
    let Some(line) = text.lines().find(|line| !line.trim().is_empty()) else { return Ok(None) };
    Ok(Some(Stated { value: seconds(file, line)?, origin: KATTIS_FILE }))
}

fn domjudge_time_limit(file: &Path) -> Result<Option<Stated>> {
    let mut time_limit = None;
    let text = text_if_there(file)?;
    let lines = text.lines().map(str::trim);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with([';', '#'])) {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        match key.trim() {
            "timelimit" => {
                time_limit = Some(Stated { value: seconds(file, value)?, origin: DOMJUDGE_FILE });
            }
            key if HARMLESS_DOMJUDGE_KEYS.contains(&key) => {}
            key => audit::unknown_key(file, key),
        }
    }
    Ok(time_limit)
}

fn text_if_there(file: &Path) -> Result<String> {
    if file.exists() {
        files::read_text(file)
    } else {
        Ok(String::new())
    }
}

fn seconds(file: &Path, word: &str) -> Result<f64> {
    let word = word.trim().trim_matches(['\'', '"']);
    let explain = |cause| anyhow!("{}: {cause}, found {word:?}", files::shown(file));
    word.parse().map(|Positive(seconds)| seconds).map_err(explain)
}
