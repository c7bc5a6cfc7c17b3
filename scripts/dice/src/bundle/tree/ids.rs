//! The numbers by which the parts of a tree refer to each other.

/// An index into `Tree::crates`.
pub type CrateId = usize;
/// An index into `Tree::files`.
pub type FileId = usize;
/// An index into `Tree::nodes`.
pub type NodeId = usize;

pub const SOLUTION: CrateId = 0;
/// The solution's root module, which is also the bundle's.
pub const ROOT: NodeId = 0;
