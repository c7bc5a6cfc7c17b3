//! The errors that a caller tells apart from all others.

use std::fmt;

/// A fault of the solution, which ends a script with status 1. Any other error gives status 2.
#[derive(Debug)]
pub struct Rejected(pub String);

impl fmt::Display for Rejected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
