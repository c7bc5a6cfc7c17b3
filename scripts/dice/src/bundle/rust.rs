//! The steps from a Rust solution to the one file that is submitted.

use super::cautions::Cautions;
use super::choose::{choose, Candidate, Choice};
use super::request::{kib, Bundle, Recipient, Request};
use crate::base::terminal::{self, tell};
use crate::base::Checkout;
use crate::bundle::read;
use crate::bundle::read::entry::Entry;
use crate::bundle::read::workspace::Workspace;
use crate::bundle::tree::{GlobChoice, Tree};
use crate::bundle::verify::{BuiltBundle, Verifier};
use crate::bundle::write::Writer;
use crate::language::rust;
use crate::problem::online_judge::OnlineJudge;
use crate::problem::{Overrides, Problem};
use anyhow::Result;

/// How many of its parts are listed for a bundle that is too large.
const PARTS_LISTED: usize = 12;

/// A bundle that is ready but for its warnings and its cases.
struct Draft {
    tree: Tree,
    candidate: Candidate,
    /// Its build. There is none unless the bundle is verified.
    built: Option<BuiltBundle>,
}

pub fn bundle(checkout: &Checkout, request: &Request) -> Result<Bundle> {
    let entry = Entry::find(checkout, &request.solution.to_string_lossy())?;
    let namesake = if request.problem.is_none() {
        problem_of(checkout, &entry, request.overrides)?
    } else {
        None
    };
    let problem = request.problem.or(namesake.as_ref());
    let recipient = Recipient::find(checkout, request.overrides, problem)?;
    let (online_judge, mut destination) = (recipient.online_judge(), recipient.destination);
    let workspace = Workspace::read(checkout, &entry, &online_judge)?;
    let load = |glob_choices| read::load(&workspace, &entry, &online_judge, glob_choices);
    let tree = load(Vec::new())?;
    request.protect(tree.files.iter().map(|file| file.path.as_path()))?;

    let editions = &online_judge.rust.editions_for(entry.edition.as_deref());
    if let Some(own) = &entry.edition {
        rust::editions::warn_if_lacking(&online_judge, own);
    }
    let verifier = Verifier { checkout, entry: &entry, online_judge: &online_judge, editions };
    let limit = online_judge.size_limit_kib * 1024;
    let Draft { tree, candidate, built } =
        Draft::make(tree, load, limit, request.verifies.then_some(&verifier))?;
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

impl Draft {
    /// Chooses how much of `tree` to keep. `load` reads the tree anew, which is needed if the
    /// bundle has to spell out a glob import.
    fn make(
        tree: Tree,
        load: impl Fn(Vec<GlobChoice>) -> Result<Tree>,
        limit: usize,
        verifier: Option<&Verifier>,
    ) -> Result<Draft> {
        let build = |text: &str| verifier.map(|verifier| verifier.build(text)).transpose();
        let (candidate, failure) = match choose(&tree, limit, build)? {
            Choice::Made(candidate, built) => return Ok(Draft { tree, candidate, built }),
            Choice::NoneCompiles(candidate, failure) => (candidate, failure),
        };
        let verifier = verifier.expect("only a verifier compiles");
        if tree.glob_choices.is_empty() {
            let glob_choices = verifier.glob_choices(&failure)?;
            if !glob_choices.is_empty() {
                return Draft::make(load(glob_choices)?, load, limit, Some(verifier));
            }
        }
        Err(verifier.explain(&failure, &Writer::new(&tree, &candidate.kept))?)
    }
}

/// The problem that has the name of the entry's binary or example, if there is one.
fn problem_of(
    checkout: &Checkout,
    entry: &Entry,
    overrides: &Overrides,
) -> Result<Option<Problem>> {
    let is_problem = |name: &&String| Problem::names(checkout).unwrap_or_default().contains(name);
    let name = entry.target.as_ref().filter(is_problem);
    name.map(|name| Problem::load(checkout, name, None)?.under(checkout, overrides)).transpose()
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
