//! Which crates lose their unused items.

use crate::bundle::tree::Role;

/// How much is pruned. Each prunes all that those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Pruning {
    Nothing,
    TestedLibraries,
    AllLibraries,
    /// The solution too.
    Everything,
}

impl Pruning {
    pub fn applies_to(self, role: Role) -> bool {
        let least = match role {
            Role::TestedLibrary => Pruning::TestedLibraries,
            Role::Library | Role::ThirdParty => Pruning::AllLibraries,
            Role::Solution => Pruning::Everything,
        };
        self >= least
    }
}
