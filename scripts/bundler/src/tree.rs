//! All the crates as one tree of the things that can be kept or dropped.

use crate::tokens::{self, Token};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::PathBuf;

/// An index into `Tree::nodes`. The solution's root module is 0.
pub type Id = usize;

#[derive(Default)]
pub struct Tree {
    /// The solution first.
    pub crates: Vec<Crate>,
    pub files: Vec<File>,
    pub nodes: Vec<Node>,
    /// What each module declares or imports under a name. Globs are under `*`.
    pub scopes: HashMap<(Id, String), Vec<Id>>,
}

#[derive(Default)]
pub struct Crate {
    /// Its module in the bundle.
    pub name: String,
    pub root: Id,
    /// The solution or its package's library, which stay readable.
    pub is_own: bool,
    pub notice: String,
    pub features: Vec<String>,
    /// The root modules of the crates that it uses and that get inlined.
    pub dependencies: BTreeMap<String, Id>,
}

pub struct File {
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
    /// A struct or union, or an enum with its variants.
    Type(Vec<String>),
    /// With the bytes of the type that it stands for.
    Alias(Range<usize>),
    Trait,
    /// With the bytes of its trait and its type.
    Impl {
        of_trait: Option<Range<usize>>,
        for_type: Range<usize>,
        parameters: Vec<String>,
    },
    /// A function or constant of a trait or an impl.
    Member {
        is_required: bool,
    },
    /// A `use` item, or a branch of one.
    Imports,
    Import(Import),
    Macro {
        is_exported: bool,
    },
    /// A macro called where an item could stand.
    Invocation,
    ProceduralMacro,
    /// Needed although nothing names it.
    Anonymous,
}

#[derive(Default)]
pub struct Import {
    pub path: Vec<String>,
    /// It stands inside a function.
    pub is_local: bool,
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

    pub fn crate_of(&self, id: Id) -> &Crate {
        &self.crates[self[id].krate]
    }

    pub fn declared(&self, module: Id, name: &str) -> &[Id] {
        self.scopes.get(&(module, name.into())).map_or(&[], Vec::as_slice)
    }

    pub fn declare(&mut self, module: Id, name: &str, id: Id) {
        self.scopes.entry((module, name.into())).or_default().push(id);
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
