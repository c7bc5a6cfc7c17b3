//! A crate of the tree, and its files.

use super::cfg::Cfg;
use super::ids::{CrateId, NodeId};
use super::tokens::Token;
use crate::base::{files, Rejected};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Solution,
    /// A library of the user's own, whose code may hold surprises.
    Library,
    /// Somebody else's library, from a registry or from Git.
    ThirdParty,
    /// A library that the tests bundle in all its uses, so that it is safe to prune hard.
    TestedLibrary,
}

impl Role {
    /// Whether the user can be asked to change the crate.
    pub fn is_users(self) -> bool {
        matches!(self, Role::Solution | Role::Library)
    }
}

#[derive(Default)]
pub struct Crate {
    /// The name of its module in the bundle.
    pub name: String,
    /// What its manifest and the messages call it.
    pub package_name: String,
    pub root: NodeId,
    pub role: Role,
    /// Whether it keeps its comments and layout, as the solution and its own package's library do.
    pub stays_readable: bool,
    /// The edition in its manifest. A loose file has none.
    pub edition: Option<String>,
    /// The comment that credits it in the bundle.
    pub notice: String,
    pub cfg: Cfg,
    /// What to tell the user if it cannot be inlined. Only a crate that is somebody else's has
    /// this, since a place inside it would be of no help.
    pub refusal_message: Option<String>,
    /// The root modules of the dependencies that are inlined, by the names that it calls them.
    pub inlined: BTreeMap<String, NodeId>,
    /// The names of the dependencies that the judge provides.
    pub provided: Vec<String>,
    /// The other names that `extern crate` gives to the standard crates.
    pub names_for_std: Vec<String>,
    /// The names of the dependencies that are procedural macros.
    pub procedural: Vec<String>,
    /// The root modules of the inlined dependencies that it declares with `#[macro_use]`.
    pub macro_use_roots: Vec<NodeId>,
    /// The names of the macros that it defines, in functions too.
    pub own_macros: HashSet<String>,
    /// The crates that it can see: itself and all its inlined dependencies, direct or not.
    pub visible: BTreeSet<CrateId>,
}

impl Crate {
    /// Whether `name` is a crate that the bundle uses without holding it.
    pub fn is_external(&self, name: &str) -> bool {
        STANDARD_CRATES.contains(&name)
            || self.provided.iter().chain(&self.names_for_std).any(|external| external == name)
    }

    pub fn can_name_crate(&self, name: &str) -> bool {
        self.is_external(name) || self.inlined.contains_key(name)
    }

    /// The error for something at `place` in this crate that cannot be bundled.
    pub fn refuse(&self, place: &Place, cause: &str) -> anyhow::Error {
        let message = self.refusal_message.clone().unwrap_or_else(|| format!("{place}: {cause}"));
        anyhow::anyhow!(Rejected(message))
    }
}

pub struct SourceFile {
    pub krate: CrateId,
    pub path: PathBuf,
    pub text: String,
    /// The byte at which its inner attributes and inner documentation end.
    pub header_end: usize,
    /// Its tokens, less those that are in `dropped`.
    pub tokens: Vec<Token>,
    /// The bytes that no bundle holds, such as tests and the code of features that are off.
    pub dropped: Vec<Range<usize>>,
    /// The bytes that stay in the bundle, but that a `cfg` should switch off on the judge.
    pub off_on_judge: Vec<Range<usize>>,
}

impl SourceFile {
    pub fn drop_bytes(&mut self, bytes: Range<usize>) {
        self.tokens.retain(|token| !bytes.contains(&token.bytes.start));
        self.dropped.push(bytes);
    }

    pub fn is_dropped(&self, byte: usize) -> bool {
        self.dropped.iter().any(|bytes| bytes.contains(&byte))
    }

    pub fn is_off_on_judge(&self, byte: usize) -> bool {
        self.off_on_judge.iter().any(|bytes| bytes.contains(&byte))
    }

    pub fn place(&self, byte: usize) -> Place {
        Place::new(&self.path, 1 + self.text[..byte].matches('\n').count())
    }
}

/// A line of a source file, which prints as `FILE:LINE`.
pub struct Place {
    pub file: PathBuf,
    pub line: usize,
}

impl Place {
    pub fn new(file: &Path, line: usize) -> Place {
        Place { file: file.into(), line }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}", files::shown(&self.file), self.line)
    }
}
