//! A node of the tree: an item, or a part of one, that can be kept or dropped.

use super::ids::{CrateId, FileId, NodeId};
use std::ops::Range;

pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// Whether code outside its module may be able to name it.
    pub is_public: bool,
    pub krate: CrateId,
    /// The module that it is in. A crate's root module is in itself.
    pub module: NodeId,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    pub file: FileId,
    pub bytes: Range<usize>,
}

pub enum Kind {
    Module {
        /// The file of its body, unless that is written inline.
        file: Option<FileId>,
    },
    /// A function, a constant or a static.
    Value,
    /// A struct, a union or an enum.
    Type,
    Alias,
    Trait {
        /// The names of its functions and constants.
        members: Vec<String>,
    },
    Impl {
        /// The bytes of the trait's path.
        of_trait: Option<Range<usize>>,
        /// The bytes of the type.
        for_type: Range<usize>,
        type_parameters: Vec<String>,
    },
    /// A function or a constant of a trait or an impl.
    Member {
        is_method: bool,
    },
    /// A `use` item, or a branch of one. Its leaves are `Import`s.
    UseTree,
    Import(Import),
    Macro {
        is_exported: bool,
    },
    /// A macro that is called where an item could stand.
    MacroCall,
    /// An item that has an effect although nothing names it, such as a global allocator.
    AlwaysNeeded,
}

/// One name or glob of a `use`, or an `extern crate`.
#[derive(Default)]
pub struct Import {
    /// The segments of what is imported. The first may be `::`.
    pub path: Vec<String>,
    /// Whether the path is sure to name no function or macro, as in `a::{self}` and `a::*`.
    pub is_module: bool,
    pub is_extern_crate: bool,
    pub is_macro_use: bool,
}

/// The first segment of `path` after any leading `::`.
pub fn first_name(path: &[String]) -> &str {
    path.iter().find(|segment| *segment != "::").map_or("", String::as_str)
}
