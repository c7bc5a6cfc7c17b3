//! How much may be left out.

use crate::tree::Role;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Cut {
    Nothing,
    /// What is unused of the libraries that the coverage tests know.
    Usual,
    /// What is unused of any library.
    Libraries,
    /// What is unused of the solution too.
    Everything,
}

impl Cut {
    pub fn prunes(self, role: Role) -> bool {
        self >= match role {
            Role::Known => Cut::Usual,
            Role::Team => Cut::Libraries,
            Role::Solution => Cut::Everything,
        }
    }
}
