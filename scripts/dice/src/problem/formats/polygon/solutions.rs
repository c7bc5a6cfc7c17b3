//! The jury's solutions in a Polygon package, and what their tags expect of them.

use super::element::Element;
use crate::base::files;
use crate::base::verdict::Verdict::{self, Ac, Mle, Ole, Pe, Re, Tle, Wa};
use crate::problem::formats::audit::{Audit, Doubt};
use crate::problem::{Expectation, Requirement, Submission};
use crate::settings::Languages;
use crate::source;
use anyhow::Result;
use std::path::Path;

const ANY_FAILURE: &[Verdict] = &[Wa, Pe, Tle, Mle, Ole, Re];

/// The main solution comes first.
pub fn read(
    languages: &Languages,
    folder: &Path,
    list: Option<Element>,
    audit: &mut Audit,
) -> Result<Vec<Submission>> {
    let solutions_folder = folder.join("solutions");
    let mut submissions = Vec::new();
    let mut listed_paths = Vec::new();
    list.inspect(|list| list.name_all_but(&["solution"]));
    for solution in list.iter().flat_map(|list| list.children("solution")) {
        solution.name_all_but(&["source", "binary", "@tag", "@note"]);
        let source = solution.child("source");
        let path = source.and_then(|source| source.attribute("path"));
        let path = folder.join(path.ok_or_else(|| solution.error("a solution has no source"))?);
        listed_paths.push(path.clone());
        let tag = solution.attribute("tag").unwrap_or_default();
        if tag == "do-not-run" {
            continue;
        }

        let expectation = expectation(tag);
        if expectation.is_none() {
            audit.name(&path, Doubt::NoExpectation);
        }
        let name = files::below(&solutions_folder, &path).to_string_lossy().into();
        let mut submission = Submission::new(path, name, expectation);
        let compiler = source.and_then(|source| source.attribute("type")).unwrap_or_default();
        if ["python.2", "python.pypy2"].contains(&compiler) {
            submission.language = Some("python2".into());
        }
        let place = if tag == "main" { 0 } else { submissions.len() };
        submissions.insert(place, submission);
    }

    let mut sorted = source::sort(languages, &files::entries(&solutions_folder)?);
    for unlisted in sorted.programs.iter().filter(|program| !listed_paths.contains(program)) {
        audit.name(unlisted, Doubt::Idle);
    }
    // Polygon writes a description beside each solution.
    sorted
        .leftovers
        .retain(|(path, _)| !listed_paths.contains(path) && files::extension(path) != "desc");
    audit.name_leftovers(&sorted.leftovers, Doubt::Idle);
    Ok(submissions)
}

fn expectation(tag: &str) -> Option<Expectation> {
    let failures: &[Verdict] = match tag {
        "main" | "accepted" => &[],
        // Malformed output is WA here.
        "wrong-answer" | "presentation-error" => &[Wa, Pe],
        "time-limit-exceeded" | "time-limit-exceeded-or-accepted" => &[Tle],
        "memory-limit-exceeded" => &[Mle],
        "time-limit-exceeded-or-memory-limit-exceeded" => &[Tle, Mle],
        "rejected" => ANY_FAILURE,
        // It is written to make the checker fail.
        "failed" => &[Verdict::Je],
        _ => return None,
    };
    let must_fail = !tag.ends_with("-or-accepted");
    let requirement = Requirement {
        permitted: [&[Ac], failures].concat(),
        required: if must_fail { failures.into() } else { Vec::new() },
        ..Requirement::default()
    };
    Some(Expectation { name: tag.into(), requirements: vec![requirement] })
}
