//! All the crates as one tree of the things that can be kept or dropped.

use crate::tokens::{self, Token};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;

/// An index into `Tree::nodes`. The solution's root module is 0.
pub type Id = usize;

pub const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

#[derive(Default)]
pub struct Tree {
    /// The solution first.
    pub crates: Vec<Crate>,
    pub files: Vec<File>,
    pub nodes: Vec<Node>,
    /// What each module declares or imports under a name. Globs are under `*`.
    pub scopes: HashMap<(Id, String), Vec<Id>>,
    /// The same, whatever the module.
    pub names: HashMap<String, Vec<Id>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Solution,
    /// Any library that is not known.
    Team,
    /// A library whose every use the coverage tests bundle.
    Known,
}

#[derive(Default)]
pub struct Crate {
    /// Its module in the bundle.
    pub name: String,
    pub root: Id,
    pub role: Role,
    /// The solution or its package's library, which stay readable.
    pub is_own: bool,
    pub notice: String,
    pub features: Vec<String>,
    /// The root modules of the crates that it uses and that get inlined.
    pub dependencies: BTreeMap<String, Id>,
    /// The names of those that the judge provides.
    pub provided: Vec<String>,
    /// The names of those that hold procedural macros.
    pub procedural: Vec<String>,
    /// The roots of those that it has under `#[macro_use]`.
    pub macro_sources: Vec<Id>,
    /// The macros that it defines, in functions too.
    pub own_macros: HashSet<String>,
    /// Itself, and each crate that it uses or that those use.
    pub visible: BTreeSet<usize>,
}

impl Crate {
    fn knows_foreign(&self, name: &str) -> bool {
        STANDARD_CRATES.contains(&name) || self.provided.iter().any(|own| own == name)
    }

    pub fn knows_crate(&self, name: &str) -> bool {
        self.knows_foreign(name) || self.dependencies.contains_key(name)
    }
}

pub struct File {
    pub krate: usize,
    pub path: PathBuf,
    pub text: String,
    /// Less those in `inactive`.
    pub tokens: Vec<Token>,
    pub inactive: Vec<Range<usize>>,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub is_public: bool,
    pub krate: usize,
    /// The module that it is in. A crate's root is in itself.
    pub module: Id,
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    pub file: usize,
    pub bytes: Range<usize>,
}

pub enum Kind {
    /// With the file of its body, unless that is written inline.
    Module(Option<usize>),
    /// A function, constant or static.
    Value,
    /// A struct, a union or an enum.
    Type,
    Alias,
    /// With the names of its functions and constants.
    Trait(Vec<String>),
    /// With the bytes of its trait and its type.
    Impl {
        of_trait: Option<Range<usize>>,
        for_type: Range<usize>,
        parameters: Vec<String>,
    },
    /// A function or constant of a trait or an impl.
    Member {
        is_method: bool,
    },
    /// A `use` item, or a branch of one.
    Imports,
    Import(Import),
    Macro {
        is_exported: bool,
    },
    /// A macro called where an item could stand.
    Invocation,
    /// Needed although nothing names it.
    Anonymous,
}

#[derive(Default)]
pub struct Import {
    pub path: Vec<String>,
    /// It ends in `self`, so it is no function or macro.
    pub is_module: bool,
    pub is_extern_crate: bool,
    pub is_macro_use: bool,
}

impl Tree {
    pub fn tokens(&self, id: Id) -> &[Token] {
        self.tokens_in(id, &self[id].bytes)
    }

    /// Tokens of the file that `id` is in.
    pub fn tokens_in(&self, id: Id, bytes: &Range<usize>) -> &[Token] {
        tokens::within(&self.files[self[id].file].tokens, bytes)
    }

    /// Its tokens less those of its members.
    pub fn own_tokens(&self, id: Id) -> Vec<&[Token]> {
        let members = self[id].children.iter().map(|&member| &self[member].bytes);
        let (mut start, mut runs) = (self[id].bytes.start, Vec::new());
        for member in members {
            runs.push(self.tokens_in(id, &(start..member.start)));
            start = member.end;
        }
        runs.push(self.tokens_in(id, &(start..self[id].bytes.end)));
        runs
    }

    pub fn crate_of(&self, id: Id) -> &Crate {
        &self.crates[self[id].krate]
    }

    pub fn declared(&self, module: Id, name: &str) -> &[Id] {
        self.scopes.get(&(module, name.into())).map_or(&[], Vec::as_slice)
    }

    pub fn declare(&mut self, module: Id, name: &str, id: Id) {
        self.scopes.entry((module, name.into())).or_default().push(id);
        self.names.entry(name.into()).or_default().push(id);
    }

    /// All that is called `name` in the crates that node `viewer` can see.
    pub fn named(&self, viewer: Id, name: &str) -> impl Iterator<Item = Id> + '_ {
        let all = self.names.get(name).into_iter().flatten().copied();
        all.filter(move |&id| self.crate_of(viewer).visible.contains(&self[id].krate))
    }

    /// Whether `path`, in `module`, leads out of the tree: directly, or through an import there.
    pub fn is_foreign(&self, module: Id, path: &[String]) -> bool {
        let first =
            |path: &[String]| path.iter().find(|word| *word != "::").cloned().unwrap_or_default();
        let leaves = |path: &[String]| self.crate_of(module).knows_foreign(&first(path));
        let imports_it =
            |&id: &Id| matches!(&self[id].kind, Kind::Import(import) if leaves(&import.path));
        leaves(path) || self.declared(module, &first(path)).iter().any(imports_it)
    }

    /// `id` and all that it is inside, innermost first.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// `FILE:LINE` of a byte in the file that `id` is in.
    pub fn place(&self, id: Id, byte: usize) -> String {
        let file = &self.files[self[id].file];
        format!("{}:{}", file.path.display(), 1 + file.text[..byte].matches('\n').count())
    }
}

impl std::ops::Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}
