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

    /// Whether a word's neighbours may rule out some of its meanings, as a `.` rules out a type.
    pub fn trusts_syntax(self, role: Role) -> bool {
        role == Role::Known || self == Cut::Everything
    }
}
