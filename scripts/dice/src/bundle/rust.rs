//! The steps from a Rust solution to the one file that is submitted.

use super::cautions::Cautions;
use super::choose::{choose, compact_own_library, Choice};
use super::request::{kib, Bundle, Recipient, Request};
use crate::base::terminal::tell;
use crate::base::Rejected;
use crate::bundle::read;
use crate::bundle::read::entry::Entry;
use crate::bundle::read::workspace::Workspace;
use crate::bundle::verify::{Verifier, FILE_NAME};
use crate::bundle::write::Writer;
use crate::language::rust;
use crate::language::{Program, Recipe};
use crate::problem::{Overrides, Problem};
use crate::settings::online_judge::OnlineJudge;
use crate::settings::Settings;
use anyhow::{bail, Result};
use std::path::Path;

/// How many of its parts are listed for a bundle that is too large.
const PARTS_LISTED: usize = 12;

pub fn bundle(request: &Request) -> Result<Bundle> {
    let mut entry = Entry::find(request.solution)?;
    let namesake = if request.problem.is_none() {
        problem_of(request.solution, request.overrides)?
    } else {
        None
    };
    let problem = request.problem.or(namesake.as_ref());
    let settings = Settings::near(&entry.path)?;
    let recipient = Recipient::find(&settings, request.overrides, problem)?;
    let (online_judge, mut destination) = (&recipient.judge, recipient.destination.clone());
    let recipe = &Recipe {
        online_judge: Some(online_judge.clone()),
        settings: Some(settings),
        ..Recipe::default()
    };
    let workspace = Workspace::read(&entry, recipe)?;
    if let Some(target) = &workspace.target {
        entry.edition = Some(target.edition.to_string());
    }
    let mut tree = read::load(&workspace, &entry, online_judge)?;
    request.protect(tree.files.iter().map(|file| file.path.as_path()))?;

    let editions = &online_judge.rust.editions_for(entry.edition.as_deref());
    if let Some(own) = &entry.edition {
        rust::editions::warn_if_lacking(online_judge, own);
    }
    let verifier = Verifier { entry: &entry, recipe_for_source: recipe, online_judge, editions };
    let limit = recipient.most_bytes();
    compact_own_library(&mut tree, limit);
    let build = |text: &str| request.verifies.then(|| verifier.build(text)).transpose();
    let (candidate, built) = match choose(&tree, limit, build)? {
        Choice::Made(candidate, built) => (candidate, built),
        Choice::NoneCompiles(candidate, failure) => {
            return Err(verifier.explain(&failure, &Writer::new(&tree, &candidate.kept))?)
        }
    };
    let writer = Writer::new(&tree, &candidate.kept);
    if candidate.text.len() > limit {
        report_size(&writer)?;
    }
    recipient.check_size(&candidate.text, request.purpose)?;

    let edition = built.as_ref().map_or(&editions[0], |built| &built.edition);
    let is_edition_settled = built.is_some() || editions.len() == 1;
    if is_edition_settled && asks_for_edition(online_judge) {
        destination += &format!(", as Rust {edition}");
    }
    let cautions = Cautions { tree: &tree, kept: &candidate.kept, online_judge };
    cautions.about_libraries_editions(edition);
    cautions.about_cfg();
    cautions.about_positions(&candidate.text);

    if let Some(built) = &built {
        verifier.try_other_compilers(&writer, edition)?;
        // From the source, a replay would build for the problem's judge, which may be another.
        let executable = built.solution.program.as_ref().ok().and_then(Program::executable);
        if let Some(report) = request.judge(&built.solution, problem, executable)? {
            let purpose = request.purpose;
            bail!(Rejected(format!(
                "the bundle fails its cases, so nothing was {purpose}:\n{report}"
            )));
        }
    }
    Ok(Bundle {
        text: candidate.text,
        file_name: FILE_NAME.into(),
        language_on_aoj: Some("Rust".into()),
        destination,
    })
}

/// The problem that has the name of the workspace's binary or example, if there is one.
fn problem_of(solution: &Path, overrides: &Overrides) -> Result<Option<Problem>> {
    let name = Problem::names()?.into_iter().find(|name| Path::new(name) == solution);
    name.map(|name| Problem::load(&name, None, None)?.under(overrides)).transpose()
}

/// Whether the judge's form has the user choose among editions.
fn asks_for_edition(online_judge: &OnlineJudge) -> bool {
    let is_in_table = !online_judge.name.is_empty();
    let uses_just_one = online_judge.rust.edition_is_secret || online_judge.set_up_varies;
    is_in_table && online_judge.rust.editions.len() > 1 && !uses_just_one
}

fn report_size(writer: &Writer) -> Result<()> {
    tell!("The bundle's room goes to:");
    for part in writer.parts()?.iter().take(PARTS_LISTED) {
        tell!("{:>12}  {}", kib(part.bytes), part.name);
    }
    Ok(())
}
