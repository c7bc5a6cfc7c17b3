//! The steps from a solution's name to the one file that is submitted.

mod cautions;
mod choose;

use crate::read::entry::Entry;
use crate::read::workspace::Workspace;
use crate::tree::{GlobChoice, Tree};
use crate::verify::{BuiltBundle, Verifier};
use crate::{read, write::Writer};
use anyhow::{bail, Result};
use cautions::Cautions;
use choose::{choose, Candidate, Choice};
use judge::base::terminal::{self, tell};
use judge::base::{files, Checkout};
use judge::language::rust;
use judge::problem::online_judge::{OnlineJudge, OnlineJudges, AOJ};
use judge::problem::{Overrides, Problem};
use std::path::Path;

/// How many of its parts are listed for a bundle that is too large.
const PARTS_LISTED: usize = 12;

pub struct Request<'a> {
    /// A binary or an example of the workspace, or a Rust file.
    pub solution: &'a str,
    /// The name of an online judge. By default it is the problem's own.
    pub online_judge: Option<&'a str>,
    /// By default it is the one that has the solution's name.
    pub problem: Option<&'a Problem>,
    pub overrides: &'a Overrides,
    pub verifies: bool,
    /// Where the bundle will be saved, which must be none of its sources.
    pub output: Option<&'a Path>,
}

pub struct Bundle {
    pub text: String,
    /// Where to submit it, in words.
    pub destination: String,
}

/// The online judge that a bundle is made for.
struct Recipient {
    online_judge: OnlineJudge,
    /// Where to submit, in words.
    destination: String,
}

/// A bundle that is ready but for its warnings and its cases.
struct Draft {
    tree: Tree,
    candidate: Candidate,
    /// There is none unless the bundle is verified.
    built: Option<BuiltBundle>,
}

pub fn bundle(checkout: &Checkout, request: &Request) -> Result<Bundle> {
    let entry = Entry::find(checkout, request.solution)?;
    let namesake = if request.problem.is_none() { problem_of(checkout, &entry)? } else { None };
    let problem = request.problem.or(namesake.as_ref());
    let Recipient { online_judge, mut destination } =
        Recipient::find(checkout, request.online_judge, problem)?;
    let workspace = Workspace::read(checkout, &entry, &online_judge)?;
    let load = |glob_choices| read::load(&workspace, &entry, &online_judge, glob_choices);
    let tree = load(Vec::new())?;
    if let Some(output) = request.output.filter(|output| is_source(&tree, output)) {
        bail!("-o would overwrite the source {}. Name another file", files::shown(output));
    }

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
    Ok(Bundle { text: candidate.text, destination })
}

impl Draft {
    /// `load` reads the tree anew, which is needed if the bundle has to spell out a glob import.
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
fn problem_of(checkout: &Checkout, entry: &Entry) -> Result<Option<Problem>> {
    let is_problem = |name: &&String| Problem::names(checkout).unwrap_or_default().contains(name);
    let name = entry.target.as_ref().filter(is_problem);
    name.map(|name| Problem::load(checkout, name, None)).transpose()
}

impl Recipient {
    /// The judge called `name`, or else the problem's. With neither a name nor a problem it is AOJ.
    fn find(
        checkout: &Checkout,
        name: Option<&str>,
        problem: Option<&Problem>,
    ) -> Result<Recipient> {
        let table = OnlineJudges::load(checkout)?;
        let online_place = problem.map(|problem| problem.online_place.clone()).unwrap_or_default();
        let known = match (name, problem) {
            (Some(name), _) => Some(table.named(name)?),
            (None, Some(_)) => online_place.online_judge.as_ref(),
            (None, None) => Some(table.named(AOJ)?),
        };
        Ok(match known {
            Some(known) => Recipient {
                online_judge: known.clone(),
                destination: online_place.destination_on(known),
            },
            None => Recipient {
                online_judge: OnlineJudge::unknown(),
                destination: online_place.destination(),
            },
        })
    }
}

/// Whether the judge's form has the user choose among editions.
fn asks_for_edition(online_judge: &OnlineJudge) -> bool {
    let is_in_table = !online_judge.name.is_empty();
    is_in_table && online_judge.rust.editions.len() > 1 && !online_judge.rust.edition_is_secret
}

fn is_source(tree: &Tree, path: &Path) -> bool {
    let mut sources = tree.files.iter().flat_map(|file| file.path.canonicalize());
    path.canonicalize().is_ok_and(|path| sources.any(|source| source == path))
}

fn report_size(writer: &Writer, limit: usize) -> Result<()> {
    terminal::warn(&format!("the bundle is over the limit of {}. The room goes to:", kib(limit)));
    for part in writer.parts()?.iter().take(PARTS_LISTED) {
        tell!("{:>12}  {}", kib(part.bytes), part.name);
    }
    Ok(())
}

pub fn kib(bytes: usize) -> String {
    format!("{:.1} KiB", bytes as f64 / 1024.0)
}
