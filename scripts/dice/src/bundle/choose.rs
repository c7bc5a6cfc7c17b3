//! Tries one degree of pruning after another, until a bundle fits and compiles.

use crate::base::{terminal, Rejected};
use crate::bundle::keep::{self, Pruning};
use crate::bundle::tree::Tree;
use crate::bundle::verify::DoesNotCompile;
use crate::bundle::write::Writer;
use anyhow::Result;
use std::collections::HashSet;

/// The degrees of pruning, in the order in which they are tried.
const PRUNINGS: [Pruning; 4] =
    [Pruning::TestedLibraries, Pruning::AllLibraries, Pruning::Everything, Pruning::Nothing];

pub struct Candidate {
    pruning: Pruning,
    /// For each node of the tree, whether it is kept.
    pub kept: Vec<bool>,
    pub text: String,
}

/// What came of trying the candidates.
pub enum Choice<Built> {
    /// A candidate, and what `build` made of it.
    Made(Candidate, Built),
    /// None compiles. This is the first that was tried.
    NoneCompiles(Candidate, DoesNotCompile),
}

/// The first candidate of at most `limit` bytes that `build` takes, or else the smallest that it
/// takes. If all are refused before they are built, the error is the first refusal.
pub fn choose<Built>(
    tree: &Tree,
    limit: usize,
    build: impl Fn(&str) -> Result<Built>,
) -> Result<Choice<Built>> {
    let mut first_failure = None;
    let mut attempt = |candidate: Candidate, another_was_too_large: bool| -> Result<_> {
        match build(&candidate.text) {
            Ok(built) => {
                candidate.announce(another_was_too_large);
                return Ok(Some(Choice::Made(candidate, built)));
            }
            Err(error) => first_failure.get_or_insert((candidate, error.downcast()?)),
        };
        Ok(None)
    };

    let mut tried = HashSet::new();
    let mut too_large = Vec::new();
    let mut first_refusal = None;
    for pruning in PRUNINGS {
        match Candidate::new(tree, pruning) {
            Err(error) if error.is::<Rejected>() => first_refusal = first_refusal.or(Some(error)),
            Err(fault) => return Err(fault),
            Ok(candidate) if !tried.insert(candidate.text.clone()) => {}
            Ok(candidate) if candidate.text.len() > limit => too_large.push(candidate),
            Ok(candidate) => {
                if let Some(choice) = attempt(candidate, !too_large.is_empty())? {
                    return Ok(choice);
                }
            }
        }
    }
    too_large.sort_by_key(|candidate| candidate.text.len());
    for candidate in too_large {
        if let Some(choice) = attempt(candidate, true)? {
            return Ok(choice);
        }
    }
    match first_failure {
        Some((candidate, failure)) => Ok(Choice::NoneCompiles(candidate, failure)),
        None => Err(first_refusal.expect("each candidate failed or was refused")),
    }
}

/// Lets the library of the solution's own package lose its comments and its layout, as other
/// libraries do, if the bundle is over `limit` with them. That comes before any code is cut.
pub fn compact_own_library(tree: &mut Tree, limit: usize) {
    let has_one = tree.crates[1..].iter().any(|library| library.stays_readable);
    if has_one && Candidate::new(tree, PRUNINGS[0]).is_ok_and(|it| it.text.len() > limit) {
        tree.crates[1..].iter_mut().for_each(|library| library.stays_readable = false);
        terminal::notice(
            "to fit the size limit, your library lost its comments and its indentation",
        );
    }
}

impl Candidate {
    fn new(tree: &Tree, pruning: Pruning) -> Result<Candidate> {
        let kept = keep::needed_from(tree, pruning, "main")?;
        let text = Writer::new(tree, &kept).bundle()?;
        Ok(Candidate { pruning, kept, text })
    }

    /// Tells the user of any pruning but the usual one.
    fn announce(&self, another_was_too_large: bool) {
        let what = match self.pruning {
            Pruning::TestedLibraries => return,
            Pruning::Nothing => "nothing was cut",
            Pruning::AllLibraries => "what seems unused was cut from your libraries",
            Pruning::Everything => {
                "what seems unused was cut from your own code and your libraries"
            }
        };
        let why = if another_was_too_large && self.pruning != Pruning::Nothing {
            "to fit the size limit"
        } else {
            "to make it compile"
        };
        terminal::notice(&format!("{why}, {what}"));
    }
}
