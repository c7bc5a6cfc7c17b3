//! The steps from a Rust solution to the one file that is submitted.

use super::cautions::Cautions;
use super::choose::{choose, Choice};
use super::request::{kib, Bundle, Recipient, Request};
use crate::base::terminal::{self, tell};
use crate::bundle::read;
use crate::bundle::read::entry::Entry;
use crate::bundle::read::workspace::Workspace;
use crate::bundle::verify::Verifier;
use crate::bundle::write::Writer;
use crate::language::rust;
use crate::language::Recipe;
use crate::problem::{Overrides, Problem};
use crate::settings::online_judge::OnlineJudge;
use crate::settings::Settings;
use anyhow::Result;
use std::path::Path;

/// How many of its parts are listed for a bundle that is too large.
const PARTS_LISTED: usize = 12;

pub fn bundle(request: &Request) -> Result<Bundle> {
    let entry = Entry::find(request.solution)?;
    let namesake = if request.problem.is_none() {
        problem_of(request.solution, request.overrides)?
    } else {
        None
    };
    let problem = request.problem.or(namesake.as_ref());
    let settings = Settings::near(&entry.path)?;
    let recipient = Recipient::find(&settings, request.overrides, problem)?;
    let (online_judge, mut destination) = (recipient.online_judge(), recipient.destination);
    let recipe = &Recipe {
        online_judge: Some(online_judge.clone()),
        settings: Some(settings),
        ..Recipe::default()
    };
    let tree = read::load(&Workspace::read(&entry, recipe)?, &entry, &online_judge)?;
    request.protect(tree.files.iter().map(|file| file.path.as_path()))?;

    let editions = &online_judge.rust.editions_for(entry.edition.as_deref());
    if let Some(own) = &entry.edition {
        rust::editions::warn_if_lacking(&online_judge, own);
    }
    let verifier = Verifier {
        entry: &entry,
        recipe_for_source: recipe,
        online_judge: &online_judge,
        editions,
    };
    let limit = online_judge.size_limit_kib * 1024;
    let build = |text: &str| request.verifies.then(|| verifier.build(text)).transpose();
    let (candidate, built) = match choose(&tree, limit, build)? {
        Choice::Made(candidate, built) => (candidate, built),
        Choice::NoneCompiles(candidate, failure) => {
            return Err(verifier.explain(&failure, &Writer::new(&tree, &candidate.kept))?)
        }
    };
    let writer = Writer::new(&tree, &candidate.kept);
    if candidate.text.len() > limit {
        report_size(&writer, limit)?;
    }

    let edition = built.as_ref().map_or(&editions[0], |built| &built.edition);
    let is_edition_settled = built.is_some() || editions.len() == 1;
    if is_edition_settled && asks_for_edition(&online_judge) {
        destination += &format!(", as Rust {edition}");
    }
    let cautions = Cautions { tree: &tree, kept: &candidate.kept, online_judge: &online_judge };
    cautions.about_libraries_editions(edition);
    cautions.about_cfg();
    cautions.about_positions(&candidate.text);

    if let Some(built) = &built {
        verifier.try_other_compilers(&writer, edition)?;
        verifier.judge(built, problem, request.overrides)?;
    }
    Ok(Bundle {
        text: candidate.text,
        file_name: "main.rs".into(),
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
    is_in_table && online_judge.rust.editions.len() > 1 && !online_judge.rust.edition_is_secret
}

fn report_size(writer: &Writer, limit: usize) -> Result<()> {
    terminal::warn(&format!("the bundle is over the limit of {}. The room goes to:", kib(limit)));
    for part in writer.parts()?.iter().take(PARTS_LISTED) {
        tell!("{:>12}  {}", kib(part.bytes), part.name);
    }
    Ok(())
}
